"""Writing tables for Excel: whole or not at all, never over an input, and with every answer staying text."""

import codecs
import io
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf.errors import OutputError
from sst_hf.files import check_writable, replacing_files
from sst_hf.tables.formats.grid import Grid, Texts, each
from sst_hf.tables.formats.loading import WORKBOOKS, expand, load_grids
from sst_hf.tables.limits import MAX_XLSX_CELL_LENGTH, MAX_XLSX_ROWS

# In a CSV file, a cell that starts like this gets an apostrophe in front. Matching apostrophes makes that reversible.
_FORMULA = "^[' \n\u3000]*[-=+@－＝＋＠\t\r]"
_GUARDED = re.compile(f"'{_FORMULA[1:]}")


def _paths(path: Path, names: Iterable[str]) -> list[Path]:
    """A workbook holds every table. With CSV the first goes to `path`, and each other one beside it."""
    companions = list(names)[1:] if path.suffix.lower() == ".csv" else []
    return [path, *(path.with_stem(f"{path.stem}_{name}") for name in companions)]


def check_output(
    path: str | Path, inputs: Iterable[str | Path] = (), names: Iterable[str] = ("answers", "totals"), rows: int = 0
) -> None:
    """Refuse, before any slow work, an output that could not be written or would replace one of `inputs`."""
    path = Path(path)
    if path.suffix.lower() not in (".csv", ".xlsx"):
        raise OutputError(f"Cannot write {path}: the output's name must end in .csv or .xlsx.")
    if path.suffix.lower() == ".xlsx" and rows > MAX_XLSX_ROWS:
        raise OutputError(f"{rows:,} rows do not fit in an Excel sheet, which holds {MAX_XLSX_ROWS:,}. Write a .csv.")
    sources = list(inputs)
    for target in _paths(path, names):
        check_not_an_input(target, sources)


def check_not_an_input(target: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse a file that cannot be written, or that is among `inputs` or in their folders."""
    check_writable(target)
    files = (file for source in inputs for file in expand(Path(source)))
    if target.exists() and any(file.exists() and target.samefile(file) for file in files):
        raise OutputError(f"{target} is one of the inputs, and is never overwritten. Choose another output.")


def write_tables(path: str | Path, tables: Mapping[str, pd.DataFrame], inputs: Iterable[str | Path] = ()) -> list[Path]:
    """Write the sheets of OUT.xlsx, or OUT.csv and an OUT_<name>.csv for each further table. Returns the files."""
    path = Path(path)
    check_output(path, inputs, tables, max(map(len, tables.values())))
    paths = _paths(path, tables)
    with replacing_files(paths) as drafts:
        if path.suffix.lower() == ".xlsx":
            _write_workbook(drafts[0], tables)
        else:
            for draft, table in zip(drafts, tables.values(), strict=True):
                _write_csv(draft, table)
    return paths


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
    """Cells of our own output as they were before `_write_csv` guarded them."""
    if grid.path.suffix.lower() in WORKBOOKS:
        return cells
    return each(lambda text: text[1:] if _GUARDED.match(text) else text, cells.ravel()).reshape(cells.shape)


def _is_text(column: pd.Series) -> bool:
    return not pd.api.types.is_numeric_dtype(column)  # booleans count as numbers


def _write_csv(path: Path, table: pd.DataFrame) -> None:
    import pyarrow
    import pyarrow.csv

    def guarded(column: pd.Series) -> pd.Series:
        texts = column.astype("str")
        risky = texts.str.contains(_FORMULA)
        return texts.mask(risky, "'" + texts) if risky.any() else texts

    columns = [pyarrow.array(guarded(column) if _is_text(column) else column) for _, column in table.items()]
    with path.open("wb") as file:
        file.write(codecs.BOM_UTF8)  # without it, Japanese Excel assumes CP932
        pyarrow.csv.write_csv(pyarrow.table(columns, names=guarded(table.columns.to_series()).tolist()), file)


def _write_workbook(path: Path, tables: Mapping[str, pd.DataFrame]) -> None:
    import tempfile

    import xlsxwriter
    from xlsxwriter.exceptions import FileCreateError

    packed = io.BytesIO()
    with tempfile.TemporaryDirectory(prefix=".", dir=path.parent, ignore_cleanup_errors=True) as scratch:
        book = xlsxwriter.Workbook(packed, {"constant_memory": True, "tmpdir": scratch, "nan_inf_to_errors": True})
        for name, table in tables.items():
            _write_sheet(book.add_worksheet(name), table, book.add_format({"bold": True}))
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError inside, which `replacing_files` explains
    path.write_bytes(packed.getbuffer())


def _write_sheet(sheet: Any, table: pd.DataFrame, bold: Any) -> None:
    def write_text(row: int, position: int, text: str, *style: Any) -> None:
        if len(text) > MAX_XLSX_CELL_LENGTH:
            raise OutputError(f"Row {row + 1} has a text longer than an Excel cell can hold. Write a .csv instead.")
        sheet.write_string(row, position, text, *style)

    writers, columns = [], []
    for position, (name, column) in enumerate(table.items()):
        sheet.set_column(position, position, 40 if name in ("response", "reason") else max(12, len(str(name)) + 4))
        write_text(0, position, str(name), bold)
        if _is_text(column):
            column = column.astype("str")
            writers.append(write_text)
        else:
            writers.append(sheet.write_boolean if pd.api.types.is_bool_dtype(column) else sheet.write_number)
        columns.append(column.to_numpy(object, na_value=""))
    for row, values in enumerate(zip(*columns, strict=True), 1):
        for position, value in enumerate(values):
            if value != "":
                writers[position](row, position, value)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(writers) - 1)
