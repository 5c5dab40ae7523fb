"""Other measures of a study's people, such as a vocabulary score: reading them, and matching their IDs."""

import unicodedata
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf import columns
from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.studies.keys import answer_key, id_key, loose_id_key
from sst_hf.studies.messages import some
from sst_hf.studies.outcome import Outcome
from sst_hf.tables.answers import headers
from sst_hf.tables.formats.exports import unguarded
from sst_hf.tables.formats.grid import LABEL_BREAK, Grid
from sst_hf.tables.formats.loading import load_grids
from sst_hf.wording import Message

WORDING = Path(__file__).with_name("measures.yaml")
MOST_MEASURES = 200
NUMERIC_SHARE = 0.8
_NUMBER = r"[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]{1,2})?"


def _say(key: str, **values: Any) -> Message:
    return Message(WORDING, key, values)


def _without_codes(numbers: pd.Series) -> pd.Series:
    """Without -99, 999 and the like, where they lie further from the other values than those span."""
    codes = numbers.isin([-9, -77, -88, -99, -999, -9999, 99, 999, 9999])
    lowest, highest = numbers[~codes].min(), numbers[~codes].max()
    reach = max(highest - lowest, abs(highest))
    return numbers.mask(codes & ((numbers > highest + 2 * reach) | ((numbers < 0) & (lowest >= 0))))


def as_numbers(cells: pd.Series) -> pd.Series | None:
    """A column of text as numbers, NaN where a cell has none. None if it holds words, or codes such as 007."""
    plain = {cell: unicodedata.normalize("NFKC", cell).strip().replace("−", "-") for cell in cells.unique()}
    texts = cells.map({cell: "" if headers.is_nothing(text) else text for cell, text in plain.items()}).astype("str")
    in_thousands = texts[texts.str.contains(",")].str.fullmatch(r"-?[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?").all()
    texts = texts.str.replace(",", "" if in_thousands else ".")
    is_number = texts.str.fullmatch(_NUMBER)
    if not is_number.any() or is_number.sum() < NUMERIC_SHARE * (texts != "").sum():
        return None
    if texts.str.fullmatch("0[0-9]+|[0-9]{16,}").any():
        return None
    return _without_codes(texts.where(is_number).astype(float))


def is_a_measure(name: str) -> bool:
    """Whether a column of numbers with this name may measure something, and is no ID or telephone number."""
    return not (headers.names_an_id(name) or headers.tier("private", name))


@dataclass(frozen=True)
class Measures:
    table: pd.DataFrame  # text: `participant` as the study calls them, perhaps `session`, and each measure
    remarks: list[Message]  # what was joined, and what was left out


def _table(grid: Grid) -> pd.DataFrame:
    """A sheet below its header, which is the first row that is no title."""
    cells = unguarded(grid, grid.cells)
    filled = (cells != "").sum(1)
    header = int((filled >= min(filled.max(), max(2, filled.max() / 2))).argmax())
    names: list[str] = []
    for place, name in enumerate(cells[header], 1):
        name = name.split(LABEL_BREAK)[0].strip()
        names.append(f"{name}_{place}" if name in names or not name else name)
    return pd.DataFrame(cells[header + 1 :], columns=names, dtype="str")


def _people(ids: pd.Series, participants: Collection[str]) -> pd.Series:
    """Each ID's participant, or "". An ID such as 7 stands for 007, if nobody else is so alike on either side."""
    exact = {id_key(name): name for name in participants}
    unmatched = {text for text in ids.unique() if text.strip() and id_key(text) not in exact}
    taken = set(map(id_key, ids.unique()))
    loose = {loose_id_key(name): name for key, name in exact.items() if key not in taken} if unmatched else {}
    ours, theirs = Counter(map(loose_id_key, exact if loose else ())), Counter(map(loose_id_key, unmatched))
    alike = {
        text: loose.get(key, "") for text in unmatched for key in [loose_id_key(text)] if ours[key] == theirs[key] == 1
    }
    return ids.map(lambda text: exact.get(id_key(text)) or alike.get(text, "")).astype("str")


def _id_columns(table: pd.DataFrame, participants: Collection[str], named: str | None) -> list[str]:
    """The columns that may hold the IDs. Numbers can match by chance, so those need a name that says so."""
    known = set(map(loose_id_key, participants))
    found = []
    for name in [name for name in table if named is None or answer_key(name) == answer_key(named)]:
        by_name = named is not None or headers.tier("participant", name)
        if by_name or as_numbers(table[name]) is None:
            found += [name] if any(loose_id_key(text) in known for text in table[name].unique()) else []
    return [name for name in found if headers.names_an_id(name)] or found


