"""Finding a grid's header, and with it the shape of its answers."""

import itertools
import re
from collections.abc import Sequence

from sst_hf.errors import InputError
from sst_hf.instrument import Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.blocks import repeated_columns, stacked
from sst_hf.tables.answers.items import ItemFinder, numbered
from sst_hf.tables.answers.long import long_layout
from sst_hf.tables.answers.table import HEADER_ROWS, Layout, make_table
from sst_hf.tables.answers.wide import wide_layout
from sst_hf.tables.formats.grid import Grid
from sst_hf.tables.options import ReadOptions, ambiguous, listed
from sst_hf.tables.tools.exports import continues_header, table_under

_ROLES = ("participant", "item", "word1", "word2", "response", "score", "criterion")


def roles_in(row: Sequence[str], options: ReadOptions) -> set[str]:
    """What a row would offer as a header."""
    names = [cell.strip() for cell in row if cell.strip()]
    roles = {role for role in _ROLES if any(headers.rank(role, name) is not None for name in names)}
    for role in ("participant", "item", "response", "score"):
        if chosen := getattr(options, f"{role}_column"):
            keys = {headers.key(chosen), headers.key(chosen.split(",")[0])}
            roles |= {role for name in names if headers.key(name) in keys}
    return roles | ({"item"} if {"word1", "word2"} <= roles or "trial_type" in names else set())


def header_with(grid: Grid, options: ReadOptions, *needed: str) -> int | None:
    """The first row that names all the needed roles."""
    rows = enumerate(grid.cells[:HEADER_ROWS])
    return next((index for index, row in rows if set(needed) <= roles_in(row, options)), None)


def find_layout(grid: Grid, finder: ItemFinder, options: ReadOptions) -> Layout | None:
    """The answers of a grid whose header says what they are."""
    if options.question_columns:
        ends = options.question_columns
        keys = {headers.key(name) for name in (ends, ends.split(",")[0], ends.split(":")[0])}
        rows = (index for index, row in enumerate(grid.cells[:HEADER_ROWS]) if keys & set(map(headers.key, row)))
        return (
            None if (row := next(rows, None)) is None else wide_layout(table_under(grid, row), finder, options, False)
        )
    blocks = next((index for index, row in enumerate(grid.cells[:HEADER_ROWS].tolist()) if repeated_columns(row)), None)
    if blocks is not None and (layout := long_layout(stacked(table_under(grid, blocks)), finder, options, guess=False)):
        return layout
    long = header_with(grid, options, "item", "response")
    if long is not None and _wide_header(grid, finder, long + 1) is None:
        if layout := long_layout(table_under(grid, long), finder, options, guess=False):
            return layout
        if not any(item.words for item in finder.instrument.items):
            return None  # its rows of IDs and scores could pass for a wide table's header
    if (wide := _wide_header(grid, finder, HEADER_ROWS)) is not None:
        return wide_layout(table_under(grid, wide), finder, options, guess=False)
    if long is None and (long := _header_above(grid, first_row_with_item(grid, finder), options)) is not None:
        return long_layout(table_under(grid, long), finder, options, guess=False)
    return None


def guess_layout(grid: Grid, finder: ItemFinder, options: ReadOptions) -> Layout | None:
    """The answers of a grid with unusual names, no header, or numbers for items. Tried when nothing else was found."""
    if not len(grid.cells):
        return None
    top, first = grid.cells[:HEADER_ROWS], first_row_with_item(grid, finder)
    if first is not None and _wide_header(grid, finder, first + 1) is not None:
        problem = f"{grid.source} has a column for each item, but they hold numbers and not answers."
        raise ambiguous(problem, "question_columns", [])
    if (header := header_with(grid, options, "item", "response")) is not None:
        return long_layout(table_under(grid, header), finder, options, guess=True)
    # Answers may repeat their own pair, but then no column lists different items
    if first is None or not any(len(set(finder.named(column).values())) > 1 for column in top.T):
        for index, row in enumerate(top[:first].tolist()):
            if _numbers_questions(row, len(finder.instrument.items)):
                return wide_layout(table_under(grid, index), finder, options, guess=True)
    if first is not None:
        header = _header_above(grid, first, options)
        if header is None and "participant" in roles_in(top[first], options):  # a single item's column
            return wide_layout(table_under(grid, first), finder, options, guess=False)
        table = make_table(grid, [], first) if header is None else table_under(grid, header)
        return long_layout(table, finder, options, guess=True)
    return None


