"""What survey and experiment programs add to a table. tools.yaml describes each program."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from sst_hf.wording import load_yaml


@dataclass(frozen=True)
class Tool:
    """A program's export. Columns are patterns for names in lower case, without spaces and punctuation.

    A mapping from columns to patterns for their cells picks rows.
    """

    name: str = ""
    marks: Sequence[str] = ()  # any one of these sets of names, with spaces between, gives the program away
    trials: bool = False  # a row is an event, and many hold no answer
    ids: Sequence[str] = ()  # the participant's ID, the best first
    counter: str = ""  # the program's own ID, which counts only if no question asks for one
    own: str = ""  # bookkeeping: neither an ID nor an answer
    answers: str = ""  # where typed text goes
    not_real: Mapping[str, str] = field(default_factory=dict)  # previews, tests and spam
    unfinished: Mapping[str, str] = field(default_factory=dict)
    typed: Mapping[str, str] = field(default_factory=dict)  # the trials in which people type
    starts: Mapping[str, str] = field(default_factory=dict)  # the first row of a run
    seconds: Mapping[str, float] = field(default_factory=dict)  # how long a row took, and the unit in seconds
    span: Sequence[str] = ()  # when a row was begun, and when it was sent
    keeps_return: bool = False  # the key that ends an answer is saved with it


NO_TOOL, OURS = Tool(), Tool("sst-hf")


@cache
def tools() -> list[Tool]:
    """Every described program."""
    return [Tool(name, **described) for name, described in load_yaml(Path(__file__).with_name("tools.yaml")).items()]


def recognise(keys: Collection[str]) -> Tool:
    """The program that writes columns of these names, or NO_TOOL."""
    found = (tool for tool in tools() for mark in tool.marks if all(key in keys for key in mark.split()))
    return next(found, NO_TOOL)
