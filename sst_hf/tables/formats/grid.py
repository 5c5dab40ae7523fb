"""A sheet as a rectangle of text, whatever file it came from."""

import datetime
import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, compress, islice
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.tables.limits import MAX_CELLS, MAX_COLUMNS, check_limit

Texts = NDArray[np.object_]
Mask = NDArray[np.bool_]
Numbers = NDArray[np.intp]

LABEL_BREAK = "\x1f"  # in a header cell, between a column's name and its label
_BATCH_ROWS = 500


@dataclass(frozen=True)
class Grid:
    path: Path
    sheet: str  # empty unless the file has several
    cells: Texts  # rows by columns; empty rows are gone
    rows: Numbers  # each row's number as a spreadsheet shows it
    widths: Numbers  # how many cells each row had before padding
    ends_in_mid_line: bool = False  # a text file without a final line break, which may have been cut off

    @property
    def source(self) -> str:
        return f"{self.path.name} [{self.sheet}]" if self.sheet else self.path.name


def make_grid(path: Path, rows: Iterable[Sequence[str]], sheet: str = "", first_row: int = 1) -> Grid:
    """Gather rows of any lengths. Equal texts of a batch share one object, which keeps large files small."""
    # Arrays, because the garbage collector would walk through long lists again and again
    flat, numbers, widths = [as_texts([])], [np.empty(0, np.intp)], [np.empty(0, np.intp)]
    remaining, height, width = iter(rows), 0, 0
    while batch := list(islice(remaining, _BATCH_ROWS)):
        is_filled = list(map(bool, map(str.strip, map("".join, batch))))
        filled = list(compress(batch, is_filled))
        numbers.append(np.flatnonzero(is_filled) + first_row)
        widths.append(np.array(list(map(len, filled)), dtype=np.intp))
        first_row, height, width = first_row + len(batch), height + len(filled), widths[-1].max(initial=width)
        check_limit(path.name, width, MAX_COLUMNS, "columns")
        check_limit(path.name, height * width, MAX_CELLS, "cells")
        texts = list(chain.from_iterable(filled))
        shared: dict[str, str] = {}
        flat.append(as_texts(list(map(shared.setdefault, texts, texts))))
    cells, lengths = np.full((height, width), "", dtype=object), np.concatenate(widths)
    cells[np.arange(width) < lengths[:, None]] = np.concatenate(flat)
    return Grid(path, sheet, cells, np.concatenate(numbers), lengths)


def cell_text(value: Any) -> str:
    """A typed cell as its owner sees it: the number 7.0 is `7`."""
    if isinstance(value, str):
        return value
    if value is None or value != value:  # NaN
        return ""
    if isinstance(value, float):
        return str(int(value)) if value.is_integer() and abs(value) < 1e16 else repr(value)
    if isinstance(value, dict | list):
        return json.dumps(value, ensure_ascii=False, default=str)
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds")
    return str(value)


def as_texts(values: Sequence[str]) -> Texts:
    """A list of texts as an array."""
    return np.fromiter(values, dtype=object, count=len(values))


def each(function: Callable[[str], Any], column: Texts, dtype: type = object) -> NDArray[Any]:
    """`function` of every cell, called once per distinct text."""
    texts = column.tolist()
    results = {text: function(text) for text in set(texts)}
    return np.fromiter(map(results.__getitem__, texts), dtype=dtype, count=len(texts))


def codes(*keys: Texts | Numbers | pd.Series) -> Numbers:
    """One number for each different combination of the keys, in order of appearance."""
    combined = pd.factorize(keys[0])[0]
    for key in keys[1:]:
        numbers, distinct = pd.factorize(key)
        combined = pd.factorize(combined * len(distinct) + numbers)[0]
    return np.asarray(combined)


def blank(column: Texts) -> Mask:
    """Which cells are empty or only white space."""
    return ~np.fromiter(map(bool, map(str.strip, column.tolist())), dtype=bool, count=len(column))