def _sessions(table: pd.DataFrame, outcome: Outcome, people: pd.Series) -> tuple[str | None, pd.Series]:
    """The file's column of sessions, if it and the study have one, and its cells as the study spells them."""
    column = next((name for name in table if headers.tier("session", name)), None)
    if column is None or "session" not in outcome.answers:
        return None, pd.Series("", table.index)
    known = {answer_key(name): name for name in outcome.answers["session"].unique()} | {"": ""}
    sessions = table[column].map(answer_key).map(known)
    if not sessions[people != ""].isin(set(known.values()) - {""}).any():
        raise InputError(_say("other_sessions", column=column, sessions=some(list(known.values())[:-1])))
    return column, sessions


def _unused_cells(table: pd.DataFrame) -> list[str]:
    """The distinct cells that have text but give no number, each as `column = text`."""
    found = []
    for name, cells in table.items():
        numbers = as_numbers(cells)
        unused = cells[cells != ""] if numbers is None else cells[numbers.isna() & (cells != "")]
        found += [f"{name} = {text}" for text in unused.unique()]
    return found


def read_measures(path: Path, outcome: Outcome, id_column: str | None = None, sheet: str | None = None) -> Measures:
    """The columns of numbers in a file with a row per person, or per person and session, for the outcome's people."""
    participants = outcome.answers["participant"].unique().tolist()
    tables = {grid.sheet: _table(grid) for grid in load_grids(path, sheet) if len(grid.cells) > 1}
    candidates = {name: _id_columns(table, participants, id_column) for name, table in tables.items()}
    sheets = [name for name, found in candidates.items() if found]
    if not sheets:
        names = [column for table in tables.values() for column in table]
        raise AmbiguousInputError(_say("no_ids", name=path.name, columns=some(names)), "measures_id", names)
    if len(sheets) > 1:
        raise AmbiguousInputError(_say("several_sheets", sheets=some(sheets)), "measures_sheet", sheets)
    table, found = tables[sheets[0]], candidates[sheets[0]]
    if len(found) > 1:
        raise AmbiguousInputError(_say("several_ids", columns=some(found)), "measures_id", found)

    people = _people(table[found[0]], participants)
    session_column, sessions = _sessions(table, outcome, people)
    matched = (people != "") & sessions.notna()
    others = table[matched].drop(columns=[*found, *filter(None, [session_column])])
    names = [name for name in others if is_a_measure(name) and as_numbers(others[name]) is not None]
    if not 0 < len(names) <= MOST_MEASURES:
        raise InputError(_say("count", name=path.name, count=len(names), limit=MOST_MEASURES))
    keys = pd.DataFrame({"participant": people, "session": sessions})[matched]
    joined = keys.join(others[names].rename(columns=columns.kept_name)).drop_duplicates()
    twice = joined.duplicated(["participant", "session"])
    if twice.any():
        raise InputError(_say("twice", participant=joined.loc[twice, "participant"].iloc[0]))

    count, left_out = joined["participant"].nunique(), [name for name in others if name not in names]
    respelt = (people[matched].map(id_key) != table.loc[matched, found[0]].map(id_key)).sum()
    remarks = [_say("joined", names=some(names), column=found[0], count=count, people=len(participants))]
    remarks += [_say("respelt", count=int(respelt))] if respelt else []
    remarks += [_say("strangers", count=int((~matched).sum()))] if not matched.all() else []
    unused = _unused_cells(others[names])
    remarks += [_say("missing", cells=some(unused))] if unused else []
    remarks += [_say("left_out", names=some(left_out))] if left_out else []
    return Measures(joined, remarks)


def with_measures(outcome: Outcome, measures: Measures) -> Outcome:
    """The outcome as if the measures had been joined to its study. Nothing is stored."""
    rows = measures.table.set_index(["participant", "session"]).rename_axis(columns="name").stack()
    new = rows[rows != ""].rename("value").reset_index()
    both = new if outcome.measures.empty else pd.concat([outcome.measures, new])
    return replace(outcome, measures=both.drop_duplicates(["participant", "session", "name"], keep="last"))
