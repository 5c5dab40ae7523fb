"""The folder of review files, and which browser may open which.

A browser sees the studies that it started, those whose very upload or review file it has brought, and no others.
"""

import hashlib
import re
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.app.own_tests.tests import belongs, instruments_of
from sst_hf.errors import InputError
from sst_hf.files import replacing_file
from sst_hf.instrument import Instrument
from sst_hf.scoring.model import Model
from sst_hf.studies import adding, withdrawal
from sst_hf.studies.cards import progress
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.related import related
from sst_hf.studies.study import Study

STARTED = time.time()


@dataclass(frozen=True)
class StudiesFolder:
    folder: Path
    browser: str  # the secret in its cookie
    test: Instrument  # of the page: it shows no other test's studies
    offered: Sequence[Path] = ()  # named when the app was started, and open to every browser

    @property
    def _marks(self) -> Path:
        """Holds an empty file for each of this browser's studies, touched whenever that is chosen."""
        return self.folder / ".browsers" / hashlib.sha256(self.browser.encode()).hexdigest()[:32]

    def of_all_tests(self) -> dict[str, Path]:
        """By file name, the last chosen first. An offered one counts as chosen when the app was started."""
        chosen = {mark.name: mark.stat().st_mtime for mark in self._marks.glob(f"*{SUFFIX}")}
        offered = {path.name: path for path in self.offered}
        chosen |= {name: max(chosen.get(name, 0), STARTED) for name in offered}
        known = {name: offered.get(name, self.folder / name) for name in sorted(chosen, key=lambda name: -chosen[name])}
        return {name: path for name, path in known.items() if path.is_file()}

    def _is_here(self, path: Path) -> bool:
        """A file that cannot be read stays on every page, where opening it says why."""
        return all(belongs(instrument, self.test) for instrument in instruments_of([path]))

    def paths(self) -> dict[str, Path]:
        """Those of `of_all_tests` that belong to this page's test."""
        return {name: path for name, path in self.of_all_tests().items() if self._is_here(path)}

    def open(self, name: str) -> Study:
        path = self.of_all_tests().get(name)
        if path is None or not self._is_here(path):
            raise InputError("That study is not open in this browser. Drop its answers or its review file.")
        return Study(path)

    def choose(self, study: Study) -> Study:
        with replacing_file(self._marks / study.path.name):
            return study

    def _new_path(self, name: str) -> Path:
        stem = re.sub(r"[^\w-]+", "_", name)[:40].strip("_") or "study"
        with suppress(OSError):  # writing the file explains the fault
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return self.folder / f"{stem}-{secrets.token_hex(4)}{SUFFIX}"

    def start(self, name: str, answers: pd.DataFrame, model: Model) -> Study:
        return self.choose(adding.start(self._new_path(name), name, answers, model))

    def _all(self) -> dict[Path, bool]:
        """Every review file, and whether it is this browser's."""
        own = list(self.of_all_tests().values())
        return {path: path in own for path in [*own, *sorted(self.folder.glob(f"[!.]*{SUFFIX}"))]}

    def continued_by(self, name: str, answers: pd.DataFrame, model: Model) -> Study | None:
        """The study that these answers repeat or extend. Another browser's only if this upload is that very upload."""
        everything = self._all()
        for found in related(list(filter(self._is_here, everything)), answers, model.instrument):
            study, entries = found.study, found.plan.entries
            whole = len(found.plan.having("known")) == len(entries) and progress(study).answers == len(answers)
            if found.shared and (everything[study.path] or (whole and study.name == name)):
                return self.choose(study)
        return None

    def adopt(self, upload: Path) -> Study:
        """Open a review file that was dropped on the page. It is copied here unless it is a file from here."""
        name, content = Study(upload).name, upload.read_bytes()
        for path in self._all():
            if path.stat().st_size == len(content) and path.read_bytes() == content:
                return self.choose(Study(path))
        with replacing_file(path := self._new_path(name)) as draft:
            draft.chmod(0o600)
            draft.write_bytes(content)
        return self.choose(Study(path))

    def close_to_others(self, study: Study) -> None:
        """After answers are added: other browsers have not shown that they have those."""
        for marks in self._marks.parent.glob("*/"):
            if marks != self._marks:
                (marks / study.path.name).unlink(missing_ok=True)

    def delete(self, study: Study) -> None:
        withdrawal.delete(study)
        self.close_to_others(study)
        (self._marks / study.path.name).unlink(missing_ok=True)
