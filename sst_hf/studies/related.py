"""Finding the studies that already have the people of a file, so that nothing starts a second one in silence."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.errors import SSTError
from sst_hf.instrument import Instrument
from sst_hf.studies.database import SUFFIX
from sst_hf.studies.plan import Plan, plan
from sst_hf.studies.study import Study


@dataclass(frozen=True)
class Related:
    study: Study
    plan: Plan

    @property
    def shared(self) -> int:
        """The number of the file's protocols that the study has, or had."""
        return len(self.plan.having("known", "changed", "withdrawn"))


def review_files(folder: Path) -> list[Path]:
    """The review files in a folder, the last changed first."""
    return sorted(folder.glob(f"[!.]*{SUFFIX}"), key=lambda path: -path.stat().st_mtime_ns)


def related(paths: Iterable[Path], answers: pd.DataFrame, instrument: Instrument) -> list[Related]:
    """The studies of this test in which anyone of `answers` is not plainly new, the one that shares most first."""
    found = []
    for study in map(Study, paths):
        with suppress(SSTError):  # a damaged file is no reason to refuse another study
            if study.fits(instrument):
                planned = plan(study, answers)
                found += [Related(study, planned)] if len(planned.having("new")) < len(planned.entries) else []
    return sorted(found, key=lambda one: -one.shared)
