"""Who gave each answer, and in which session. Names propose columns; a right one gives a person each item once."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pandas as pd

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.table import Layout, Table
from sst_hf.tables.formats.grid import Mask, Numbers, Texts, as_texts, blank, codes, each
from sst_hf.tables.messages import question, say, shown
from sst_hf.tables.options import COLUMN_NAME, FILE_NAME, REPEATS, ROW_NUMBER
from sst_hf.tables.tools import OURS
from sst_hf.wording import Message

_LONGEST_ID, _MOST_SESSIONS = 30, 12


class People(NamedTuple):
    """Each row's participant."""

    names: Texts
    given: Texts  # the ID as in the file, or "" where the name is made up
    origin: Message | str  # where the names came from, for the summary
    counted: bool = False  # they are a tool's running numbers, which start anew in every survey


class Fit(NamedTuple):
    """How well some keys divide answers into protocols. Both shares are 1 if each protocol has each item once."""

    unrepeated: float  # of the answers
    covered: float  # of the items, per protocol

    @property
    def quality(self) -> float:
        return self.unrepeated * self.covered


def fit(layout: Layout, *keys: Texts | Numbers) -> Fit:
    """The fit of keys that have one value per row of the table."""
    protocols, items = codes(*keys)[layout.positions], codes(layout.items)
    pairs = codes(protocols, items).max() + 1
    return Fit(pairs / len(items), pairs / (protocols.max() + 1) / (items.max() + 1))


def identify(layout: Layout, job: Job, labels: Sequence[str], several: bool) -> People:
    """The participants of a table whose sources are called `labels`. `several` is whether other sources are read."""
    table, chosen = layout.table, job.options.participant_column
    if chosen in (FILE_NAME, ROW_NUMBER, COLUMN_NAME) and chosen not in table.names:
        columns = []
    else:
        columns = _chosen_columns(layout, chosen) if chosen else _id_columns(layout)
    by_row = chosen == ROW_NUMBER or (chosen != FILE_NAME and layout.shape == "wide")
    if not columns:
        above = "" if chosen else as_texts([source.participant for source in table.sources])[table.origins]
        given = np.where(by_row, "", np.full(len(table.rows), "", dtype=object) + above)
        by_row = by_row or (job.scored and not chosen and not given.all())
        origin = say("origin.above") if given.any() else ROW_NUMBER if by_row else FILE_NAME
        if not by_row and not job.options.repeats and not table.tool.trials:
            _check_one_person(layout)
        return People(np.where(given == "", _made_up(layout, labels, several, by_row), given), given, origin)
    given = table[columns[0]] if len(columns) == 1 else as_texts(list(map(_join, *(table[c] for c in columns))))
    names, counter = each(str.strip, given), table.named(table.tool.counter)[:1]
    nameless = _without_id(names, layout)
    if nameless.any():
        if layout.shape == "long" and not job.scored and set(table.runs[nameless]) & set(table.runs[~nameless]):
            problem = say("no_participant", where=table.where(nameless.argmax()), name=shown(table.names[columns[0]]))
            raise question(problem, "participant_column", [FILE_NAME])
        made_up = _made_up(layout, labels, several, by_row or job.scored)
        names, given = np.where(nameless, made_up, names), np.where(nameless, "", given)
    if not (chosen or job.scored or job.options.repeats or job.options.session_column):
        _check_units(layout, columns[0], names)
    counted = columns == counter and all(len(name) < 6 and name.isdigit() for name in table.distinct(columns[0]))
    return People(names, given, " + ".join(table.names[column] for column in columns), counted)


def _chosen_columns(layout: Layout, names: str) -> list[int]:
    table = layout.table
    columns = table.columns(names, "participant_column")
    if clash := layout.taken.intersection(columns):
        problem = say("id_is_answer", source=table.source, name=shown(table.names[min(clash)]))
        raise question(problem, "participant_column", table.choices(table.others(layout.taken)))
    return columns


def _check_units(layout: Layout, column: int, names: Texts) -> None:
    """Ask if IDs repeat only across classes, sites or groups, which may each number their people from 1."""
    table = layout.table
    keys: list[Texts | Numbers] = [names, table.origins, *(table[session] for session in table.with_role("session"))]
    units = table.with_role("unit", layout.taken)
    if not units or fit(layout, *keys).unrepeated == 1:
        return
    for tried in [*([unit] for unit in units), units]:
        if fit(layout, *keys, *(table[unit] for unit in tried)).unrepeated == 1:
            name, unit = table.names[column], ",".join(table.names[unit] for unit in tried)
            both = [_join(*row) for row in table.cells[:3, [*tried, column]]]
            problem = say("ids_repeat", source=table.source, name=shown(name), unit=shown(unit))
            raise question(problem, "participant_column", {f"{unit},{name}": both} | table.choices([column]))


def _join(*parts: str) -> str:
    return " ".join(filter(None, map(str.strip, parts)))


def _without_id(names: Texts, layout: Layout) -> Mask:
    """Blank IDs, and a missing-value code that several people share. One person may well be called NA."""
    nameless: Mask = names == ""
    for name in filter(headers.is_nothing, (name for name in set(names.tolist()) if name and not name[-1].isdigit())):
        items = layout.items[(names == name)[layout.positions]]
        nameless |= (names == name) & (len(set(items)) < len(items))
    return nameless


