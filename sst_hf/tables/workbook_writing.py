"""Writing an Excel workbook, in which every answer stays text and every number is a number.

XlsxWriter makes all but the rows, since it takes them a cell at a time. No temporary file is needed, so a kill leaves
no answers elsewhere.
"""

import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd
import xlsxwriter
from xlsxwriter.utility import xl_range

from sst_hf import columns
from sst_hf.tables.fingerprints import PROPERTY, fingerprint
from sst_hf.tables.workbook_cells import Rows, strings_xml

_STRINGS = "xl/sharedStrings.xml"
_STRINGS_START = (
    b'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
    b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
)
_PLAIN_NUMBER = r"-?(?:0|[1-9][0-9]{0,10})(?:\.[0-9]{1,6})?"  # not 007, nor a long ID that Excel would show as 1E+11
_HINT = "得点は answers シートの new_score 列へ。\nType scores in new_score, on the answers sheet."
_WIDTHS = {"response": 40, "reason": 40, "criterion": 60, "item_criteria": 80, "item": 20}
_STYLES = {
    "unlocked": {"locked": False},
    "to fill": {"locked": False, "bg_color": "#FFF6CC", "border": 1, "border_color": "#D9D9D9"},
    "criteria": {"text_wrap": True, "font_size": 9},
}
_STILL_ALLOWED = dict.fromkeys(
    ["sort", "autofilter", "format_cells", "format_columns", "format_rows", "delete_rows"], True
)


def write_workbook(path: Path, tables: Mapping[str, pd.DataFrame], scale: Sequence[int]) -> None:
    """Write a sheet for each table. With a `scale`, the sheets are protected but for the cells that take a score."""
    parts, styles = _without_rows(tables, scale)
    headers = re.findall(b"<si>.*?</si>", parts.pop(_STRINGS), re.DOTALL)
    rows = Rows(first_string=len(headers))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        sheet_parts = [f"xl/worksheets/sheet{number}.xml" for number in range(1, len(tables) + 1)]
        for part, content in parts.items():
            if part not in sheet_parts:
                archive.writestr(part, content)
        for part, (name, table) in zip(sheet_parts, tables.items(), strict=True):
            extent = f'<dimension ref="{xl_range(0, 0, len(table), len(table.columns) - 1)}"/>'.encode()
            head, end, tail = re.sub(b"<dimension [^>]*>", extent, parts[part]).partition(b"</sheetData>")
            cells = [_with_numbers(column) for _, column in table.items()]
            _write_part(archive, part, head, rows.xml(cells, styles[name]), end + tail)
        _write_part(archive, _STRINGS, _STRINGS_START + b"".join(headers), strings_xml(rows.strings), b"</sst>")


def _write_part(archive: zipfile.ZipFile, name: str, head: bytes, body: Iterable[bytes], tail: bytes) -> None:
    with archive.open(name, "w") as part:
        for piece in chain([head], body, [tail]):
            part.write(piece)


def _without_rows(
    tables: Mapping[str, pd.DataFrame], scale: Sequence[int]
) -> tuple[dict[str, bytes], dict[str, list[int]]]:
    """The parts of the workbook with only its headers, and for each sheet the numbers of its columns' styles."""
    packed, formats = io.BytesIO(), {}
    book = xlsxwriter.Workbook(packed, {"in_memory": True})
    bold = book.add_format({"bold": True})
    styles = {name: book.add_format(style) for name, style in _STYLES.items()}  # once: a copy would get no number
    for name, table in tables.items():
        sheet = book.add_worksheet(name)
        typed = [one for one in columns.TYPED_SCORES if one in table] if scale and name == "answers" else []
        special = {"item_criteria": styles["criteria"]}
        special |= {one: styles["to fill" if one == columns.NEW_SCORE else "unlocked"] for one in typed}
        formats[name] = [special.get(header) for header in table.columns]
        _lay_out(sheet, table, formats[name])
        for position, header in enumerate(table.columns):
            sheet.write_string(0, position, str(header), bold)
        if scale:
            _protect(sheet, table, typed, scale)
        book.set_custom_property(PROPERTY + name, fingerprint(table), "text")
    book.close()  # which numbers the formats
    with zipfile.ZipFile(packed) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    return parts, {name: [one.xf_index if one else 0 for one in used] for name, used in formats.items()}


def _lay_out(sheet: Any, table: pd.DataFrame, formats: Sequence[Any]) -> None:
    """Set the columns' widths and formats, and keep the header in view with its filters."""
    for position, name in enumerate(table.columns):
        sheet.set_column(position, position, _WIDTHS.get(name, max(12, len(str(name)) + 4)), formats[position])
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(table), len(table.columns) - 1)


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


def _with_numbers(column: pd.Series) -> pd.Series:
    """A column kept from a user's file, with numbers for its cells if it is mostly numbers, as ages with an NA are."""
    if column.dtype != "str" or columns.is_ours(str(column.name)):
        return column
    texts = column.fillna("")
    numbers = texts.str.fullmatch(_PLAIN_NUMBER)
    codes = texts[~numbers].str.fullmatch("[0-9]+").any()  # 007 beside 100
    if codes or numbers.sum() * 2 <= (texts != "").sum():
        return column
    return texts.astype(object).mask(numbers, texts[numbers].astype(float))
