"""What the studies layer says, in both languages."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from sst_hf.wording import Message

WORDING = Path(__file__).with_name("wording.yaml")
MOST_NAMED = 10


def say(key: str, /, **values: Any) -> Message:
    """The sentence `key` of `wording.yaml`, with the values of its fields."""
    return Message(WORDING, key, values)


def some(values: Sequence[object]) -> str:
    """The first few values, with commas between."""
    return ", ".join(map(str, values[:MOST_NAMED])) + ("…" if len(values) > MOST_NAMED else "")
