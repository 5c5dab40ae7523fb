"""Rows of text under a header, from one file or from several with the same columns."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from sst_hf.tables.answers import headers
from sst_hf.tables.formats.grid import Mask, Numbers, Texts, codes, each
from sst_hf.tables.limits import MAX_CELLS, check_limit
from sst_hf.tables.messages import question, say, shown
from sst_hf.tables.tools import NO_TOOL, Tool
from sst_hf.wording import Message

SAMPLE_ROWS = 3000  # enough to tell what a column holds


class Source(NamedTuple):
    """A file, or one sheet of it."""

    name: str  # for messages
    path: Path
    sheet: str = ""
    participant: str = ""  # an ID written above the header


@dataclass(frozen=True)
class Omission:
    """Rows or answers that were left out."""

    reason: Message  # follows "3 rows", as in "of other trials"
    count: int
    source: str  # the first that has any
    rows: Numbers  # in that source
    unit: str = "row"


@dataclass(frozen=True)
class Table:
    sources: list[Source]
    names: list[str]  # one per column, all different
    labels: list[tuple[str, ...]]  # per column, what each header row calls it
    cells: Texts
    rows: Numbers  # per row: its number in its source,
    origins: Numbers  # the place of that among `sources`,
    runs: Numbers  # and its run: one sitting at an experiment, or else the whole source
    tool: Tool = NO_TOOL
    remarks: list[Omission | Message] = field(default_factory=list)  # shared with the tables made from this one

    def __getitem__(self, column: int) -> Texts:
        return self.cells[:, column]

    @property
    def source(self) -> str:
        return self.sources[0].name + (" …" if self.sources[1:] else "")

    def take(self, rows: Mask | Numbers) -> Self:
        """The table with only these rows."""
        parts = {name: getattr(self, name)[rows] for name in ("cells", "rows", "origins", "runs")}
        return replace(self, **parts)

    def without(self, unwanted: Mask, reason: Message) -> Self:
        """The table without some rows, which the summary will account for."""
        if not unwanted.any():
            return self
        first = self.origins[unwanted.argmax()]
        rows = self.rows[unwanted & (self.origins == first)]
        self.remarks.append(Omission(reason, unwanted.sum(), self.sources[first].name, rows))
        return self.take(~unwanted)

    def with_column(self, name: str, values: Texts) -> Self:
        cells = np.column_stack([self.cells, values])
        return replace(self, names=[*self.names, name], labels=[*self.labels, (name,)], cells=cells)

    def where(self, position: int | np.intp) -> Message:
        return say("where", source=self.sources[self.origins[position]].name, row=self.rows[position])

    def others(self, taken: Collection[int] = ()) -> list[int]:
        """Every column but those `taken`."""
        return [column for column in range(len(self.names)) if column not in taken]

    def ranked(self, role: str, taken: Collection[int] = ()) -> dict[str, list[int]]:
        """The columns whose names suggest `role`, by tier, the most certain first."""
        found: dict[str, list[int]] = {tier: [] for tier in headers.tiers(role)}
        for column, labels in enumerate(self.labels):
            if column not in taken and column not in self.bookkeeping:
                own = {headers.tier(role, label) for label in labels}
                next((columns for tier, columns in found.items() if tier in own), []).append(column)
        return {tier: columns for tier, columns in found.items() if columns}

    def with_role(self, role: str, taken: Collection[int] = ()) -> list[int]:
        return [column for columns in self.ranked(role, taken).values() for column in columns]

    def named(self, pattern: str) -> list[int]:
        """The columns with a name that matches, as `headers.key` spells it."""
        labels = enumerate(self.labels if pattern else [])
        return [column for column, names in labels if any(re.fullmatch(pattern, headers.key(n)) for n in names)]

    @cached_property
    def bookkeeping(self) -> set[int]:
        """The columns that the tool fills in itself."""
        return {*self.named(self.tool.own), *self.named(self.tool.counter)}

    def sittings(self) -> Numbers:
        """Per row, a number for its run and, where a column names sessions as `pre` and `post` do, its session."""
        named = (c for c in self.with_role("session") if all(headers.is_a("session", t) for t in self.distinct(c)))
        return codes(self.runs, *(self[column] for column in named))

    def rows_with(self, wanted: Mapping[str, str], after: int = 0) -> Mask:
        """The rows in which a named column's cell matches its pattern. Of several, the first from `after` counts."""
        matches = np.zeros(len(self.rows), dtype=bool)
        for name, pattern in wanted.items():
            for column in sorted(self.named(name), key=lambda column: column < after)[:1]:
                matches |= each(re.compile(rf"\s*({pattern})\s*", re.I | re.S).fullmatch, self[column]).astype(bool)
        return matches

    def column(self, name: str, option: str) -> int:
        """The column that the user names with `option`."""
        if name in self.names:
            return self.names.index(name)
        if found := self.named(re.escape(headers.key(name))):
            return found[0]
        problem = say("no_column", source=self.source, name=shown(name))
        raise question(problem, option, self.choices(self.others()))

    def columns(self, names: str, option: str) -> list[int]:
        """Like `column`, for names with commas between."""
        whole = self.named(re.escape(headers.key(names)))
        return [self.column(name, option) for name in ([names] if whole else names.split(","))]

    def choices(self, columns: Sequence[int]) -> dict[str, list[str]]:
        """Each column's name with a few of its cells, for a question."""
        return {self.names[column]: self.distinct(column, 3) for column in columns}

    def only(self, columns: Sequence[int], option: str) -> int:
        """The one column among candidates for `option`. Copies of it do not count."""
        if any((self[column] != self[columns[0]]).any() for column in columns[1:]):
            problem = say(f"several.{option}", source=self.source, number=len(columns))
            raise question(problem, option, self.choices(columns))
        return columns[0]

    def distinct(self, column: int, most: int = 60) -> list[str]:
        """The first different texts in a column."""
        for rows in (SAMPLE_ROWS, None):
            texts = (text for text in dict.fromkeys(self[column][:rows].tolist()) if not headers.is_nothing(text))
            if found := list(islice(texts, most)):
                break
        return found

    def is_empty(self, column: int) -> bool:
        return not self.distinct(column, 1)

    def is_text(self, column: int) -> bool:
        return not all(map(headers.is_figure, self.distinct(column)))