def _made_up(layout: Layout, labels: Sequence[str], several: bool, by_row: bool) -> Texts:
    """Each row's name from its source, and from its row or run where the source has several."""
    table = layout.table
    parts = pd.Series(table.rows if by_row else table.runs).groupby(table.origins)
    numbers = table.rows if by_row else parts.rank(method="dense").astype(int)
    alone = (parts.transform("nunique") == 1) & (several or not by_row)
    sheets = len({source.path for source in table.sources}) < len(table.sources)
    own = [source.sheet if sheets else label for source, label in zip(table.sources, labels, strict=True)]
    word = "row" if by_row else "run"
    rows = zip(table.origins.tolist(), numbers.tolist(), alone.tolist(), strict=True)
    return as_texts([own[n] if one else f"{labels[n] + ' ' if several else ''}{word} {k}" for n, k, one in rows])


def _check_one_person(layout: Layout) -> None:
    """Without IDs, a file's items must not come round again. Columns that would fit are offered first."""
    table = layout.table
    typed = ~each(headers.is_figure, layout.responses, bool)
    sittings = table.sittings()[layout.positions[typed]]
    if not typed.any() or codes(sittings, layout.items[typed]).max() + 1 == typed.sum():
        return
    others = sorted(table.others(layout.taken), key=lambda column: -fit(layout, table[column]).quality)
    if not others:
        raise question(say("no_id_column", source=table.source), "repeats", REPEATS)
    raise question(say("no_id_column", source=table.source), "participant_column", table.choices(others))


def _id_columns(layout: Layout) -> list[int]:
    """The tool's IDs, then those that names suggest, and last the tool's counter. A doubtful name must fit."""
    table = layout.table
    tiers = [("plain", table.named(name)) for name in table.tool.ids]
    tiers += [*table.ranked("participant", layout.taken).items(), ("counter", table.named(table.tool.counter)[:1])]
    tiers += [("unnamed", [0])] if _starts_with_ids(layout) else []
    tiers = [(tier, [column for column in columns if not table.is_empty(column)]) for tier, columns in tiers]
    for tier, columns in tiers:
        if tier not in headers.CERTAIN_IDS and not (tier == "bare" and layout.shape == "wide"):
            baseline = table.runs if layout.shape == "long" else np.arange(len(table.rows))
            rivals: list[Texts | Numbers] = [baseline, *(table[other] for _, found in tiers for other in found)]
            columns = [column for column in columns if _divides_people(layout, column, rivals, tier == "bare")]
        if columns:
            return [table.only([c for c in columns if not _has_number(table, c, columns)], "participant_column")]
    return []


def _has_number(table: Table, column: int, among: list[int]) -> bool:
    """Whether a column such as `worker` has one such as `worker ID` beside it, for the same people."""
    longer = set(among) & set(table.named(f"{re.escape(headers.key(table.names[column]))}.+")) - {column}
    return any((codes(table[other]) == codes(table[column])).all() for other in longer)


def _divides_people(layout: Layout, column: int, rivals: list[Texts | Numbers], may_be_one: bool) -> bool:
    """Whether a column neither numbers the rows or items, nor fits far worse than another way to divide them."""
    own, texts = fit(layout, layout.table[column]), layout.table.distinct(column)
    if not may_be_one and any("@" in text for text in texts):  # Google Forms calls the e-mail address a user name
        return False
    if own.quality > 0.9:
        return True
    one_item_each = own.covered * len(set(layout.items.tolist())) < 1.01 and own.covered < 1
    if one_item_each and all(re.fullmatch(r"0|[1-9][\d_.-]{0,8}", text) for text in layout.table[column]):
        return False
    least = 0.25 if may_be_one or len(texts) > 1 else 0.99
    return own.quality > least * max(fit(layout, rival).quality for rival in rivals)


def _starts_with_ids(layout: Layout) -> bool:
    """Whether a first column with no header plainly holds IDs."""
    table = layout.table
    if 0 in layout.taken or table.labels[0] or blank(table[0]).any():
        return False
    private = any(len(cell) > _LONGEST_ID or "@" in cell or cell.count(".") == 3 for cell in table[0])
    return not private and fit(layout, table.origins, table[0]).unrepeated == 1


def session_column(layout: Layout, names: Texts, job: Job) -> int | None:
    """The column that the user names or keeps as the session, or one that is named so and explains repeated items."""
    table, options = layout.table, job.options
    if options.session_column:
        return table.column(options.session_column, "session_column")
    kept = "session" in ",".join(options.keep).split(",")
    for column in [] if options.session or options.repeats else table.with_role("session", layout.taken):
        before, after, values = fit(layout, names), fit(layout, names, table[column]), table.distinct(column)
        asked = table.names[column] == "session" and (kept or table.tool is OURS)
        explains = 1 - after.unrepeated < (1 - before.unrepeated) / 2
        plausible = len(values) <= _MOST_SESSIONS and not any(":" in value for value in values)
        if after.covered > 0.6 * before.covered and (asked or (explains and plausible)):
            return column
    return None
