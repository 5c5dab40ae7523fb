"""A test's items, score scale and language. The Japanese SST is one such instrument."""

import difflib
import html
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Self

import msgspec

from sst_hf.errors import InputError
from sst_hf.text import TO_HIRAGANA, normalise

_JOINER = r"(?:[\W_一]|と|や|and|vs| x |\b(?:an?|the)\b|(?:単語|word) ?[2b])*"
# Katakana to hiragana; the long-vowel mark and every dash to a hyphen
_FOLDED = TO_HIRAGANA | dict.fromkeys(map(ord, "ー‐–—―−"), ord("-"))
_MARKUP = re.compile(r"<[^<>]*>")
_GLOSS = re.compile(r"\([^()]*\)")  # 鳥(とり)
_LONGEST_QUESTION = 5_000


def fold(text: str) -> str:
    """Text without the differences that do not change which item it names."""
    return normalise(text).translate(_FOLDED)


def _joined(first: str, second: str) -> bool:
    """Whether two neighbouring characters belong to one word, as in `Q10` or 鉄道, but not in 鳥得点 or 問鳥."""
    if first.isascii() and second.isascii():
        return first.isalnum() and second.isalnum()
    kanji = "一" <= first <= "鿿" and "一" <= second <= "鿿"
    return kanji and first not in "問目答点" and second not in "得点採回解類共評"


@dataclass(frozen=True)
class Item:
    """A word pair, or a free question, which has no `words`."""

    id: str
    words: tuple[str, ...] = ()
    question: str = ""

    @classmethod
    def pair(cls, first: str, second: str) -> Self:
        """The item that asks how two words are alike."""
        return cls(f"{first}-{second}", (first, second))

    @property
    def label(self) -> str:
        """Its wording, for a reader."""
        return " – ".join(self.words) or self.question or self.id

    @cached_property
    def _spellings(self) -> list[tuple[str, str]]:
        """How people type this item, most telling first: a text that must occur, and the whole pattern."""
        words = [fold(word) for word in self.words if fold(word)]
        orders = (words, words[::-1]) if words else ()
        question = [(fold(self.question), re.escape(fold(self.question)))] if fold(self.question) else []
        return question + [(order[0], _JOINER.join(map(re.escape, order))) for order in orders]

    def _mentions(self, typed: str, by_id: bool) -> Iterator[tuple[int, int, int]]:
        """Each place in folded text that names this item: how telling it is (lower is more), its start and end."""
        name = fold(self.id)
        anchor = "^" if name.isdigit() or len(name) == 1 else ""  # too common to count anywhere else
        spellings = self._spellings + ([(name, anchor + re.escape(name))] if by_id and name else [])
        for rank, (needed, pattern) in enumerate(spellings):
            for found in re.finditer(pattern, typed) if needed in typed else ():
                start, end = found.span()
                before, after = typed[start - 1 : start], typed[end : end + 1]
                if not (_joined(before, typed[start]) or _joined(typed[end - 1], after)):
                    yield rank, start, end


