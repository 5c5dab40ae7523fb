"""The folder of a lab's own tests. Each has its instrument file, its model-written examples, and its first model."""

import secrets
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sst_hf.app.own_tests.draft import Draft, fault, read_test
from sst_hf.errors import ModelError, OutputError
from sst_hf.files import replacing_folder, whole_folder
from sst_hf.instrument import Instrument
from sst_hf.models.manifest import Manifest
from sst_hf.scoring.model import Model, load
from sst_hf.tables import write_tables
from sst_hf.tables.writing import SCRATCH_PREFIX
from sst_hf.training.chat.reply import as_table, open_replies, read_reply
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import first_model

TEST, EXAMPLES, MODEL = "test.yaml", "examples.csv", "model"


def checked(draft: Draft) -> TrainingData:
    """The draft's items and rubric, as they would be saved."""
    with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
        return draft.write(Path(folder, TEST))


@dataclass(frozen=True)
class Library:
    """A test's key is the name of its folder."""

    folder: Path

    def _of(self, key: str) -> Path:
        if key not in self.instruments():
            raise fault("gone")
        return whole_folder(self.folder / key)

    def instruments(self) -> dict[str, Instrument]:
        """Every test that can be read, by its key, in the order of their names."""
        found = {}
        for folder in self.folder.glob("[!.]*/"):
            with suppress(ModelError):
                found[folder.name] = Manifest.read(whole_folder(folder) / MODEL).instrument
        return dict(sorted(found.items(), key=lambda entry: entry[1].name))

    def start(self, key: str) -> TrainingData:
        """What the test's models learn from, before any decision."""
        folder = self._of(key)
        test = read_test(folder / TEST)
        if not (folder / EXAMPLES).is_file():
            return test
        return replace(
            test, written=read_reply(open_replies([folder / EXAMPLES]), test.instrument, test.rubric).examples
        )

    def model(self, key: str) -> Model:
        """The model of `start` alone."""
        return load(self._of(key) / MODEL)

    def save(self, draft: Draft, key: str = "") -> str:
        """Train and keep a test, whole or not at all: under `key`, or as a new one. Returns its key."""
        key = key or f"test-{secrets.token_hex(4)}"
        with suppress(OSError):  # writing explains the fault
            self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with replacing_folder(self.folder / key, TEST, lambda _: [EXAMPLES]) as folder:
            test = draft.write(folder / TEST)
            if len(examples := draft.examples(test)):
                reply = read_reply([examples], test.instrument, test.rubric)
                if reply.contradicted:
                    raise fault("contradicted", text=reply.contradicted[0])
                write_tables(folder / EXAMPLES, {"examples": as_table(reply.examples)})
                test = replace(test, written=reply.examples)
            first_model(test).save(folder / MODEL)
        return key

    def delete(self, key: str) -> None:
        """Remove a test's folder."""
        self._of(key)
        try:
            shutil.rmtree(self.folder / key)
        except OSError as error:
            raise OutputError(f"Cannot delete {error.filename}: {error.strerror}.") from error
