"""Opening files: CSV and TSV, Excel, JSON and parquet all become grids."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from sst_hf.errors import InputError
from sst_hf.tables.formats.grid import Grid, cell_text, make_grid
from sst_hf.tables.formats.records import json_grid
from sst_hf.tables.limits import MAX_CELLS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_limit

WORKBOOKS = (".xlsx", ".xlsm", ".xls")
JSON = (".json", ".jsonl", ".ndjson")
SUFFIXES = (".csv", ".tsv", ".txt", ".parquet", *WORKBOOKS, *JSON)

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 60_000, 20


def expand(path: Path) -> list[Path]:
    """A file itself, or the data files in and below a folder without hidden ones and Excel's lock files."""
    if "*" in path.name and not path.exists():  # Windows shells leave patterns to the program
        files = path.parent.glob(path.name)
    elif path.is_dir():
        files = path.rglob("*")
    else:
        return [path]
    depth = len(path.parts) - (not path.is_dir())
    wanted = (file for file in files if file.suffix.lower() in SUFFIXES and file.is_file())
    return sorted(file for file in wanted if not any(part.startswith((".", "~$")) for part in file.parts[depth:]))


def read_bytes(path: Path) -> bytes:
    try:
        check_limit(path.name, size := path.stat().st_size, MAX_FILE_BYTES, "bytes")
        with path.open("rb") as file:
            data = file.read() if size else file.read(MAX_FILE_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    check_limit(path.name, len(data), MAX_FILE_BYTES, "bytes or more")
    return data


def open_text(path: Path, data: bytes) -> io.TextIOWrapper:
    from charset_normalizer import from_bytes

    # With the default threshold, answers full of symbols make valid CP932 look too messy to be text
    found = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp932"], threshold=math.inf).best()
    if found is None:
        raise InputError(
            f"{path.name} is not text in UTF-8, UTF-16 or CP932. Save it as CSV UTF-8 or xlsx; unpack a zip file first."
        )
    return io.TextIOWrapper(io.BytesIO(data), "utf_8_sig" if found.encoding == "utf_8" else found.encoding, newline="")


def load_grids(path: Path, sheet: str | None = None) -> list[Grid]:
    """The file's sheets, or only the one named."""
    data, suffix = read_bytes(path), path.suffix.lower()
    # Lab software often names tab-separated text .xls, so there the content decides
    if (suffix in WORKBOOKS and suffix != ".xls") or data.startswith(_WORKBOOK_MARKS):
        from sst_hf.tables.formats.workbooks import workbook_grids

        return workbook_grids(path, data, sheet)
    if suffix == ".parquet":
        return [make_grid(path, _parquet_rows(path, data), first_row=0)]
    check_limit(path.name, max(map(data.count, b",;\t\n")), MAX_CELLS, "cells")
    text = open_text(path, data)
    sample = text.read(_SAMPLE_CHARACTERS)
    text.seek(0)
    if suffix in JSON or re.match(r'[\s\[]*\{\s*"', sample):
        return [json_grid(path, text.read())]
    return [make_grid(path, _csv_rows(path, text, sample))]


def _dialect(sample: str) -> tuple[str, bool]:
    """The separator that gives the most rows of one width, and whether the header has a space after each."""
    best, dialect = (0, 0), (",", False)
    for separator in filter(sample.__contains__, "\t,;"):
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
        split = [row for row in islice(rows, _SAMPLE_ROWS) if len(row) > 1]
        for width, count in Counter(map(len, split)).items():
            if (count, width) > best:
                first = next(row for row in split if len(row) == width)
                padded = [cell.startswith(" ") for cell in first[1:] if cell]
                best, dialect = (count, width), (separator, any(padded) and all(padded))
    return dialect


def _csv_rows(path: Path, text: io.TextIOWrapper, sample: str) -> Iterator[list[str]]:
    separator, padded = _dialect(sample)
    reader = csv.reader(text, delimiter=separator, skipinitialspace=padded, strict=True)
    done = 0
    try:
        for row in reader:
            done += 1
            yield row
    except csv.Error as error:
        raise InputError(
            f"{path.name}, row {done + 1}: a quotation mark is out of place, or a cell is far too long ({error})."
        ) from error


def _parquet_rows(path: Path, data: bytes) -> Iterator[list[str]]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        about = file.metadata
        check_limit(path.name, about.num_rows * about.num_columns, MAX_CELLS, "cells")
        unpacked = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
        check_limit(path.name, unpacked, MAX_UNPACKED_BYTES, "bytes when unpacked")
        yield file.schema_arrow.names
        unpacked = 0
        for batch in file.iter_batches(1000):
            check_limit(path.name, unpacked := unpacked + batch.nbytes, MAX_UNPACKED_BYTES, "bytes or more unpacked")
            yield from map(list, zip(*(map(cell_text, column.to_pylist()) for column in batch.columns), strict=True))
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{path.name} is not a readable parquet file: {error}") from error
