"""A table's rows as the XML of a worksheet. Each distinct value is formatted once, which makes large tables quick."""

import math
import re
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from xlsxwriter.utility import xl_col_to_name

from sst_hf.errors import OutputError
from sst_hf.tables.limits import MAX_XLSX_CELL_LENGTH

_ROWS_AT_ONCE = 5_000
_ROW = "#"  # stands for the row's number in an address. Users' texts are not in the sheet, but among the strings
# XML's own signs, the characters that it cannot hold, and the start of a text that looks like the escape of one
_SPECIAL = re.compile(r"[&<>\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)")
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;"}


def _escape(found: re.Match[str]) -> str:
    return _ENTITIES.get(found[0]) or f"_x{ord(found[0]):04X}_"


def strings_xml(strings: Sequence[str]) -> Iterator[bytes]:
    """The entries of a workbook's shared strings, in pieces."""
    for start in range(0, len(strings), _ROWS_AT_ONCE):
        escaped = [_SPECIAL.sub(_escape, text) for text in strings[start : start + _ROWS_AT_ONCE]]
        yield "".join([f'<si><t xml:space="preserve">{text}</t></si>' for text in escaped]).encode()


class Rows:
    """Writes the rows of a workbook's sheets. They refer to `strings`, which are numbered from `first_string`."""

    def __init__(self, first_string: int) -> None:
        self.first_string = first_string
        self.strings: list[str] = []

    def _cell(self, value: object, start: str, styled: bool) -> str:
        if isinstance(value, bool):
            return f'{start} t="b"><v>{value:d}</v></c>'
        if isinstance(value, (int, float)) and math.isfinite(value):
            return f"{start}><v>{value}</v></c>"
        if value == "":
            return f"{start}/>" if styled else ""
        self.strings.append(str(value))
        return f'{start} t="s"><v>{self.first_string + len(self.strings) - 1}</v></c>'

    def _cells(self, position: int, column: pd.Series, style: int) -> NDArray[np.object_]:
        codes, distinct = pd.factorize(column)
        values = [*distinct.to_numpy(object).tolist(), ""]  # a missing value has the code -1
        start = f'<c r="{xl_col_to_name(position)}{_ROW}"' + (f' s="{style}"' if style else "")
        known = len(self.strings)
        cells = np.array([self._cell(value, start, bool(style)) for value in values], dtype=object)
        if max(map(len, self.strings[known:]), default=0) > MAX_XLSX_CELL_LENGTH:
            row = int((column.astype("str").str.len() > MAX_XLSX_CELL_LENGTH).argmax()) + 2
            raise OutputError(f"Row {row} has a text longer than an Excel cell can hold. Write a .csv instead.")
        return np.asarray(cells[codes])

    def xml(self, table: Sequence[pd.Series], styles: Sequence[int]) -> Iterator[bytes]:
        """The rows below the header, in pieces, given a table's columns and the number of each one's style."""
        cells = [self._cells(position, column, styles[position]) for position, column in enumerate(table)]
        for start in range(0, len(cells[0]), _ROWS_AT_ONCE):
            rows = zip(*(column[start : start + _ROWS_AT_ONCE].tolist() for column in cells), strict=True)
            lines = [f'<row r="{_ROW}">{"".join(row)}</row>' for row in rows]
            yield "".join([line.replace(_ROW, str(number)) for number, line in enumerate(lines, start + 2)]).encode()
