"""Which tests the app has, and to which of them a study belongs."""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from sst_hf.app.own_tests.library import Library
from sst_hf.app.own_tests.pages import Pages
from sst_hf.errors import SSTError
from sst_hf.instrument import SST, Instrument
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.study import Study

FIRST = ""  # the key of the test whose model the app was started with
PACKAGED = "sst"  # the SST, where that is not the first
WITHOUT_MODEL = "study-"  # begins the key of a test that is known only from a review file


def belongs(study: Instrument, test: Instrument) -> bool:
    """Whether a study's test is this one, perhaps renamed or reworded since. IDs such as Q1 alone do not tell."""
    fits = (study.by_id.keys(), study.scale) == (test.by_id.keys(), test.scale)
    return fits and (study.is_sst or study.name == test.name or study.by_id == test.by_id)


def instruments_of(paths: Iterable[Path]) -> list[Instrument]:
    """The tests of those review files that can be read."""
    found = []
    for path in paths:
        with suppress(SSTError):
            found.append(Study(path).instrument)
    return found


def address(key: str) -> str:
    """The path of a test's page."""
    return f"/tests/{key}/" if key else "/"


@dataclass(frozen=True)
class KnownTests:
    first: Instrument
    studies: Path  # the folder of review files
    offered: Sequence[Path]
    pages: Pages = field(default_factory=Pages)

    @property
    def library(self) -> Library:
        return Library(self.studies / "tests")

    def review_files(self) -> list[Path]:
        """Every review file, whichever browser it is open to."""
        return [*self.offered, *self.studies.glob(f"[!.]*{SUFFIX}")]

    def by_key(self, review_files: Iterable[Path]) -> dict[str, Instrument]:
        """The first test, the library's, the SST, and any others of `review_files`, which have no model here."""
        tests = {FIRST: self.first, **self.library.instruments()}
        if not self.first.is_sst:
            tests[PACKAGED] = SST
        for instrument in instruments_of(review_files):
            if not any(belongs(instrument, test) for test in tests.values()):
                tests[WITHOUT_MODEL + hashlib.sha256(repr(instrument).encode()).hexdigest()[:8]] = instrument
        return tests

    def home_of(self, review_file: Path) -> str:
        """The path of the page that shows this study."""
        instrument, tests = Study(review_file).instrument, self.by_key([review_file])
        return address(next(key for key, test in tests.items() if belongs(instrument, test)))
