"""Reading back the files that we wrote, perhaps edited since."""

import re
from pathlib import Path

import pandas as pd

from sst_hf.tables.formats.grid import Grid, Texts, each
from sst_hf.tables.formats.loading import WORKBOOKS, load_grids

# In a CSV file, a cell that starts like this gets an apostrophe in front. Matching apostrophes makes that reversible.
FORMULA = "^[' \n\u3000]*[-=+@－＝＋＠\t\r]"
_GUARDED = re.compile(f"'{FORMULA[1:]}")


def read_sheets(path: str | Path) -> dict[str, pd.DataFrame]:
    """The tables in a file that `write_tables` wrote, perhaps edited since: all text, indexed by row number.

    The keys are the sheets' names. A file with one table has the key "answers".
    """
    tables = {}
    for grid in load_grids(Path(path)):
        if len(grid.cells):
            cells = unguarded(grid, grid.cells)
            tables[grid.sheet or "answers"] = pd.DataFrame(cells[1:], grid.rows[1:], cells[0], dtype="str")
    return tables


def unguarded(grid: Grid, cells: Texts) -> Texts:
    """Cells of our own output as they were before they were guarded for a CSV file."""
    if grid.path.suffix.lower() in WORKBOOKS:
        return cells
    return each(lambda text: text[1:] if _GUARDED.match(text) else text, cells.ravel()).reshape(cells.shape)
