"""Which item a header or a cell names, and series of numbered names."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from sst_hf.instrument import Instrument, Item, fold
from sst_hf.tables.messages import joined, say, shown
from sst_hf.text import normalise
from sst_hf.wording import Message


class ItemFinder:
    """Looks items up in text, and remembers: a study's files repeat the same few spellings."""

    def __init__(self, instrument: Instrument) -> None:
        self.instrument = instrument
        self._found: dict[tuple[str, bool], list[Item]] = {}

    def _mentioned(self, text: str, by_id: bool) -> list[Item]:
        if (text, by_id) not in self._found:
            exact = self.instrument.match(text)
            self._found[text, by_id] = [exact] if exact else self.instrument.find(text, by_id=by_id)
        return self._found[text, by_id]

    def named(self, texts: Iterable[str], by_id: bool = False) -> dict[str, Item]:
        """The item of each text that has one. An example that every question repeats is looked past."""
        found = {text: self._mentioned(text, by_id) for text in dict.fromkeys(texts)}
        several = [set(items) for items in found.values() if len(items) > 1]
        examples = set.intersection(*several) if len(several) > 1 else set()
        own = {text: set(items) - examples if len(items) > 1 else set(items) for text, items in found.items()}
        return {text: items.pop() for text, items in own.items() if len(items) == 1}


def is_misspelling(text: str, item: Item) -> bool:
    """Whether a text that names no item looks like an attempt at this pair."""
    if not item.words:
        return False
    typed, spelling = (re.sub(r"[\W_]|と", "", fold(name)) for name in (text[:300], "".join(item.words)))
    windows = {typed[start : start + len(spelling)] for start in range(max(1, len(typed) - len(spelling) + 1))}
    return len(spelling) > 2 and bool(difflib.get_close_matches(spelling, windows, n=1, cutoff=0.65))


def not_an_item(where: Message, text: str, instrument: Instrument) -> Message:
    """What to say about a text that names no item. The nearest item is offered only if it is really close."""
    if not text.strip():
        return say("no_item", where=where)
    nearest = instrument.by_id[instrument.nearest(text)]
    close = is_misspelling(text, nearest) or difflib.get_close_matches(fold(text), [fold(nearest.id)], cutoff=0.8)
    problem = say("unknown_item", where=where, text=shown(text), test=instrument.name)
    return joined([problem, say("nearest", item=nearest.id) if close else say("another_test")])


def series(names: Sequence[str]) -> dict[str, dict[int, int]]:
    """Names that differ in one number, as Q1 and Q2 do, or not at all.

    Returns each series under its name without the number, with its members' places and numbers in order of number.
    """
    found: dict[str, dict[int, int]] = {}
    texts = [normalise(name) if len(name) < 200 else "" for name in names]
    repeated = {text for text, count in Counter(texts).items() if count > 1 and text}
    for place, text in enumerate(texts):
        if text in repeated:
            found.setdefault(text, {})[place] = place
        for number in () if text in repeated else re.finditer(r"\d{1,6}", text):
            found.setdefault(f"{text[: number.start()]}#{text[number.end() :]}", {})[place] = int(number[0])
    return {stem: dict(sorted(members.items(), key=lambda member: member[1])) for stem, members in found.items()}
