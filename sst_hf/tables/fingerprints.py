"""Telling whether someone has worked in a file that we wrote, so that their work is not overwritten.

A workbook holds a checksum of each sheet among its properties. The sums do not change when it is only sorted, or saved
again by Excel or LibreOffice.
"""

import re
import zipfile
import zlib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.tables.formats.exports import read_sheets

PROPERTY = "sst-hf "  # and the sheet's name
_UNSTABLE = re.compile(r"_x[0-9a-f]{4}_|[\s\x00-\x1f\ufffe\uffff]")  # what programs escape or drop when they save
_ELSEWHERE = "…"  # stands for notes, charts, a sheet of formulas only, or a file that cannot be read
_SHEETS_OF_FORMAT_1 = {"answers", "totals", "decisions", "about"}


def _plain(value: object) -> str:
    """A cell's value, the same in any program's copy."""
    text = str(value).lower()
    if text[:1].isalpha() and text[0] not in "tfin":  # not true, false, inf or nan. A failed `float` is slow
        return _UNSTABLE.sub("", text)
    try:
        return repr(round(float({"true": "1", "false": "0"}.get(text, text)), 6) + 0)
    except ValueError:
        return _UNSTABLE.sub("", text)


def row_sums(table: pd.DataFrame) -> NDArray[np.uint64]:
    """Per row, a checksum of its filled cells with their columns' names."""
    sums = np.zeros(len(table), dtype=np.uint64)
    for name, column in table.items():
        codes, values = pd.factorize(column)
        start, cells = zlib.crc32(_plain(name).encode()), map(_plain, values.tolist())
        checks = [zlib.crc32(cell.encode(errors="replace"), start) if cell else 0 for cell in cells]
        sums += np.array([*checks, 0], dtype=np.uint64)[codes]  # a missing value has the code -1
    return sums


def fingerprint(table: pd.DataFrame) -> str:
    """A checksum of a table's rows, in whatever order."""
    return f"{int((row_sums(table) ** 2).sum()):x}"


def _has_typed_scores(sheet: pd.DataFrame) -> bool:
    """Whether a table of answers has scores that its other columns do not account for."""
    sheet = sheet.loc[:, ~sheet.columns.duplicated()]
    if columns.NEW_SCORE in sheet and (sheet[columns.NEW_SCORE].str.strip() != "").any():
        return True
    if {"score", "person_score", "model_score", "scored_by"} <= {*sheet}:
        decided = sheet["person_score"] != ""
        expected = sheet["person_score"].where(decided, sheet["model_score"])
        return bool((sheet["score"] != expected).any() or (decided != (sheet["scored_by"] == "person")).any())
    if {"score", "confidence"} <= {*sheet}:
        return any(
            f"p{score}" not in sheet or (rows[f"p{score}"] != rows["confidence"]).any()
            for score, rows in sheet.groupby("score")
        )
    return False


def _edited(sheets: Mapping[str, pd.DataFrame], archive: zipfile.ZipFile) -> set[str]:
    parts = archive.namelist()
    properties = archive.read("docProps/custom.xml").decode() if "docProps/custom.xml" in parts else ""
    stored = dict(re.findall(rf'name="{PROPERTY}(\w+)"[^>]*>\s*<[^>]*>(\w+)<', properties))
    if stored:
        edited = {name for name, sheet in sheets.items() if fingerprint(sheet) not in stored.values()}
    elif "answers" in sheets and {"item", "response", "confidence"} <= {*sheets["answers"]}:
        edited = {name for name, sheet in sheets.items() if name not in _SHEETS_OF_FORMAT_1 or _has_typed_scores(sheet)}
    else:
        edited = set(sheets)
    unread = sum(bool(re.fullmatch(r"xl/worksheets/[^/]+\.xml", part)) for part in parts) > len(sheets)
    if unread or any(re.match(r"xl/(comments|threadedComments|charts|media)", part) for part in parts):
        edited.add(_ELSEWHERE)
    return edited


def edited_among(sheets: Mapping[str, pd.DataFrame], path: Path) -> set[str]:
    """`edited_sheets`, of a file whose sheets have been read."""
    if path.suffix.lower() == ".xlsx" and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            return _edited(sheets, archive)
    return {name for name, sheet in sheets.items() if _has_typed_scores(sheet)}


@lru_cache(maxsize=1)
def _edited_sheets(path: Path, *version: int) -> frozenset[str]:
    try:
        if path.suffix.lower() == ".csv":
            with path.open("rb") as file:
                if columns.NEW_SCORE.encode() not in file.readline(100_000):
                    return frozenset()
        return frozenset(edited_among(read_sheets(path), path))
    except (InputError, OSError, zipfile.BadZipFile):
        return frozenset([_ELSEWHERE])


def edited_sheets(path: Path) -> frozenset[str]:
    """The sheets of a workbook, or of a study's CSV export, that are not as we wrote them. No file has none."""
    if not path.is_file() or not path.stat().st_size:
        return frozenset()
    return _edited_sheets(path, path.stat().st_mtime_ns, path.stat().st_size, path.stat().st_ino)
