"""What the reader says, in Japanese and English. The sentences are in messages.yaml."""

from collections.abc import Iterable, Mapping, Sequence
from functools import reduce
from pathlib import Path
from typing import Any

from sst_hf.errors import AmbiguousInputError, InputError
from sst_hf.wording import Message

MESSAGES = Path(__file__).with_name("messages.yaml")
_LONGEST_SHOWN = 40


class NoAnswersError(AmbiguousInputError):
    """A table seems to hold no answers. Among other sheets or in a folder, it is left out and named."""


def say(key: str, /, **values: Any) -> Message:
    """The message `key`, with the values of its fields."""
    return Message(MESSAGES, key, values)


def fault(key: str, /, **values: Any) -> InputError:
    """The error with the message `key`."""
    return InputError(say(key, **values))


def question(
    problem: Message,
    option: str,
    choices: Sequence[str] | Mapping[str, Sequence[str]],
    kind: type[AmbiguousInputError] = AmbiguousInputError,
) -> AmbiguousInputError:
    """The error that says what is unclear and which option settles it. A mapping gives each choice's sample cells."""
    samples = {choice: cells for choice, cells in choices.items() if cells} if isinstance(choices, Mapping) else {}
    spelt_out = len(samples) == len(choices) and any(len(choice) > _LONGEST_SHOWN for choice in choices)
    values = f" ({listed(list(choices), 12)})" if choices and not spelt_out else ""
    cells = "".join(f"\n  {choice}: {listed(cells)}" for choice, cells in list(samples.items())[:12])
    message = say("question", problem=problem, flag=flag(option), choices=values, samples=cells)
    return kind(message, option, list(choices), samples)


def joined(messages: Iterable[Message | str], joint: str = "sentences") -> Message:
    """Several messages as one. `joint` is "sentences", "clauses", "list" or "lines"."""
    parts = list(messages) or [""]
    start = say("text", text=parts[0])
    return reduce(lambda first, second: say(f"joint.{joint}", first=first, second=second), parts[1:], start)


def counted(number: int, noun: str) -> Message:
    """A number with its noun, such as "3 rows"."""
    return say(f"count.{noun}", number=int(number), s="" if number == 1 else "s")


def flag(option: str) -> str:
    """An option as it is typed on the command line."""
    return "--" + option.replace("_", "-")


def shown(text: str) -> str:
    """A user's text, quoted and short enough for a message."""
    text = " ".join(text.split())
    return repr(text if len(text) <= _LONGEST_SHOWN else f"{text[:18]}…{text[-20:]}")


def listed(texts: Sequence[str], most: int = 8) -> str:
    """The first few texts, quoted, and the number of the others."""
    return ", ".join(map(shown, texts[:most])) + (f" … (+{len(texts) - most:,})" if len(texts) > most else "")
