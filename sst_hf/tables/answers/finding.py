"""Finding a grid's header."""

import itertools
import re
from collections.abc import Sequence
from dataclasses import replace

from sst_hf.instrument import Instrument, Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.alignment import make_table
from sst_hf.tables.answers.items import ItemFinder, series
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.table import Table
from sst_hf.tables.formats.exports import unguarded
from sst_hf.tables.formats.grid import LABEL_BREAK, Grid, blank
from sst_hf.tables.messages import say
from sst_hf.tables.options import DEFAULTS, ReadOptions
from sst_hf.tables.tools import OURS, Tool, recognise

HEADER_ROWS = 50  # how far down a header is looked for
_ROLES = ("participant", "item", "word1", "word2", "response", "score", "criterion")


def has_role(row: Sequence[str], role: str, options: ReadOptions = DEFAULTS) -> bool:
    """Whether a row, taken as a header, has a column for `role` or the one that the user names for it."""
    names = [name for cell in row for name in cell.split(LABEL_BREAK) if name.strip()]
    chosen = getattr(options, f"{role}_column", None) or ""
    keys = {headers.key(chosen), headers.key(chosen.split(",")[0])}
    if any(headers.key(name) in keys or headers.tier(role, name) for name in names):
        return True
    return role == "item" and has_role(row, "word1") and has_role(row, "word2")


def table_with(grid: Grid, *roles: str, options: ReadOptions = DEFAULTS) -> Table | None:
    """The table under the first row that has all the roles."""
    for index, row in enumerate(grid.cells[:HEADER_ROWS]):
        if all(has_role(row, role, options) or (role == "item" and "trial_type" in row) for role in roles):
            return table_under(grid, index)
    return None


def find_table(grid: Grid, job: Job) -> Table:
    """The grid under its header. Names are tried first, then the row above the first item, then numbered names."""
    top, finder = grid.cells[:HEADER_ROWS].tolist(), job.finder
    chosen = {headers.key(name) for name in re.split("[,:]", job.options.question_columns or "") if name}
    for index, row in enumerate(top):
        known = _tool(grid, index).name or chosen.intersection(headers.key(c.split(LABEL_BREAK)[0]) for c in row)
        is_long = (has_role([*row, *series(row)], role, job.options) for role in ("item", "response"))
        if known or _lists_items(grid, index, finder) or all(is_long):
            return table_under(grid, index, finder)
    first = first_row_with_item(grid, finder)
    above = [index for index, row in enumerate(top[:first]) if sum(map(bool, row)) > 1]
    if first is not None and not above:
        return table_under(grid, first) if has_role(top[first], "participant") else make_table(grid, [], first)

    for index in above:
        if table := _table_under_two_words(grid, index, job.instrument):
            return table
        numbers = list(max(series(top[index]).values(), key=len, default={}).values())
        counts = all(second == first + 1 for first, second in itertools.pairwise(numbers))
        is_named = counts or not all(map(headers.is_figure, top[index][1:]))
        has_id = all(top[index]) and any(map(headers.names_an_id, top[index]))
        if has_id or (len(numbers) > len(job.instrument.items) / 2 and is_named):
            return table_under(grid, index)
    # Of the others, the one most like a header and least like a title
    likeness = {n: (sum(has_role(top[n], role) for role in _ROLES), sum(map(bool, top[n]))) for n in above}
    return table_under(grid, max(above if first is None else above[::-1], key=likeness.__getitem__, default=0))


def _table_under_two_words(grid: Grid, row: int, instrument: Instrument) -> Table | None:
    """The table whose header has each pair's first word at `row`, and its second below."""
    items = [instrument.match(" - ".join(words)) for words in grid.cells[row : row + 2].T.tolist() if all(words)]
    if row + 2 > len(grid.cells) or len(set(items) - {None}) <= max(1, len(instrument.items) / 2):
        return None
    cells = grid.cells.copy()
    cells[row + 1] = [" - ".join(filter(None, words)) for words in cells[row : row + 2].T.tolist()]
    return make_table(replace(grid, cells=cells), [row + 1], row + 2)


def first_row_with_item(grid: Grid, finder: ItemFinder) -> int | None:
    """The first of the top rows that names an item, in one cell or in two."""
    for index, row in enumerate(grid.cells[:HEADER_ROWS].tolist()):
        filled = [cell for cell in row if cell.strip()]
        neighbours = map(" - ".join, itertools.pairwise(filled))
        if len(filled) > 1 and (finder.named(filled) or any(map(finder.instrument.match, neighbours))):
            return index
    return None


