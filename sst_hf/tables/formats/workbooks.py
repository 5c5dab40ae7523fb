"""Excel and OpenDocument workbooks as grids."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, CellError, SheetTypeEnum

from sst_hf.tables.formats.grid import Grid, cell_text, make_grid
from sst_hf.tables.formats.padding import Formats, column_number, padded_cells
from sst_hf.tables.limits import MAX_CELLS, check_limit, check_unpacked
from sst_hf.tables.messages import fault, question, say

_FILLED_CELL = re.compile(rb' r="([A-Z]{1,3})(\d{1,9})"[^>/]{0,100}>')
_DAMAGE = (zipfile.BadZipFile, zlib.error, ParseError, EOFError, KeyError, RuntimeError, ValueError, OSError)


def workbook_grids(path: Path, data: bytes, sheet: str | None) -> list[Grid]:
    """Every sheet of the workbook in `data`, or only the one named."""
    try:
        padded = {}
        if data.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                _check_size(path, archive, len(data))
                padded = padded_cells(archive)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        names = [about.name for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
        if not names:
            raise fault("empty", source=path.name)
        if sheet is not None and sheet not in names:
            raise question(say("no_sheet", source=path.name, sheet=sheet), "sheet", names)
        return [
            make_grid(
                path,
                _rows(book.get_sheet_by_name(name, load_merged_cells=False), padded.get(name, {})),
                name if names[1:] else "",
            )
            for name in names
            if sheet in (None, name)
        ]
    except (CalamineError, *_DAMAGE) as error:
        raise fault("not_workbook", source=path.name, error=error) from error


def _rows(sheet: CalamineSheet, padded: Formats) -> Iterator[list[str]]:
    if sheet.start is not None:
        left = sheet.start[1]  # calamine yields every row from the top, but no empty columns at the left
        rows: Iterator[list[Any]] = sheet.iter_rows(preserve_errors=True)
        for number, row in enumerate(rows):
            texts = [
                cell if isinstance(cell, str) else cell.value if isinstance(cell, CellError) else cell_text(cell)
                for cell in row
            ]
            for column, template in padded.get(number, {}).items():
                if 0 <= (at := column - left) < len(row) and not isinstance(row[at], str) and texts[at].isdigit():
                    texts[at] = template.format(int(texts[at]))
            yield texts


def _check_size(path: Path, archive: zipfile.ZipFile, packed: int) -> None:
    """Calamine allocates the whole rectangle up to a sheet's farthest cell, so that is measured first."""
    members = archive.infolist()
    check_unpacked(path.name, packed, sum(member.file_size for member in members))
    for member in (member for member in members if "worksheets/" in member.filename):
        height, width, tail = 0, 0, b""
        with archive.open(member) as xml:
            while block := xml.read(1 << 20):
                if found := _FILLED_CELL.findall(tail + block):
                    letters, numbers = zip(*found, strict=True)
                    height = max(height, *map(int, set(numbers)))
                    width = max(width, *map(column_number, set(letters)))
                    check_limit(path.name, height * width, MAX_CELLS, "extent")
                tail = block[-128:]
