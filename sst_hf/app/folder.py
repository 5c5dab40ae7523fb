"""The folder of review files, as one test's page sees it."""

import re
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.app.own_tests.tests import belongs, instruments_of
from sst_hf.errors import InputError, SSTError
from sst_hf.files import replacing_file
from sst_hf.instrument import Instrument
from sst_hf.scoring.model import Model
from sst_hf.studies import adding
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.related import review_files
from sst_hf.studies.study import Study
from sst_hf.tables import ReadOptions
from sst_hf.wording import Message

STARTED = time.time()


def short_name(stem: str) -> str:
    """A review file's stem, without the random ending that the app gave it."""
    return re.sub(r"-[0-9a-f]{8}$", "", stem)


@dataclass(frozen=True)
class StudiesFolder:
    folder: Path
    test: Instrument  # of the page: it shows no other test's studies
    offered: Sequence[Path] = ()  # named when the app was started, wherever they lie

    def of_all_tests(self) -> dict[str, Path]:
        """By file name, the last changed first. An offered one counts as changed when the app was started."""
        known = {path.name: path for path in [*review_files(self.folder), *self.offered] if path.is_file()}

        def changed(path: Path) -> float:
            return max(path.stat().st_mtime, STARTED if path in self.offered else 0)

        return {path.name: path for path in sorted(known.values(), key=changed, reverse=True)}

    def _is_here(self, path: Path) -> bool:
        """A file that cannot be read stays on every page, where opening it says why."""
        return all(belongs(instrument, self.test) for instrument in instruments_of([path]))

    def paths(self) -> dict[str, Path]:
        """Those of `of_all_tests` that belong to this page's test."""
        return {name: path for name, path in self.of_all_tests().items() if self._is_here(path)}

    def readable(self) -> list[Path]:
        """Those of `paths` that are not damaged."""
        return [path for path in self.paths().values() if instruments_of([path])]

    def labels(self) -> dict[str, str]:
        """By file name, what to call each of `paths`: its `short_name`, unless two would be alike."""
        short = {name: short_name(path.stem) for name, path in self.paths().items()}
        taken = list(short.values())
        return {name: label if taken.count(label) == 1 else Path(name).stem for name, label in short.items()}

    def open(self, name: str) -> Study:
        """The study whose review file has this name."""
        path = self.of_all_tests().get(name)
        if path is None or not self._is_here(path):
            raise InputError(Message(Path(__file__).with_name("study_wording.yaml"), "study.gone", {}))
        return Study(path)

    def _new_path(self, name: str) -> Path:
        stem = re.sub(r"[^\w-]+", "_", name)[:40].strip("_") or "study"
        with suppress(OSError):  # writing the file explains the fault
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.folder / f"{stem}-{secrets.token_hex(4)}{SUFFIX}"

    def start(self, name: str, answers: pd.DataFrame, model: Model, options: ReadOptions | None = None) -> Study:
        """Score answers into a new review file."""
        return adding.start(self._new_path(name), name, answers, model, options)

    def original_of(self, upload: Path) -> Study | None:
        """The study here of which a review file is a copy, older or newer."""
        uid = Study(upload).uid
        for study in map(Study, self.of_all_tests().values()):
            with suppress(SSTError):  # a damaged file is no reason to refuse another
                if study.uid == uid:
                    return study
        return None

    def adopt(self, upload: Path) -> Study:
        """Copy a review file here. It must have no `original_of`, since a withdrawal reaches only one file."""
        with replacing_file(path := self._new_path(Study(upload).name)) as draft:
            draft.chmod(0o600)
            draft.write_bytes(upload.read_bytes())
        return Study(path)