def _lists_items(grid: Grid, index: int, finder: ItemFinder) -> bool:
    """Whether a row is a wide table's header, and not a row of answers that mention items."""
    row = grid.cells[index].tolist()
    named = finder.named(row, by_id=True)
    count, items = len(set(named.values())), len(finder.instrument.items)
    if count < min(2, items) or _are_answers(grid, index, named):
        return False
    around = (grid.cells[max(index - 1, 0) : index + 2, column] for column, cell in enumerate(row) if cell in named)
    return count > items / 2 or not any(len(set(finder.named(cells).values())) > 1 for cells in around)


def _are_answers(grid: Grid, index: int, named: dict[str, Item]) -> bool:
    """Whether a row under a header holds answers that repeat their pair, as in 鳥と飛行機は飛ぶ.

    Questions differ in little but their pair, while answers differ throughout.
    """
    row = grid.cells[index].tolist()
    columns = [column for column, cell in enumerate(row) if cell in named]
    if not (grid.cells[:index, columns] != "").all(axis=1).any() or _continues_header(grid, index - 1, index):
        return False
    if not (row[0] and all(item.words for item in named.values())) or any(map(headers.names_an_id, row)):
        return False
    wordings = {
        re.sub("|".join([*(re.escape(fold(word)) for word in item.words), r"\(.*?\)|[\W\d_]"]), "", fold(text))
        for text, item in named.items()
    }
    return len(wordings) > len(set(named.values())) / 2 and "" not in wordings


def table_under(grid: Grid, row: int, finder: ItemFinder | None = None) -> Table:
    """The table whose header is at `row`, with the further header rows around it, and without a tool's previews."""
    header, end = [row], min(len(grid.cells), row + 3)
    for below in range(row + 1, end):
        if not _continues_header(grid, row, below, finder):
            break
        header.append(below)
    body = header[-1] + 1
    if row and not _tool(grid, row).trials and _extends_header(grid, row):
        header.append(row - 1)
    table = make_table(grid, [line for line in header if not _is_import_row(grid, line)], body)
    if _is_our_output(table):
        return replace(table, tool=OURS, cells=unguarded(grid, table.cells))
    table = replace(table, tool=recognise({headers.key(label) for labels in table.labels for label in labels}))
    return table.without(table.rows_with(table.tool.not_real), say("left.previews"))


def _is_import_row(grid: Grid, row: int) -> bool:
    return row < len(grid.cells) and any("ImportId" in cell[:16] and "{" in cell for cell in grid.cells[row])


def _continues_header(grid: Grid, header: int, row: int, finder: ItemFinder | None = None) -> bool:
    """Whether a row holds further headings: known ones, the questions' wording, or words over every figure."""
    if _is_import_row(grid, row) or _is_import_row(grid, row + 1):
        return True
    cells = grid.cells[row].tolist()
    named = [cell for name, cell in zip(grid.cells[header], cells, strict=True) if name.strip() and cell.strip()]
    if sum(headers.is_a("subheading", cell) for cell in named) > len(named) / 2:
        return True
    if len(named) > 1 and all(headers.tier("response", c) == "plain" or headers.tier("participant", c) for c in named):
        return True
    tool = _tool(grid, header)
    is_headed = (tool.name and not tool.trials) or any(map(headers.names_an_id, cells))
    if not is_headed or any(headers.is_a("figure", cell) for cell in cells):
        return False
    below = grid.cells[row + 1 : row + 6].T.tolist()
    figures = [texts for texts in below if texts and all(headers.is_a("figure", text) for text in texts)]
    return len(figures) > (0 if tool.name else 1) or bool(finder and len(finder.named(cells)) > 1)


def _tool(grid: Grid, row: int) -> Tool:
    return recognise({headers.key(cell.split(LABEL_BREAK)[0]) for cell in grid.cells[row]})


def _extends_header(grid: Grid, row: int) -> bool:
    """Whether the row above also names columns: nearly all of many, unnamed ones, or the first of each equal block."""
    above, named = ~blank(grid.cells[row - 1]), ~blank(grid.cells[row])
    if above.sum() > 1 and ((above & ~named).any() or len(set(grid.cells[row, above])) == 1):
        return True
    return bool((above & named).sum() >= max(5, 0.8 * named.sum()))


def _is_our_output(table: Table) -> bool:
    if any("0." in cell for column in table.named("confidence") for cell in table.distinct(column)):
        return bool(table.named("score"))
    return bool(table.named("needsreview|expectedscore|scoredby"))
