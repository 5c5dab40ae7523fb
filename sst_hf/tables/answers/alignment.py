"""Putting a grid's rows under their header, and checking that they line up."""

import itertools
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.table import Source, Table
from sst_hf.tables.formats.grid import LABEL_BREAK, Grid, blank
from sst_hf.tables.messages import fault, listed, say


def make_table(grid: Grid, header: Sequence[int], body: int) -> Table:
    """The table under the rows `header`, the first of which names the columns. Its data start at row `body`."""
    columns = (LABEL_BREAK.join(cells).split(LABEL_BREAK) for cells in grid.cells[list(header)].T.tolist())
    labels = [tuple(filter(None, map(str.strip, cells))) for cells in columns]
    seen: Counter[str] = Counter()
    names = []
    for column, label in enumerate(labels):
        name = label[0] if label else f"column {column + 1}"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    source = Source(grid.source, grid.path, grid.sheet, _id_above(grid, max(header, default=0)))
    zeros = np.broadcast_to(np.intp(0), len(grid.rows) - body)
    table = Table([source], names, labels, grid.cells[body:], grid.rows[body:], zeros, zeros)
    if header:
        _check_widths(table, grid, max(grid.widths[list(header)]))
        first = grid.cells[header[0]]
        again = table.cells[:, blank(first).argmin()] == first[blank(first).argmin()]
        again[again] = (table.cells[again] == first).all(axis=1)
        if min(header):  # then each further table may have a title too
            titles = np.flatnonzero(again[1:])
            again[titles] |= (table.cells[titles] != "").sum(axis=1) == 1
        table = table.without(again, say("left.header"))
    used = [column for column in range(len(names)) if labels[column] or not blank(table[column]).all()]
    if len(used) == len(names):
        return table
    return replace(table, names=[names[c] for c in used], labels=[labels[c] for c in used], cells=table.cells[:, used])


def _check_widths(table: Table, grid: Grid, width: int) -> None:
    """In a text file, a row of another length shows a separator or line break inside an answer, or a lost end."""
    widths = grid.widths[len(grid.rows) - len(table.rows) :]
    if grid.rows[0] == 0 or (widths == width).all():  # records, which have no lines
        return
    longer = widths > width
    extra = (~blank(table.cells[longer, width:].ravel())).reshape(longer.sum(), -1 if longer.any() else 0).any(axis=1)
    longer[longer] = extra | ((widths == width).any() & ~blank(table.cells[longer, width - 1]))
    if longer.any():
        raise fault("more_cells", where=table.where(longer.argmax()), names=listed(table.names[:width], 4))
    broken = (widths[:-1] + widths[1:] == width + 1) & (np.minimum(widths[:-1], widths[1:]) > 1)
    if broken.any() and (widths == width).sum() >= (widths < width).sum() / 2:
        raise fault("broken_row", where=table.where(broken.argmax()))
    if grid.ends_in_mid_line and 1 < widths[-1] < width and (widths[:-1] >= width).all():
        raise fault("cut_off", where=table.where(-1), cells=widths[-1], width=width)


def _id_above(grid: Grid, header: int) -> str:
    """The ID on a form for one person: `ID`, then its value after a colon, in the next cell or in the one below."""
    above = grid.cells[:header]
    for line in [*above.tolist(), *above.T.tolist()]:
        filled = [part.strip() for cell in line for part in re.split("[:：]", cell, maxsplit=1) if part.strip()]
        for label, value in itertools.pairwise(filled):
            if headers.names_an_id(label) and any(map(str.isdigit, value)):  # or the next label follows an empty ID
                return str(value)
    return ""
