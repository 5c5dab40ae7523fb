"""How a review file tells identical answers, and who withdrew. Stored files depend on both, so they never change."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b-\u200f\u2060\ud800-\udfff\ufe0f\ufeff]")


def answer_key(response: str) -> str:
    """What identical answers share: the text without differences in width, letter case or runs of spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", response)).lower().split())


def withdrawal_digest(participant: str, answers: Iterable[tuple[str, str]]) -> str:
    """A hash of an ID with all its items and responses. It cannot be guessed, and the ID is free for someone else."""
    given = sorted((participant, item, answer_key(response)) for item, response in answers if response.strip())
    return hashlib.sha256(json.dumps([participant, given]).encode()).hexdigest()