def fill_down(values: NDArray[Any], gaps: Mask) -> NDArray[Any]:
    """The values, with each of the `gaps` taking the one above it."""
    return np.asarray(values[np.maximum.accumulate(np.arange(len(values)) * ~gaps)])


def stack(tables: Sequence[Table]) -> Table:
    """Tables one under another, with their columns matched by name."""
    if len(tables) == 1:
        return tables[0]
    labels = {name: label for table in tables for name, label in zip(table.names, table.labels, strict=True)}
    places = {name: place for place, name in enumerate(labels)}
    sources = {source: place for place, source in enumerate(dict.fromkeys(table.sources[0] for table in tables))}
    sizes = [len(table.rows) for table in tables]
    check_limit(tables[0].source, sum(sizes) * len(labels), 10 * MAX_CELLS, "cells")
    cells = np.full((sum(sizes), len(labels)), "", dtype=object)
    for table, end in zip(tables, np.cumsum(sizes), strict=True):
        cells[end - len(table.rows) : end, [places[name] for name in table.names]] = table.cells
    rows = np.concatenate([table.rows for table in tables])
    origins = np.repeat([sources[table.sources[0]] for table in tables], sizes)
    remarks = [remark for table in tables for remark in table.remarks]
    runs = np.arange(len(tables)).repeat(sizes)
    return Table(
        list(sources), list(labels), list(labels.values()), cells, rows, origins, runs, tables[0].tool, remarks
    )


class Layout(NamedTuple):
    """Where a table's answers are. The arrays have one entry per answer."""

    table: Table
    shape: str  # "long", "wide" or "transposed"
    used: dict[str, Message | str]  # for the summary: each role, and the column that fills it
    taken: set[int]  # the columns of items and answers
    positions: Numbers  # each answer's row in the table
    items: Texts
    responses: Texts
    scores: Texts | None = None  # only where they lie beside the answers
    participants: Texts | None = None  # only where no column can hold them