@dataclass(frozen=True)
class Instrument:
    name: str
    items: tuple[Item, ...]
    scale: tuple[int, ...]  # ascending; a blank answer gets the first
    language: str
    retired: tuple[Item, ...] = ()  # items of earlier versions: recognised in files, and left out

    @cached_property
    def by_id(self) -> dict[str, Item]:
        return {item.id: item for item in self.items}

    @property
    def is_sst(self) -> bool:
        """Whether the SST's published norms apply."""
        return self.by_id.keys() == SST.by_id.keys() and self.scale == SST.scale

    def match(self, text: str) -> Item | None:
        """The item, current or retired, that `text` spells, give or take brackets and punctuation."""
        if text in self.by_id:
            return self.by_id[text]
        typed = fold(text[:_LONGEST_QUESTION])
        for start, end, item in self._mentions(typed, by_id=True):
            if not re.search(r"[^\W_]", typed[:start] + typed[end:]):
                return item
        return None

    def find(self, text: str, *, by_id: bool = True) -> list[Item]:
        """The items that `text` mentions anywhere, such as a survey's question, which may be in HTML.

        A bare ID counts only with `by_id`, and only if no pair or question is mentioned.
        """
        typed = fold(html.unescape(_MARKUP.sub(" ", text[:_LONGEST_QUESTION])))
        mentions = self._mentions(typed, False) or self._mentions(_GLOSS.sub("", typed), False)
        return list(dict.fromkeys(item for _, _, item in mentions or (self._mentions(typed, True) if by_id else [])))

    @cached_property
    def _everything(self) -> tuple[Item, ...]:
        return self.items + self.retired

    @cached_property
    def _index(self) -> dict[int, dict[str, list[int]]]:
        """By length, the ends of the texts that a mention must contain, each with the places of its items.

        It keeps the time to look a text up from growing with the number of items.
        """
        index: dict[int, dict[str, list[int]]] = {}
        uses = Counter(word for item in self._everything for word in item.words)
        for place, item in enumerate(self._everything):
            rarer_word = min(item.words, key=uses.__getitem__, default="")
            for needed in filter(None, map(fold, [item.id, item.question, rarer_word])):
                end = needed if len(needed) < 8 else needed[-(len(needed) // 8 * 8) :]  # so that lengths are few
                index.setdefault(len(end), {}).setdefault(end, []).append(place)
        return index

    def _mentions(self, typed: str, by_id: bool) -> list[tuple[int, int, Item]]:
        """Where items are named. Of overlapping mentions, the longest and most telling stays."""
        everything, places = self._everything, set[int]()
        for length, index in self._index.items():
            for start in range(len(typed) - length + 1):
                places.update(index.get(typed[start : start + length], ()))
        items = (everything[place] for place in sorted(places))
        found = [(*mention, item) for item in items for mention in item._mentions(typed, by_id)]
        kept: list[tuple[int, int, Item]] = []
        for _, start, end, item in sorted(found, key=lambda mention: (mention[1] - mention[2], mention[0])):
            if not any(first <= start and end <= last for first, last, _ in kept):
                kept.append((start, end, item))
        return kept

    def resolve(self, text: str) -> Item:
        """The current item that `text` spells, or an error that names the nearest one."""
        item = self.match(text)
        if item is None or item.id not in self.by_id:
            raise InputError(f"{text[:80]!r} is not an item of {self.name}. The nearest is {self.nearest(text)}.")
        return item

    def nearest(self, text: str) -> str:
        """The ID of the current item that is spelled most like `text`."""
        return difflib.get_close_matches(normalise(text[:200]), list(self.by_id), n=1, cutoff=0)[0]

    def to_dict(self) -> dict[str, Any]:
        """The form that review files store."""
        return asdict(self)

    @classmethod
    def from_dict(cls, stored: dict[str, Any]) -> Self:
        """The instrument that `to_dict` stored. Anything else raises a ValueError that names the field."""
        return msgspec.convert(stored, cls)


def _pairs(listed: str) -> tuple[Item, ...]:
    return tuple(Item.pair(*pair.split("-")) for pair in listed.split())


SST = Instrument(
    name="the Japanese SST",
    items=_pairs(
        "鳥-飛行機 剣-拳銃 みかん-ボール 太陽-電球 紙-葉っぱ 山頂-針 道-川 愛-薬物 山-障害物 輪っか-ネックレス "
        "なぞなぞ-迷宮 時間-川 会社-木 酒場-教会 理論-建物 ダイヤモンド-雪片 記憶-牢獄 結婚-合金 思考-網 美術館-墓"
    ),
    scale=(0, 1, 2),
    language="ja",
    retired=_pairs("孤独-砂漠 鍵-答え 学位-橋 若者-鳥"),
)
