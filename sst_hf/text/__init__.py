"""Normalising and analysing text."""

import re
import unicodedata
from collections.abc import Iterable

MAX_ANSWER_LENGTH = 2000
TO_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}  # for `str.translate`

_INVISIBLE = re.compile("[\x01-\x08\x0e-\x1b\x7f\u200b-\u200f\u2060\ud800-\udfff\ufe0f\ufeff]")


def normalise_all(texts: Iterable[str]) -> list[str]:
    """Each text as `normalise` gives it."""
    parts = [text.replace("\0", "") for text in texts]
    visible = _INVISIBLE.sub("", "\0".join(parts)).split("\0") if parts else []
    return [" ".join(unicodedata.normalize("NFKC", text).lower().split()) for text in visible]


def normalise(text: str) -> str:
    """Fold width, letter case, decomposed characters and runs of white space, and drop invisible characters."""
    return normalise_all([text])[0]
