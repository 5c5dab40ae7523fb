"""The scoring key in the authors' guide, a Word file. It alone covers the four pairs that the test dropped."""

import re
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

import pandas as pd

from sst_hf import columns
from sst_hf.corpus import source
from sst_hf.errors import InputError
from sst_hf.instrument import SST

_WORD = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_KEY_LINE = re.compile(r"([12])\s*pts?\s*[=＝](.*)")
_ASIDE = re.compile(r"（[^）]*）")


def _paragraphs() -> list[str]:
    path = source.fetch("guide")
    try:
        with ZipFile(path) as archive:
            document = ElementTree.fromstring(archive.read("word/document.xml"))
    except (BadZipFile, KeyError, ElementTree.ParseError) as error:
        raise InputError(f"{path} is not the authors' scoring guide: {error}") from error
    return ["".join(run.text or "" for run in paragraph.iter(f"{_WORD}t")) for paragraph in document.iter(f"{_WORD}p")]


def load_key() -> pd.DataFrame:
    """`item`, `criterion` and `points` for all 24 pairs. Each of a line's alternatives (a/b, c) is a criterion."""
    lines: dict[tuple[str, int], str] = {}
    item = None
    for paragraph in _paragraphs():
        text = _ASIDE.sub("", paragraph).strip()
        line = _KEY_LINE.match(text)
        if item and line:
            lines.setdefault((item.id, int(line[1])), line[2])  # the English original's key follows the authors' own
        else:
            item = SST.match(text) or item
    rows = [
        (item_id, criterion.strip(), points)
        for (item_id, points), listed in lines.items()
        for criterion in re.split(r"[,;/]", listed)
        if criterion.strip()
    ]
    return pd.DataFrame(rows, columns=columns.RUBRIC).drop_duplicates(ignore_index=True)
