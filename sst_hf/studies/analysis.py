"""The export's tables for R, SPSS and jamovi: `items`, with one row per protocol, and its `codebook`."""

import re
import unicodedata
from pathlib import Path

import pandas as pd

from sst_hf.studies.measures import as_numbers
from sst_hf.studies.outcome import Outcome
from sst_hf.studies.score_table import ScoreTable
from sst_hf.tables.answers.headers import is_nothing
from sst_hf.wording import Wording

WORDING = Path(__file__).with_name("codebook.yaml")
LONGEST_NAME = 28  # with a number after it, within Stata's and SAS's 32
_RESERVED = re.compile(
    "all|and|by|eq|ge|gt|le|lt|ne|not|or|to|with"  # by SPSS
    "|if|else|repeat|while|function|for|in|next|break|true|false|null|inf|nan|na",  # by R
    re.IGNORECASE,
)
_OF_TOTALS = ["participant", "session", "group", "excluded", "status", "caution", "total", "model_total", "human_total"]


def safe_name(name: str, taken: set[str]) -> str:
    """A name that statistics programs take as it is, and that differs from those `taken`, which are in lower case."""
    plain = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    stem = re.sub("[^A-Za-z0-9]+", "_", plain).strip("_")
    if not stem[:1].isalpha() or _RESERVED.fullmatch(stem):
        stem = f"var_{stem}"
    stem = stem[:LONGEST_NAME].strip("_")
    safe, number = stem, 1
    while safe.lower() in taken:
        number += 1
        safe = f"{stem}_{number}"
    return safe


def _typed(cells: pd.Series) -> pd.Series:
    """A user's column as numbers, unless a remark among them would be lost."""
    numbers = as_numbers(cells)
    if numbers is None or any(not is_nothing(cell) and not re.search("[0-9]$", cell) for cell in cells[numbers.isna()]):
        return cells
    is_whole = ((numbers.dropna() % 1 == 0) & (numbers.dropna().abs() < 2**53)).all()
    return numbers.astype("Int64" if is_whole else "Float64")


def analysis_tables(outcome: Outcome) -> dict[str, pd.DataFrame]:
    """`items` and `codebook`. Excluded people are there too, marked as such."""
    table, instrument = ScoreTable.of(outcome, outcome.answers), outcome.instrument
    excluded = outcome.answers.loc[outcome.answers["exclusion_reason"] != "", "participant"]
    totals = table.totals.assign(excluded=table.totals["participant"].isin(set(excluded)).astype(int))
    items = dict(totals.filter(_OF_TOTALS).items())
    meanings = {
        name: (name, "") for name in items
    }  # by column: its sentence, and the item or column that it stands for
    digits = max(2, len(str(len(instrument.items))))
    for number, (item, scores) in enumerate(zip(instrument.items, table.scores.T, strict=True), 1):
        name = f"item{number:0{digits}}"
        items[name], meanings[name] = pd.Series(scores).astype("Int64"), ("item", item.id)
    taken = {*items, *_OF_TOTALS}
    for original, cells in table.others.items():
        name = safe_name(original, taken)
        taken.add(name.lower())
        items[name], meanings[name] = _typed(cells), ("other", original)

    english, japanese = Wording("en", (WORDING,)), Wording("ja", (WORDING,))
    rows = []
    for name, (key, source) in meanings.items():
        label = instrument.by_id[source].label if key == "item" else source
        values = {"label": label, "scale": ", ".join(map(str, instrument.scale))}
        kind = "number" if pd.api.types.is_numeric_dtype(items[name]) else "text"
        rows.append((name, kind, source, english(key, **values), japanese(key, **values)))
    codebook = pd.DataFrame(rows, columns=["column", "type", "stands_for", "meaning", "meaning_ja"], dtype="str")
    return {"items": pd.DataFrame(items), "codebook": codebook}
