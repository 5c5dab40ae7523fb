"""Text files as grids: values with a separator, JSON, or one after the other."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from sst_hf.tables.formats.grid import Grid, make_grid
from sst_hf.tables.formats.records import json_grid, records_grid
from sst_hf.tables.limits import MAX_CELLS, check_limit
from sst_hf.tables.messages import fault

# What Excel on Windows saves besides Unicode, by language. Any other language has Windows-1252.
_CODE_PAGES = {"": "cp932 cp1252", "und": "", "ja": "cp932", "ko": "cp949", "zh": "gb18030 cp950", "tr": "cp1254"}
_CODE_PAGES |= dict.fromkeys(["ru", "uk", "bg"], "cp1251") | dict.fromkeys(["pl", "cs", "hu", "sk", "ro"], "cp1250")
_SAMPLE_CHARACTERS, _SAMPLE_ROWS = 60_000, 20
_CSV_RESULT = re.compile(r'^(?=(?:"[\w .-]+",)*"trial_type",)', re.MULTILINE)
_JSON_RESULT = re.compile(r'^\[?\{".*\n?', re.MULTILINE)


def open_text(path: Path, data: bytes, language: str = "") -> io.TextIOWrapper:
    """The text in `data`, in Unicode or in the code page of `language`."""
    from charset_normalizer import from_bytes

    encodings = ["utf_8", "utf_16", *_CODE_PAGES.get(language, "cp1252").split()]
    # With the default threshold, answers full of symbols make valid CP932 look too messy to be text
    found = from_bytes(data, cp_isolation=encodings, threshold=math.inf).best()
    if found is None:
        raise fault("not_text", source=path.name, encodings=", ".join(encodings).upper().replace("_", "-"))
    return io.TextIOWrapper(io.BytesIO(data), "utf_8_sig" if found.encoding == "utf_8" else found.encoding, newline="")


def text_grids(path: Path, data: bytes, language: str) -> list[Grid]:
    """The table in a text file. JATOS puts many results in one file, each as CSV or as JSON."""
    check_limit(path.name, max(map(data.count, b",;\t\n")), MAX_CELLS, "cells")
    text = open_text(path, data, language)
    if path.suffix.lower() == ".txt" and b'"trial_type",' in data:
        whole = text.read()
        results = [*_CSV_RESULT.split(_JSON_RESULT.sub("", whole)), "".join(_JSON_RESULT.findall(whole))]
        return [_grid(path, io.StringIO(result, newline="")) for result in results if result.strip()]
    return [replace(_grid(path, text), ends_in_mid_line=not data.rstrip(b"\0").endswith((b"\n", b"\r")))]


def _grid(path: Path, text: TextIO) -> Grid:
    sample = text.read(_SAMPLE_CHARACTERS)
    text.seek(0)
    if "json" in path.suffix.lower() or re.match(r'[\s\[]*\{\s*"', sample):
        return json_grid(path, text.read())
    if sample.startswith("*** Header Start ***"):
        return _eprime_grid(path, text.read())
    dialect = _dialect(sample)
    if path.suffix.lower() == ".iqdat":  # Inquisit quotes nothing
        dialect["quoting"] = csv.QUOTE_NONE
    # R's write.table has a backslash before a quotation mark in a cell, and no name for its column of row names
    from_r = sample.startswith('"') and dialect["delimiter"] in " \t"
    lines = (re.sub(r'\\"(?![\t\r\n]| ")', '""', line) for line in text) if from_r else text
    grid = make_grid(path, _rows(path, lines, dialect))
    if _has_row_names(grid, quoted=sample.startswith('"')):
        grid.cells[0], grid.widths[0] = ["", *grid.cells[0, :-1]], grid.widths[1]
    return grid


def _eprime_grid(path: Path, text: str) -> Grid:
    """E-Prime's log has a header and a frame for each trial, each as lines of `name: value`."""
    frames = [dict(re.findall(r"(?m)^\s*([\w.]+): ?(.*?)\r?$", part)) for part in text.split("*** LogFrame Start")]
    run = {"ExperimentName": frames[0].get("Experiment"), "Subject": frames[0].get("Subject")}
    return records_grid(path, (run | frame for frame in frames[1:]))


def _dialect(sample: str) -> dict[str, Any]:
    """The separator that gives the largest share of rows of one width, and whether a space follows it."""
    best, dialect = (0.0, 0), dict[str, Any](delimiter=",")
    spaced = re.match(r'"[^"\n]*" "|[\w.]+( [\w.]+){2,}\r?\n[^,;\t]*$', sample)
    for separator in " " if spaced else filter(sample.__contains__, "\t,;"):
        rows = csv.reader(io.StringIO(sample, newline=""), delimiter=separator)
        top = list(islice(filter(None, rows), _SAMPLE_ROWS))
        split = [row for row in top if len(row) > 1]
        for width, count in Counter(map(len, split)).items():
            if (count / len(top), width) > best:
                first = next(row for row in split if len(row) == width)
                padded = [cell.startswith(" ") for cell in first[1:] if cell]
                best, dialect = (count / len(top), width), {"delimiter": separator}
                dialect["skipinitialspace"] = set(padded) == {True}
    return dialect


def _rows(path: Path, lines: Iterable[str], dialect: dict[str, Any]) -> Iterator[list[str]]:
    done = 0
    try:
        for row in csv.reader(lines, strict=True, **dialect):
            done += 1
            yield row
    except csv.Error as error:
        raise fault("quotation", source=path.name, row=done + 1, error=error) from error


def _has_row_names(grid: Grid, quoted: bool) -> bool:
    """Whether every row has one cell more than the header, and starts with a name of its own."""
    if len(grid.cells) < 2 or (grid.widths[1:] != grid.widths[0] + 1).any() or not any(grid.cells[1:, -1]):
        return False
    names = grid.cells[1:, 0].tolist()
    return len(set(names)) == len(names) and (quoted or (len(names) > 2 and all(map(str.isdigit, names))))
