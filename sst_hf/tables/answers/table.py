"""A grid with its header found, and the account of what was left out of it."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from sst_hf.errors import InputError
from sst_hf.tables.answers import headers
from sst_hf.tables.formats.grid import Grid, Mask, Numbers, Texts, blank, each
from sst_hf.tables.options import ambiguous, listed, shown

HEADER_ROWS = 50  # how far down a header is looked for
_DITTO = ("〃", "同上", "々", "″", "↑")


@dataclass(frozen=True)
class Omission:
    reason: str  # follows "3 rows", as in "of other trials"
    source: str
    rows: Numbers


@dataclass(frozen=True)
class Table:
    source: str
    names: list[str]  # one per column, all different
    labels: list[tuple[str, ...]]  # per column, what each header row calls it
    cells: Texts
    rows: Numbers
    above: Texts  # the rows over the header, such as a title
    tool: str = ""  # the program that exported it, if recognised
    omissions: tuple[Omission, ...] = ()
    notes: list[str] = field(default_factory=list)

    def __getitem__(self, column: int) -> Texts:
        return self.cells[:, column]

    def without(self, unwanted: Mask, reason: str) -> Self:
        if not unwanted.any():
            return self
        omissions = (*self.omissions, Omission(reason, self.source, np.unique(self.rows[unwanted])))
        return replace(self, cells=self.cells[~unwanted], rows=self.rows[~unwanted], omissions=omissions)

    def with_column(self, name: str, values: Texts) -> Self:
        cells = np.column_stack([self.cells, values])
        return replace(self, names=[*self.names, name], labels=[*self.labels, (name,)], cells=cells)

    def where(self, position: int | np.intp) -> str:
        return f"{self.source}, row {self.rows[position]}"

    def ranked(self, role: str, taken: Collection[int] = ()) -> list[list[int]]:
        """The columns whose names suggest `role`, in groups from the most certain to the least."""
        tiers: dict[int, list[int]] = {}
        for column, labels in enumerate(self.labels):
            ranks = [tier for label in labels if (tier := headers.rank(role, label)) is not None]
            if ranks and column not in taken:
                tiers.setdefault(min(ranks), []).append(column)
        return [tiers[tier] for tier in sorted(tiers)]

    def with_role(self, role: str, taken: Collection[int] = ()) -> list[int]:
        return [column for tier in self.ranked(role, taken) for column in tier]

    def named(self, *keys: str) -> int | None:
        """The first column with one of these names, given as `headers.key` spells them."""
        return min((self._by_key[key] for key in keys if key in self._by_key), default=None)

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {headers.key(name): column for column, names in reversed(list(enumerate(self.labels))) for name in names}

    def column(self, name: str, option: str) -> int:
        """The column that the user names with `option`."""
        if (column := self._lookup(name)) is None:
            raise ambiguous(f"{self.source} has no column {shown(name)}.", option, self.names)
        return column

    def columns(self, names: str, option: str) -> list[int]:
        """Like `column`, for names with commas between."""
        whole = self._lookup(names) is not None
        return [self.column(name, option) for name in ([names] if whole else names.split(","))]

    def _lookup(self, name: str) -> int | None:
        if name in self.names:
            return self.names.index(name)
        return self.named(headers.key(name)) if headers.key(name) else None

    def only(self, columns: Sequence[int], what: str, option: str) -> int:
        """The one column among candidates. Copies of it do not count."""
        if any((self[column] != self[columns[0]]).any() for column in columns[1:]):
            names = [self.names[column] for column in columns]
            raise ambiguous(f"{self.source} has {len(names)} columns that could hold {what}.", option, names)
        return columns[0]

    def is_empty(self, column: int) -> bool:
        return all(map(headers.is_nothing, self[column]))

    def is_text(self, column: int) -> bool:
        return not all(map(headers.is_numeric, self[column]))

    def filled_down(self, column: int, what: str) -> Texts:
        """The column, where a value written once stands for the block of rows below it, as with merged cells."""
        values = self[column]
        if (ditto := each(lambda cell: cell.strip() in _DITTO, values, bool)).any():
            values = values[np.maximum.accumulate(np.arange(len(values)) * ~ditto)]
        gaps = blank(values)
        if not len(gaps) or gaps[0] or gaps.mean() < 0.5:
            return values
        if (answers := self.with_role("response")) and blank(self[answers[0]][gaps]).all():
            return values  # the gaps are rows of something else
        self.notes.append(f"An empty {what} was taken from the row above.")
        return fill_down(values)


def fill_down(values: Texts) -> Texts:
    return values[np.maximum.accumulate(np.arange(len(values)) * ~blank(values))]


def make_table(grid: Grid, header: Sequence[int], body: int | None = None) -> Table:
    """The table under the rows `header`, the first of which names the columns. Its data start at row `body`."""
    body = max(header) + 1 if body is None else body
    labels = [tuple(filter(None, map(str.strip, cells))) for cells in grid.cells[list(header)].T.tolist()]
    names = _distinct(label[0] if label else f"column {column + 1}" for column, label in enumerate(labels))
    above = grid.cells[: max(header, default=0)]
    table = Table(grid.source, names, labels, grid.cells[body:], grid.rows[body:], above)
    if header:
        _check_overflow(table, max(grid.widths[list(header)]))
        table = table.without(_equal_rows(table.cells, grid.cells[header[0]]), "repeating the header")
    used = [column for column in range(len(names)) if labels[column] or not blank(table[column]).all()]
    if len(used) == len(names):
        return table
    return replace(table, names=[names[c] for c in used], labels=[labels[c] for c in used], cells=table.cells[:, used])


def _equal_rows(cells: Texts, row: Texts) -> Mask:
    telling = blank(row).argmin()
    equal: Mask = cells[:, telling] == row[telling]
    equal[equal] = (cells[equal] == row).all(axis=1)
    return equal


def _distinct(names: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[name] += 1
        distinct.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return distinct


def _check_overflow(table: Table, width: int) -> None:
    """In a CSV file, cells past the header's end mean that a separator inside an answer has cut it in two."""
    for column in range(width, len(table.names)):
        if (extra := ~blank(table[column])).any():
            raise InputError(
                f"{table.where(extra.argmax())} has more cells than the header ({listed(table.names[:width], 4)}). "
                "Put quotation marks around an answer that contains the separator, or name every column."
            )


@dataclass(frozen=True)
class Layout:
    """Where a table's answers are. The arrays have one entry per answer."""

    table: Table
    shape: str  # "long", "wide" or "transposed"
    used: dict[str, str]  # for the summary: each role, and the column that fills it
    taken: list[int]  # the columns of items and answers
    positions: Numbers  # each answer's row in the table
    items: Texts
    responses: Texts
    scores: Texts | None = None  # only where they lie beside the answers
    participants: Texts | None = None  # only where no column can hold them
