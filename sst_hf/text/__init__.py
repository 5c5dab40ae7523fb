"""Normalising and analysing text."""

import re
import unicodedata

MAX_ANSWER_LENGTH = 2000
TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}  # for `str.translate`

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b-\u200f\u2060\ud800-\udfff\ufe0f\ufeff]")


def normalise(text: str) -> str:
    """Fold width, letter case, decomposed characters and runs of white space, and drop invisible characters."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", text)).lower().split())
