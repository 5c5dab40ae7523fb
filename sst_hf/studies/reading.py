"""Reading files of answers for a study."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.scoring.model import Model
from sst_hf.scoring.reading import read_with
from sst_hf.studies.workbook import is_export
from sst_hf.tables import Reading, ReadOptions


def read_for(model: Model, files: Sequence[Path], options: ReadOptions) -> Reading:
    """Read answers. A study's own export is refused: its decisions would be lost, or pass for independent scores."""
    reading = read_with(model, files, options)
    for export in filter(is_export, files):
        raise InputError(
            f"{export.name} was exported from a study. Give that study's review file (.sqlite) instead, "
            "or import this file's edited scores into it."
        )
    return reading


def name_for(files: Sequence[Path], answers: pd.DataFrame) -> str:
    """A new study's name: its file's, unless that may be one person's name, which would outlast a withdrawal."""
    shared = len(files) == 1 and answers["participant"].nunique() > 1
    return files[0].stem if shared else f"study {date.today()}"