def _numbers_questions(row: Sequence[str], items: int) -> bool:
    numbers = list(numbered(row).values())
    enough = len(set(numbers)) == len(numbers) >= max(min(3, items), items / 2)
    return enough and numbers[-1] - numbers[0] < 3 * len(numbers)


def no_answers(grid: Grid, finder: ItemFinder) -> InputError:
    """Why a grid that has no layout has none."""
    if len(grid.cells) < 2:
        return InputError(f"{grid.source} has no answers: it is empty, or only a header.")
    names = max(([cell for cell in row if cell.strip()] for row in grid.cells[:5]), key=len)
    return InputError(
        f"{grid.source} has no column of items, and no column named for an item such as "
        f"{finder.instrument.items[0].id}. Its columns are {listed(names)}. "
        "It needs a header row with the columns participant, item and response, or one column for each item."
    )


def _wide_header(grid: Grid, finder: ItemFinder, rows: int) -> int | None:
    """The first row whose cells name several different items, unless it lies in a column that lists them."""
    needed = min(2, len(finder.instrument.items))
    for index, row in enumerate(grid.cells[:rows].tolist()):
        named = finder.named(filter(None, row), by_id=True)
        if (count := len(set(named.values()))) >= needed and not _are_answers(grid, index, named):
            around = (grid.cells[max(index - 1, 0) : index + 2, c] for c, cell in enumerate(row) if cell in named)
            in_a_list = any(len(set(finder.named(cells).values())) > 1 for cells in around)
            if not in_a_list or count > len(finder.instrument.items) / 2:
                return index
    return None


def _are_answers(grid: Grid, index: int, named: dict[str, Item]) -> bool:
    """Whether a row under a header holds answers that repeat their pair, as in 鳥と飛行機は飛ぶ.

    Questions differ in little but their pair, while answers differ throughout.
    """
    row = grid.cells[index].tolist()
    columns = [column for column, cell in enumerate(row) if cell in named]
    if not (grid.cells[:index, columns] != "").all(axis=1).any() or continues_header(grid, index - 1, index):
        return False
    if not (row[0] and all(item.words for item in named.values())) or any(map(headers.names_an_id, row)):
        return False
    wordings = {
        re.sub("|".join([*(re.escape(fold(word)) for word in item.words), r"\(.*?\)|[\W\d_]"]), "", fold(text))
        for text, item in named.items()
    }
    return len(wordings) > len(set(named.values())) / 2 and "" not in wordings


def _header_above(grid: Grid, end: int | None, options: ReadOptions) -> int | None:
    """Of the rows before `end`, the one most like a header and least like a title."""
    rows = grid.cells[: HEADER_ROWS if end is None else end].tolist()
    likeness = {
        index: (len(roles_in(row, options)), filled, index)
        for index, row in enumerate(rows)
        if (filled := sum(map(bool, row))) > 1
    }
    return max(likeness, key=likeness.__getitem__, default=None)


def first_row_with_item(grid: Grid, finder: ItemFinder) -> int | None:
    for index, row in enumerate(grid.cells[:HEADER_ROWS].tolist()):
        filled = [cell for cell in row if cell.strip()]
        neighbours = map(" - ".join, itertools.pairwise(filled))
        if len(filled) > 1 and (finder.named(filled) or any(map(finder.instrument.match, neighbours))):
            return index
    return None
