"""Who gave each answer. Two people are never merged, and nobody answers an item twice in silence."""

import itertools
import re
from collections.abc import Collection

import numpy as np
import pandas as pd

from sst_hf.errors import AmbiguousInputError
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Mask, Texts, as_texts, blank, each
from sst_hf.tables.options import COLUMN_NAME, FILE_NAME, REPEATS, ROW_NUMBER, ReadOptions, ambiguous, flag, shown

_CERTAIN = (0, 1, 2)  # names of other ranks, such as "ID" or "No.", may number rows or items instead
_LONGEST_ID = 30


def participant_columns(table: Table, taken: Collection[int], items: Texts | None, options: ReadOptions) -> list[int]:
    """The columns that tell people apart. `items` is given for a long table."""
    if chosen := options.participant_column:
        special = chosen in (FILE_NAME, ROW_NUMBER, COLUMN_NAME) and chosen not in table.names
        return [] if special else table.columns(chosen, "participant_column")
    for tier in table.ranked("participant", taken):
        certain = any(headers.rank("participant", name) in _CERTAIN for name in table.labels[tier[0]])
        usable = [c for c in tier if not table.is_empty(c) and (certain or not _numbers_rows(table[c], items))]
        if usable:
            return [table.only(usable, "the participant", "participant_column")]
    return []


def _numbers_rows(values: Texts, items: Texts | None) -> bool:
    """Whether a long table's column counts its rows or its items."""
    if items is None or (distinct_items := len(set(items))) < 2:
        return False
    texts = set(values)
    if not all(re.fullmatch(r"0|[1-9]\d{0,8}", text) for text in texts):
        return False
    if max(map(int, texts)) - min(map(int, texts)) >= 2 * len(texts):
        return False
    return len(texts) == len(values) or len(texts) == distinct_items == len(set(zip(values, items, strict=True)))


def identify(layout: Layout, options: ReadOptions, scored: bool) -> tuple[Texts | str, str]:
    """Each answer's participant, or else FILE_NAME or ROW_NUMBER; and where that came from."""
    table, long = layout.table, layout.shape == "long"
    if layout.participants is not None:
        return layout.participants, "the column names"
    columns = participant_columns(table, layout.taken, layout.items if long else None, options)
    if not columns and options.participant_column in (FILE_NAME, ROW_NUMBER):
        return options.participant_column, options.participant_column
    if columns := columns or _unnamed_column(layout):
        parts = [table.filled_down(column, "participant") if long else table[column] for column in columns]
        names = each(str.strip, parts[0] if len(parts) == 1 else as_texts(list(map(_join, *parts))))
        if (nameless := names == "").any():
            if long and not scored:
                problem = f"{table.where(nameless.argmax())} has no participant in {shown(table.names[columns[0]])}."
                raise ambiguous(f"{problem} Fill it in, or name another column.", "participant_column", [FILE_NAME])
            names[nameless] = [f"row {row}" for row in table.rows[nameless]]
            table.notes.append("People without an ID are named by their row.")
        return names[layout.positions], " + ".join(table.names[column] for column in columns)
    if not long or scored:
        return ROW_NUMBER, ROW_NUMBER
    if len(set(layout.items)) < len(layout.items) and options.repeats is None:
        others = [name for column, name in enumerate(table.names) if column not in layout.taken]
        problem = f"{table.source} has several answers to an item, but no column named 'participant' or 'ID'."
        if not others:
            raise ambiguous(f"{problem} Add one.", "repeats", REPEATS)
        raise ambiguous(problem, "participant_column", others)
    if name := _id_above_header(table):
        return np.full(len(layout.items), name, dtype=object), "above the header"
    return FILE_NAME, FILE_NAME


def _join(*parts: str) -> str:
    return " ".join(filter(None, map(str.strip, parts)))


def _unnamed_column(layout: Layout) -> list[int]:
    """A first column with no header, where it plainly holds IDs."""
    table = layout.table
    if 0 in layout.taken or table.labels[0] or not len(table.rows) or blank(table[0]).any():
        return []
    if any(len(cell) > _LONGEST_ID or "@" in cell or cell.count(".") == 3 for cell in table[0]):
        return []
    if layout.shape == "long" and _numbers_rows(table[0], layout.items):
        return []
    return [0] if len(set(zip(table[0][layout.positions], layout.items, strict=True))) == len(layout.items) else []


def _id_above_header(table: Table) -> str:
    """The ID on a form for one person: `ID`, then its value after a colon or in the next cell."""
    for row in table.above.tolist():
        filled = [part.strip() for cell in row for part in re.split("[:：]", cell, maxsplit=1) if part.strip()]
        for label, value in itertools.pairwise(filled):
            if headers.names_an_id(label) and any(map(str.isdigit, value)):  # or the next label follows an empty ID
                return str(value)
    return ""


def separate_sources(answers: pd.DataFrame, labels: list[str], every: bool) -> int:
    """Rename, in place, an ID that answers the same item in several files or sheets. Returns how many IDs did.

    Unless `every`, only where each of those files holds one person, as when a demo task gives everyone one ID.
    """
    distinct = answers[["participant", "item", "source"]].drop_duplicates()
    if not every:
        distinct = distinct[distinct.groupby("source")["participant"].transform("nunique") == 1]
    shared = distinct.loc[distinct.duplicated(["participant", "item"]), "participant"].unique()
    rows = answers["participant"].isin(shared)
    suffixes = pd.array([f" ({label})" for label in labels], dtype="str").take(answers.loc[rows, "source"].to_numpy())
    answers.loc[rows, "participant"] += suffixes
    return len(shared)


def settle_repeats(answers: pd.DataFrame, sources: list[str], choice: str | None) -> Mask:
    """The answers to leave out because they are repeats. With "separate", later attempts are renamed in place."""
    keys = ["participant", "item"]
    repeated = np.asarray(answers.duplicated(keys, keep="last" if choice == "last" else "first"))
    if choice in ("first", "last") or not repeated.any():
        return repeated
    if choice is None:
        again = answers.iloc[repeated.argmax()]
        first = answers[(answers[keys] == again[keys]).all(axis=1)].iloc[0]
        raise AmbiguousInputError(
            f"{sources[again['source']]}: participant {shown(again['participant'])} answers {again['item']} twice, "
            f"in rows {first['row']} and {again['row']}. Settle it with {flag('repeats')} first, last or separate, "
            f"or name the columns that tell them apart with {flag('participant_column')}.",
            "repeats",
            REPEATS,
        )
    attempts = _attempts(answers)
    later = attempts > 1
    answers.loc[later, "participant"] += " (" + attempts[later].astype("str") + ")"
    return settle_repeats(answers, sources, None)  # in case a new name was already someone's


def _attempts(answers: pd.DataFrame) -> pd.Series:
    """A new attempt starts when an item comes round again; in a table sorted by item, with each repeat."""
    by_repeat = answers.groupby(["participant", "item"]).cumcount() + 1
    state: dict[str, tuple[int, set[str]]] = {}
    numbers = []
    for person, item in zip(answers["participant"].tolist(), answers["item"].tolist(), strict=True):
        attempt, seen = state.get(person) or (1, set())
        state[person] = attempt, seen = (attempt + 1, set()) if item in seen else (attempt, seen)
        seen.add(item)
        numbers.append(attempt)
    by_run = pd.Series(numbers, index=answers.index)
    people = answers["participant"]
    return by_run.where(
        by_run.groupby(people).transform("max") == by_repeat.groupby(people).transform("max"), by_repeat
    )
