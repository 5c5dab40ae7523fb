"""A workbook's rows say where they came from, so they may be sorted, filtered, deleted or copied elsewhere."""

import re
from dataclasses import dataclass
from typing import Self

import pandas as pd

from sst_hf import columns
from sst_hf.tables.fingerprints import row_sums

_KEY = re.compile(r"k(\w+)_(\w+)_(\d+)_(\d+)_(?:blind|m(-?\d+)p(-?\d*)(d?))_(\w+)")
_UNCHECKED = [*columns.TYPED_SCORES, columns.ROW_KEY, "decided_at"]  # Excel rewrites the times in a CSV file


@dataclass(frozen=True)
class RowKey:
    study: str  # its `uid`
    export: str  # later ones sort later; empty for one of format 1
    version: int  # the study's latest decision at that time
    text: int
    model_score: int | None  # as the row showed it, as are the next two. None in a blind workbook
    person_score: int | None
    disputed: bool
    check: str  # of its other cells

    def __str__(self) -> str:
        person = "" if self.person_score is None else self.person_score
        shown = "blind" if self.model_score is None else f"m{self.model_score}p{person}{'d' * self.disputed}"
        return f"k{self.study}_{self.export}_{self.version}_{self.text}_{shown}_{self.check}"

    @classmethod
    def parse(cls, cell: str) -> Self | None:
        """The key in a cell, or None if it holds something else."""
        found = _KEY.fullmatch(cell.strip())
        if found is None:
            return None
        study, export, version, text, model, person, disputed, check = found.groups()
        scores = (int(score) if score else None for score in (model, person))
        return cls(study, export, int(version), int(text), next(scores), next(scores), bool(disputed), check)


def checks(sheet: pd.DataFrame) -> list[str]:
    """Per row, a short checksum of the cells in which no score is to be typed."""
    return [f"{total % 0xFFFFF:x}" for total in row_sums(sheet.loc[:, ~sheet.columns.isin(_UNCHECKED)]).tolist()]
