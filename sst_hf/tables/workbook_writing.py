"""Writing an Excel workbook, in which every answer stays text and every number is a number."""

import io
import tempfile
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter
from xlsxwriter.exceptions import FileCreateError
from xlsxwriter.utility import xl_range

from sst_hf import columns
from sst_hf.errors import OutputError
from sst_hf.tables.fingerprints import PROPERTY, fingerprint
from sst_hf.tables.limits import MAX_XLSX_CELL_LENGTH

IN_MEMORY_CELLS = 2_000_000  # up to here no temporary file is needed, so a kill leaves no answers behind
_PLAIN_NUMBER = r"-?(?:0|[1-9][0-9]{0,10})(?:\.[0-9]{1,6})?"  # not 007, nor a long ID that Excel would show as 1E+11
_HINT = "得点は answers シートの new_score 列へ。\nType scores in new_score, on the answers sheet."
_WIDTHS = {"response": 40, "reason": 40, "criterion": 60, "item_criteria": 80, "item": 20}
_STILL_ALLOWED = dict.fromkeys(
    ["sort", "autofilter", "format_cells", "format_columns", "format_rows", "delete_rows"], True
)


def write_workbook(path: Path, tables: Mapping[str, pd.DataFrame], scale: Sequence[int], scratch_prefix: str) -> None:
    """Write a sheet for each table. With a `scale`, the sheets are protected but for the cells that take a score."""
    packed = io.BytesIO()
    with ExitStack() as cleanup:
        options: dict[str, Any] = {"in_memory": True}
        if sum(table.size for table in tables.values()) > IN_MEMORY_CELLS:
            scratch = tempfile.TemporaryDirectory(prefix=scratch_prefix, ignore_cleanup_errors=True)
            options = {"constant_memory": True, "tmpdir": cleanup.enter_context(scratch)}
        book = xlsxwriter.Workbook(packed, options | {"nan_inf_to_errors": True})
        for name, table in tables.items():
            sheet = book.add_worksheet(name)
            typed = [one for one in columns.TYPED_SCORES if one in table] if scale and name == "answers" else []
            styles = _lay_out(book, sheet, table, typed)
            _write_cells(sheet, table, book.add_format({"bold": True}), styles)
            if scale:
                _protect(sheet, table, typed, scale)
            book.set_custom_property(PROPERTY + name, fingerprint(table), "text")
        try:
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None  # the OSError inside, which `replacing_files` explains
    path.write_bytes(packed.getbuffer())


def _lay_out(book: Any, sheet: Any, table: pd.DataFrame, typed: list[str]) -> dict[int, Any]:
    """Set the columns' widths and formats. Returns the formats of the `typed` ones, by position."""
    formats = {}
    styles: dict[str, dict[str, Any]] = {name: {"locked": False} for name in typed}
    styles["item_criteria"] = {"text_wrap": True, "font_size": 9}
    if columns.NEW_SCORE in typed:
        styles[columns.NEW_SCORE] = {"locked": False, "bg_color": "#FFF6CC", "border": 1, "border_color": "#D9D9D9"}
    for position, name in enumerate(table.columns):
        width = _WIDTHS.get(name, max(12, len(str(name)) + 4))
        formats[position] = book.add_format(styles[name]) if name in styles else None
        sheet.set_column(position, position, width, formats[position])
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)
    return {position: formats[position] for position, name in enumerate(table.columns) if name in typed}


def _protect(sheet: Any, table: pd.DataFrame, typed: list[str], scale: Sequence[int]) -> None:
    """Without a password. Excel sorts only cells that may be edited, so there a validation refuses typing instead."""
    sheet.protect(options=_STILL_ALLOWED)
    if table.empty:
        return
    sheet.unprotect_range(xl_range(0, 0, len(table), len(table.columns) - 1))
    scores = {"validate": "list", "source": list(scale), "error_message": " / ".join(map(str, scale))[:255]}
    nothing = {"validate": "custom", "value": "=FALSE", "ignore_blank": False, "error_message": _HINT}
    for position, name in enumerate(table.columns):
        sheet.data_validation(1, position, len(table), position, dict(scores if name in typed else nothing))


def _write_cells(sheet: Any, table: pd.DataFrame, bold: Any, unlocked: Mapping[int, Any]) -> None:
    def write_text(row: int, position: int, text: str, *style: Any) -> None:
        if len(text) > MAX_XLSX_CELL_LENGTH:
            raise OutputError(f"Row {row + 1} has a text longer than an Excel cell can hold. Write a .csv instead.")
        sheet.write_string(row, position, text, *style)

    def write_any(row: int, position: int, value: object) -> None:
        if isinstance(value, float):
            sheet.write_number(row, position, value)
        else:
            write_text(row, position, str(value))

    writers: list[Callable[..., Any]] = []
    cells = []
    for position, (name, column) in enumerate(table.items()):
        write_text(0, position, str(name), bold)
        if pd.api.types.is_numeric_dtype(column):  # booleans count as numbers
            writers.append(sheet.write_boolean if pd.api.types.is_bool_dtype(column) else sheet.write_number)
        else:
            column = column if columns.is_ours(str(name)) else _with_numbers(column)
            writers.append(write_any)
        cells.append(column.to_numpy(object, na_value=""))
    for row, values in enumerate(zip(*cells, strict=True), 1):
        for position, value in enumerate(values):
            if value != "":
                writers[position](row, position, value)
            elif position in unlocked:
                sheet.write_blank(row, position, None, unlocked[position])


def _with_numbers(column: pd.Series) -> pd.Series:
    """A column kept from a user's file, with numbers for its cells if it is mostly numbers, as ages with an NA are."""
    if column.dtype != "str":
        return column
    texts = column.fillna("")
    numbers = texts.str.fullmatch(_PLAIN_NUMBER)
    codes = texts[~numbers].str.fullmatch("[0-9]+").any()  # 007 beside 100
    if codes or numbers.sum() * 2 <= (texts != "").sum():
        return column
    return texts.astype(object).mask(numbers, texts[numbers].astype(float))
