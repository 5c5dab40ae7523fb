"""Opening files: text, workbooks, JSON, parquet, SPSS and zip archives all become grids."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from sst_hf.tables.formats.grid import LABEL_BREAK, Grid, cell_text, make_grid
from sst_hf.tables.formats.text import text_grids
from sst_hf.tables.limits import MAX_CELLS, MAX_FILE_BYTES, MAX_UNPACKED_BYTES, check_limit, check_unpacked
from sst_hf.tables.messages import fault

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
_TEXTS = (".csv", ".tsv", ".txt", ".dat", ".iqdat", ".json", ".jsonl", ".ndjson")
ARCHIVES = (".zip", ".jrzip")
SUFFIXES = (*_TEXTS, *WORKBOOKS, ".parquet", ".sav", ".zsav", *ARCHIVES)
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def expand(path: Path) -> list[Path]:
    """A file itself, or the files in and below a folder without hidden ones and Excel's lock files."""
    if "*" in path.name and not path.exists():  # Windows shells leave patterns to the program
        files = path.parent.glob(path.name)
    elif path.is_dir():
        files = path.rglob("*")
    else:
        return [path]
    depth = len(path.parts) - (not path.is_dir())
    return sorted(file for file in files if file.is_file() and not _is_hidden(file.parts[depth:]))


def _is_hidden(parts: tuple[str, ...]) -> bool:
    return any(part.startswith((".", "~$")) for part in parts)


def read_bytes(path: Path) -> bytes:
    """A file's content, if it is within the limit."""
    try:
        check_limit(path.name, size := path.stat().st_size, MAX_FILE_BYTES, "bytes")
        with path.open("rb") as file:
            data = file.read() if size else file.read(MAX_FILE_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise fault("cannot_read", path=path, error=error.strerror or error) from error
    check_limit(path.name, len(data), MAX_FILE_BYTES, "bytes")
    return data


def contents(path: Path) -> Iterator[tuple[Path, bytes]]:
    """A file with its bytes; or each file in a zip archive, as if the archive were a folder."""
    data = read_bytes(path)
    if path.suffix.lower() not in ARCHIVES:
        yield path, data
        return
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_unpacked(path.name, len(data), sum(member.file_size for member in archive.infolist()))
            for member in sorted(archive.infolist(), key=lambda member: member.filename):
                parts = tuple(filter(None, re.split(r"[/\\]", member.filename)))
                if not member.is_dir() and not _is_hidden(parts):
                    check_limit(member.filename, member.file_size, MAX_FILE_BYTES, "bytes")
                    yield path.joinpath(*parts), archive.read(member)
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError) as error:
        raise fault("not_readable", source=path.name, format="zip", error=error) from error


def load_grids(path: Path, sheet: str | None = None, language: str = "", data: bytes | None = None) -> list[Grid]:
    """The file's sheets, or only the one named. `language` tells which encodings its text may have."""
    data, suffix = read_bytes(path) if data is None else data, path.suffix.lower()
    # Lab software often names tab-separated text .xls, so there the content decides
    if (suffix in WORKBOOKS and suffix != ".xls") or data.startswith(_WORKBOOK_MARKS):
        from sst_hf.tables.formats.workbooks import workbook_grids

        return workbook_grids(path, data, sheet)
    if suffix == ".parquet":
        return [make_grid(path, _parquet_rows(path, data), first_row=0)]
    if suffix in (".sav", ".zsav"):
        return [make_grid(path, _spss_rows(path, data), first_row=0)]
    return text_grids(path, data, language)


def _parquet_rows(path: Path, data: bytes) -> Iterator[list[str]]:
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(pyarrow.BufferReader(data))
        about = file.metadata
        check_limit(path.name, about.num_rows * about.num_columns, MAX_CELLS, "cells")
        unpacked = sum(about.row_group(group).total_byte_size for group in range(about.num_row_groups))
        check_limit(path.name, unpacked, MAX_UNPACKED_BYTES, "unpacked")
        yield file.schema_arrow.names
        unpacked = 0
        for batch in file.iter_batches(1000):
            unpacked += batch.nbytes
            check_limit(path.name, unpacked, MAX_UNPACKED_BYTES, "unpacked")
            yield from map(list, zip(*(map(cell_text, column.to_pylist()) for column in batch.columns), strict=True))
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise fault("not_readable", source=path.name, format="parquet", error=error) from error


def _spss_rows(path: Path, data: bytes) -> Iterator[list[str]]:
    """Each variable is headed by its name and its label."""
    import pyreadstat

    try:
        _, about = pyreadstat.read_sav(io.BytesIO(data), metadataonly=True, output_format="dict")
        check_limit(path.name, (about.number_rows or 0) * about.number_columns, MAX_CELLS, "cells")
        columns, about = pyreadstat.read_sav(io.BytesIO(data), output_format="dict")
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, ValueError) as error:
        raise fault("not_readable", source=path.name, format="SPSS", error=error) from error
    yield [LABEL_BREAK.join([name, about.column_names_to_labels[name] or ""]) for name in columns]
    yield from map(list, zip(*(map(cell_text, column) for column in columns.values()), strict=True))
