"""MIND-CA (Kovatchev et al., COLING 2020; CC BY 4.0): children's English answers to 11 questions, scored 0 to 2."""

from pathlib import Path

import pandas as pd
from python_calamine import CalamineError

from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, Item

REPOSITORY = "https://github.com/venelink/mindreading-coling"
SCALE = (0, 1, 2)
_COLUMNS = {"Child_ID": "participant", "Answer": "response", "Score": "human_score"}


def _read(path: Path) -> pd.DataFrame:
    try:
        sheet = pd.read_excel(path, engine="calamine", dtype=str, keep_default_na=False, usecols=list(_COLUMNS))
        table = sheet.rename(columns=_COLUMNS).astype({"human_score": int})
    except (CalamineError, OSError, ValueError) as error:
        raise InputError(f"{path} is not a MIND-CA workbook: {error}") from error
    if not table["human_score"].isin(SCALE).all():
        raise InputError(f"{path} is not a MIND-CA workbook: it has scores other than 0, 1 and 2.")
    return table.assign(item=path.stem.removesuffix("_Text"))


def load_mind_ca(folder: Path) -> tuple[Instrument, pd.DataFrame]:
    """From a copy of the repository, or its `Data/raw`: `participant`, `item`, `response` and `human_score`."""
    raw = folder / "Data" / "raw"
    workbooks = sorted((raw if raw.is_dir() else folder).glob("S*_Text.xlsx"))
    if not workbooks:
        raise InputError(f"{folder} has no MIND-CA workbooks. Name a copy of {REPOSITORY}.")
    answers = pd.concat(map(_read, workbooks), ignore_index=True)[["participant", "item", "response", "human_score"]]
    return Instrument("MIND-CA", tuple(map(Item, answers["item"].unique())), SCALE, "en"), answers
