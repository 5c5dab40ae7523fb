"""What a column's name or a cell's text suggests, in Japanese or English. The patterns are in headers.yaml."""

import re
from functools import cache, lru_cache
from pathlib import Path

from sst_hf.text import normalise
from sst_hf.wording import load_yaml

PATTERNS = Path(__file__).with_name("headers.yaml")
CERTAIN_IDS = ("plain", "inside", "asked")  # other tiers, such as "ID" or "No.", may number rows or items instead


@cache
def tiers(role: str) -> dict[str, re.Pattern[str]]:
    """The role's tiers with their patterns, the most certain first."""
    data = load_yaml(PATTERNS)
    return {
        name: re.compile(re.sub(r"<(\w+)>", lambda found: data["fragments"][found[1]], entry["pattern"]))
        for name, entry in data["roles"][role].items()
    }


@cache
def pattern(kind: str) -> re.Pattern[str]:
    """The pattern for one kind of text."""
    return re.compile(load_yaml(PATTERNS)["texts"][kind]["pattern"])


@lru_cache(maxsize=20_000)
def key(name: str) -> str:
    """A name in lower case, without spaces and punctuation unless it has nothing else."""
    return re.sub(r"[\W_]", "", normalise(name)) or name.strip()


@lru_cache(maxsize=50_000)
def tier(role: str, name: str) -> str | None:
    """The tier in which a column of this name has `role`, if it has."""
    if len(name) > 200 or (role == "participant" and (tier("private", name) or is_a("about_a_question", name))):
        return None
    name = pattern("word_with_id").sub("x", normalise(name))
    keys = {key(name), key(re.sub(r"\(.*\)|\[.*\]|^(q|問|設問)?\d+[.:、 ]", "", name))}
    return next((found for found, regex in tiers(role).items() if any(map(regex.fullmatch, keys))), None)


def names_an_id(name: str) -> bool:
    """Whether a name is plainly that of a participant's ID, and not of any number or name."""
    return tier("participant", name) in (*CERTAIN_IDS, "bare")


def is_a(kind: str, text: str) -> bool:
    """Whether a text is of one of the kinds under `texts` in headers.yaml."""
    return bool(pattern(kind).fullmatch(normalise(text[:300])))


def is_nothing(text: str) -> bool:
    """Whether a cell is empty, or some program's way to write "no value". In lower case, "none" is a word."""
    return not text.strip() or (len(text) < 12 and (text == "None" or is_a("missing", text)))


def is_figure(text: str) -> bool:
    """Whether a cell is a number, a date, a truth value or nothing."""
    return is_nothing(text) or is_a("figure", text)


def is_wording(text: str) -> bool:
    """Whether a cell could be something that a person wrote: no figure, and no name of a key or button."""
    return not (is_figure(text) or is_a("key_press", text))
