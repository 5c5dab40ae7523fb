"""Which item a header or a cell names, and what numbered questions stand for."""

import difflib
import re
from collections.abc import Iterable, Sequence

from sst_hf.errors import AmbiguousInputError
from sst_hf.instrument import Instrument, Item, fold
from sst_hf.tables.options import SKIP, STANDARD_ORDER, ReadOptions, ambiguous, flag, shown
from sst_hf.text import normalise


class ItemFinder:
    """Looks items up in text, and remembers: a study's files repeat the same few spellings."""

    def __init__(self, instrument: Instrument) -> None:
        self.instrument = instrument
        self._found: dict[tuple[str, bool], list[Item]] = {}

    def mentioned(self, text: str, by_id: bool) -> list[Item]:
        if (text, by_id) not in self._found:
            exact = self.instrument.match(text)
            self._found[text, by_id] = [exact] if exact else self.instrument.find(text, by_id=by_id)
        return self._found[text, by_id]

    def named(self, texts: Iterable[str], by_id: bool = False) -> dict[str, Item]:
        """The item of each text that has one. An example that every question repeats is looked past."""
        found = {text: self.mentioned(text, by_id) for text in dict.fromkeys(texts)}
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


def unknown_item(where: str, text: str, instrument: Instrument) -> AmbiguousInputError:
    problem = (
        f"{shown(text)} is not an item of {instrument.name}. The nearest is {instrument.nearest(text)}."
        if text.strip()
        else "This answer has no item."
    )
    advice = f"Correct it, or leave such answers out with {flag('unknown_items')} {SKIP}."
    return AmbiguousInputError(f"{where}: {problem} {advice}", "unknown_items", [SKIP])


def numbered(names: Sequence[str]) -> dict[int, int]:
    """The largest series such as Q1, Q2... among `names`: each one's position and number, ordered by number."""
    series: dict[tuple[str, str], dict[int, int]] = {}
    for position, name in enumerate(names):
        if len(name) < 200 and (parts := re.fullmatch(r"(.*?)(\d{1,6})(\D*)", normalise(name))):
            series.setdefault((parts[1], parts[3]), {})[position] = int(parts[2])
    return dict(sorted(max(series.values(), key=len, default={}).items(), key=lambda entry: entry[1]))


def order_length(instrument: Instrument, options: ReadOptions) -> int:
    return len(item_order("", instrument, options) if options.item_order else instrument.items)


def item_order(problem: str, instrument: Instrument, options: ReadOptions) -> list[Item]:
    """The items in the order in which the user says they were asked."""
    if options.item_order is None:
        start = ", ".join(item.id for item in instrument.items[:3])
        raise AmbiguousInputError(
            f"{problem}, so it does not say which item each one is. If they were asked in the standard order "
            f"({start}…), add {flag('item_order')} {STANDARD_ORDER}; if not, give it the items with commas between.",
            "item_order",
            [STANDARD_ORDER],
        )
    if options.item_order == STANDARD_ORDER:
        return list(instrument.items)
    items = [instrument.match(name) or instrument.resolve(name) for name in re.split("[,、，]", options.item_order)]
    if len(set(items)) < len(items):
        raise ambiguous("The order names an item twice.", "item_order", [STANDARD_ORDER])
    return items
