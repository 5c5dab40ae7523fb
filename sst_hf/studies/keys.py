"""How a review file tells identical answers and IDs. Stored files depend on these, so they never change."""

import re
import unicodedata

_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f\u200b-\u200f\u2060\ud800-\udfff\ufe0f\ufeff]")


def answer_key(response: str) -> str:
    """What identical answers share: the text without differences in width, letter case or runs of spaces."""
    return " ".join(unicodedata.normalize("NFKC", _INVISIBLE.sub("", response)).lower().split())


def id_key(given_id: str) -> str:
    """What two spellings of one ID share, such as `F002` and `Ｆ００２`."""
    return unicodedata.normalize("NFKC", given_id).strip()


def loose_id_key(given_id: str) -> str:
    """What IDs share that may be one, such as `P-007` and `p7`, or `007` and `7.0`."""
    text = re.sub(r"^(\d+)\.0+$", r"\1", answer_key(given_id))
    return " ".join(part.lstrip("0") or "0" for part in re.findall(r"\d+|[^\W\d_]+", text)) or text
