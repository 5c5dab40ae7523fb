"""Reviewing in Excel: the scores that were typed into an export."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf.columns import NEW_SCORE
from sst_hf.errors import InputError, OutputError
from sst_hf.studies import decisions
from sst_hf.studies.database import transaction
from sst_hf.studies.keys import answer_key
from sst_hf.studies.study import Study
from sst_hf.tables import read_sheets
from sst_hf.tables.formats.loading import load_grids

_NEEDED = ["item", "response", "score", "model_score", "person_score", NEW_SCORE]

# Per item and normalised answer: its row, its new score, and the person's score that it had when exported
Edits = dict[tuple[str, str], tuple[int, int, str]]


@dataclass(frozen=True)
class Imported:
    decisions: int
    unchanged: int  # edits that were imported before
    unknown_rows: list[int]  # their answers are not in the study
    outdated_rows: list[int]  # decided otherwise in the app since the export, which stands


def is_export(path: Path) -> bool:
    """Whether the file has a sheet with the columns of a study's answers."""
    grids = load_grids(path) if path.suffix.lower() in (".xlsx", ".csv") and path.is_file() else []
    return any(set(_NEEDED) <= set(grid.cells[:1].ravel()) for grid in grids)


def _edited_rows(path: Path) -> pd.DataFrame:
    """The rows with a `new_score`, or whose `score` was typed over, with that as `edit`."""
    sheets = [sheet for sheet in read_sheets(path).values() if all(list(sheet).count(name) == 1 for name in _NEEDED)]
    if len(sheets) != 1:
        raise InputError(
            f"{path.name} must have one sheet with the columns {', '.join(_NEEDED)}, as a study's export has."
        )
    sheet = sheets[0]
    score, by_model, by_person, new = (sheet[name].str.normalize("NFKC").str.strip() for name in _NEEDED[2:])
    typed_over = score.where(score != by_person.where(by_person != "", by_model), "")
    rows = sheet[["item", "response"]].assign(edit=new.where(new != "", typed_over), exported=by_person)
    return rows[rows["edit"] != ""]


def _edits(path: Path, scale: tuple[int, ...]) -> Edits:
    rows = _edited_rows(path)
    edits: Edits = {}
    numbers = pd.to_numeric(rows["edit"], errors="coerce")
    for (row, item, response, typed, exported), score in zip(rows.itertuples(), numbers, strict=True):
        if score not in scale:
            raise InputError(
                f"{path.name}, row {row}: {typed[:40]!r} is not among {list(scale)}. Nothing was imported."
            )
        first, agreed, _ = edits.setdefault((item, answer_key(response)), (int(row), int(score), exported))
        if agreed != score:
            raise InputError(
                f"{path.name}, rows {first} and {row}: the same answer has the new scores {agreed} and {score:g}. "
                "Nothing was imported."
            )
    return edits


def _compare(database: sqlite3.Connection, edits: Edits, reviewer: str) -> tuple[list[decisions.Decision], Imported]:
    standing = {text: rest for text, *rest in database.execute("SELECT text, score, source FROM standing")}
    new, unchanged, unknown, outdated = [], 0, [], []
    for key, (row, score, exported) in edits.items():
        if not (found := database.execute("SELECT id FROM texts WHERE (item, normalised) = (?, ?)", key).fetchone()):
            unknown.append(row)
            continue
        current, source = standing.get(found[0], (None, "workbook"))
        if current == score:
            unchanged += 1
        elif source != "workbook" and str(current) != exported:
            outdated.append(row)
        else:
            new.append(decisions.Decision(found[0], score, "workbook", reviewer))
    return new, Imported(len(new), unchanged, unknown, outdated)


def import_edits(study: Study, path: Path, reviewer: str = "") -> Imported:
    """Record an export's edits. Rows are matched by item and answer, so they may be sorted, filtered or deleted."""
    scale = study.instrument.scale
    edits = _edits(path, scale)
    with transaction(study.path, write=True) as database:
        new, result = _compare(database, edits, reviewer)
        decisions.insert(database, scale, new)
    return result


def check_overwritable(study: Study, path: Path) -> None:
    """Refuse to export over anything but an earlier export whose edits have all been imported."""
    if not path.exists():
        return
    try:
        edits = _edits(path, study.instrument.scale)
    except InputError as error:
        raise OutputError(f"{path} exists, and is not overwritten. {error} Choose another output.") from error
    with transaction(study.path) as database:
        if _compare(database, edits, "")[0]:
            raise OutputError(f"{path} has scores that were never imported. Import them, or choose another output.")
