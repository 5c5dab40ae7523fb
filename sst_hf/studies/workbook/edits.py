"""Finding what was typed into a study's export."""

import sqlite3
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import pandas as pd

from sst_hf.columns import NEW_SCORE, ROW_KEY
from sst_hf.errors import InputError
from sst_hf.studies.keys import answer_key
from sst_hf.studies.messages import say
from sst_hf.studies.standing import ANSWERS
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.row_keys import RowKey, checks
from sst_hf.tables import read_sheets

_KEYED = ["item", "response", NEW_SCORE, ROW_KEY]
_OF_FORMAT_1 = ["item", "response", "score", "model_score", "person_score", NEW_SCORE]


@dataclass(frozen=True)
class Edit:
    row: int
    key: RowKey
    person_score: int


@dataclass
class Edits:
    """The scores typed into a workbook, one per distinct answer, and the rows that cannot be taken."""

    scores: list[Edit] = field(default_factory=list)
    unknown_rows: list[int] = field(default_factory=list)  # with a score for an answer that the study does not have
    mismatched_rows: list[int] = field(default_factory=list)  # with a score, but not the answer that their key names
    other_rows: list[int] = field(default_factory=list)  # changed in other cells


def _is_answers_sheet(sheet: pd.DataFrame) -> bool:
    names = list(sheet)
    return any(all(names.count(name) == 1 for name in needed) for needed in (_KEYED, _OF_FORMAT_1))


def export_sheets(path: Path) -> dict[str, pd.DataFrame]:
    """The file's sheets, if one has the columns of a study's answers. Otherwise none."""
    with suppress(InputError):  # it is for the reader to say what is wrong with another file
        sheets = read_sheets(path) if path.suffix.lower() in (".xlsx", ".csv") and path.is_file() else {}
        return sheets if any(map(_is_answers_sheet, sheets.values())) else {}
    return {}


def answers_sheet(sheets: dict[str, pd.DataFrame], path: Path, study: Study) -> pd.DataFrame:
    """Of a file's sheets, the one that has a study's answers. Another study's is refused."""
    found = [sheet for sheet in sheets.values() if _is_answers_sheet(sheet)]
    if len(found) != 1:
        raise InputError(say("workbook.no_sheet", name=path.name, columns=", ".join(_KEYED)))
    sheet = found[0].loc[:, ~found[0].columns.duplicated()]
    keys = filter(None, map(RowKey.parse, sheet.get(ROW_KEY, [])))
    about = dict(sheets["about"].to_numpy()[:, :2]) if "about" in sheets and sheets["about"].shape[1] > 1 else {}
    renamed = ROW_KEY not in sheet and about.get("study", study.name) != study.name
    if renamed or any(key.study != study.uid for key in keys):
        raise InputError(say("workbook.other_study", name=path.name))
    return sheet


@lru_cache(maxsize=64)
def _number(cell: str) -> float | str | None:
    """None for an empty cell, and the text itself if it is no number."""
    text = unicodedata.normalize("NFKC", cell).strip()
    try:
        return float(text) if text else None
    except ValueError:
        return text


class _Unkeyed:
    """Works out the keys of an export of format 1, from the answers and the decisions that its rows name."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database
        self.answers = {
            (participant, item, key): text
            for participant, item, key, text in database.execute(
                f"SELECT participant, item, answer_key, text FROM {ANSWERS}"
            )
        }
        self.texts = {(item, key): text for (_, item, key), text in self.answers.items() if key}

    def knows(self, row: dict[str, str]) -> bool:
        return (row["participant"], row["item"], answer_key(row["response"])) in self.answers

    def key(self, row: dict[str, str]) -> RowKey:
        answer = row["item"], answer_key(row["response"])
        text = self.answers.get((row.get("participant"), *answer)) or self.texts.get(answer, 0)
        score, person, model = (_number(row[name]) for name in ("score", "person_score", "model_score"))
        shown = None
        if row.get("scored_by", "person" if row["person_score"] else "") == "person":
            query = "SELECT id, person_score, decided_at FROM decisions WHERE text = ? ORDER BY id"
            logged = [one for one in self.database.execute(query, (text,)) if one[1] in (score, person)]
            shown = max(logged, key=lambda one: (one[2] == row.get("decided_at"), one[0]), default=None)
        version, shown_score = shown[:2] if shown else (0, None)
        return RowKey("", "", version, text, int(model) if isinstance(model, float) else 0, shown_score, False, "")


def _typed_score(row: dict[str, str], key: RowKey, scale: tuple[int, ...], place: dict[str, object]) -> int | None:
    """The score that was typed into any of a row's score cells. `place` names the row in an error."""
    shown = {NEW_SCORE: None, "person_score": key.person_score, "model_score": key.model_score}
    shown["score"] = key.model_score if key.person_score is None else key.person_score
    typed = {name: _number(row[name]) for name in shown if name in row and _number(row[name]) != shown[name]}
    if "model_score" in typed or typed.get("person_score", 0) is None:
        raise InputError(say("workbook.wrong_cell", **place))
    scores = {score for score in typed.values() if score is not None}
    for name, score in typed.items():
        if score is not None and score not in scale:
            raise InputError(say("workbook.off_scale", typed=repr(row[name][:40]), scale=list(scale), **place))
    if len(scores) > 1:
        raise InputError(say("workbook.two_scores", **place))
    return int(scores.pop()) if scores else None


def edits_in(database: sqlite3.Connection, sheet: pd.DataFrame, name: str, scale: tuple[int, ...]) -> Edits:
    """Compare `answers_sheet` with an open review file. A score that cannot be meant is an error, by row."""
    names = sheet.columns.tolist()
    cells = [dict(zip(names, row, strict=True)) for row in sheet.to_numpy().tolist()]
    rows = dict(zip(sheet.index.tolist(), cells, strict=True))
    unkeyed = None if ROW_KEY in sheet else _Unkeyed(database)
    if unkeyed and "participant" in sheet and sum(map(unkeyed.knows, rows.values())) * 2 < len(rows):
        raise InputError(say("workbook.other_study", name=name))
    answers = {
        id: (item, key) for id, item, key in database.execute("SELECT id, item, answer_key FROM texts WHERE uses")
    }
    found, first_edits = Edits(), dict[int, Edit]()
    for (number, row), check in zip(rows.items(), checks(sheet), strict=True):
        key = unkeyed.key(row) if unkeyed else RowKey.parse(row[ROW_KEY])
        if key is None:
            found.mismatched_rows.append(number)
            continue
        score = _typed_score(row, key, scale, {"name": name, "row": number})
        if key.check not in ("", check):
            found.other_rows.append(number)
        if score is None:
            continue
        if key.text not in answers:
            found.unknown_rows.append(number)
        elif answers[key.text] != (row["item"], answer_key(row["response"])):
            found.mismatched_rows.append(number)
        else:
            first = first_edits.setdefault(key.text, Edit(number, key, score))
            if first.person_score != score:
                scores = {"one": first.person_score, "other": score}
                raise InputError(say("workbook.rows_differ", name=name, first=first.row, row=number, **scores))
    found.scores = list(first_edits.values())
    return found
