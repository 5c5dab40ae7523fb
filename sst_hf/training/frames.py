"""Made-up answers of every form, from model-written sentence frames that are filled with short written examples."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from sst_hf.instrument import SST
from sst_hf.text.language import PAIR_MARKS
from sst_hf.text.mecab import morphemes
from sst_hf.training.examples import ANY_PAIR, with_pair, written_file
from sst_hf.wording import load_yaml

FOLDER = Path(__file__).parent.parent / "data" / "forms"
FILLINGS = {"ja": 4, "en": 90}  # of each frame, for each pair
ALIAS_SHARE = 0.4
PLAIN_KINDS = ["paraphrase", "other", "unlisted", "one_word", "untrue", "weak"]  # mostly a bare phrase

Slots = dict[str, list[str]]
_SLOT = re.compile(r"\{([A-Z]+)(2?)\}")


class FilledFrame(NamedTuple):
    item: str
    text: str  # with `PAIR_MARKS` for the pair's words
    form: str


def _phrases(examples: pd.DataFrame, pair: tuple[str, ...]) -> Slots:
    """One pair's short written examples, under the names of the slots that they can fill."""
    slots: Slots = {name: [] for name in "VNZMU"}
    for text, label in zip(examples["response"], examples["label"], strict=True):
        if len(text) <= 12 and not re.search("|".join([*pair, "どちら", "どっち", "両", "、"]), text):
            first, *rest = morphemes(text)
            last = rest[-1] if rest else first
            if len(rest) > 1 and rest[0].subpart == "格助詞":
                slots["U"].append(first.surface + rest[0].surface)
            if last.part == "名詞":
                slots["N" if label else "M"].append(text)
            elif last.form[:2] in ("終止", "連体") and last.lemma not in ("だ", "です", "ます"):
                slots["V" if label else "Z"].append(text)
    return slots


def _chains(phrases: list[Slots], chance: random.Random) -> list[str]:
    """Chains of nouns that start with the same character or sounds, as in clang associations."""
    alike = defaultdict(set)
    for text in {text for own in phrases for text in own["N"] + own["M"]}:
        for word in morphemes(text):
            if word.part == "名詞" and len(word.surface) > 1:
                alike[word.surface[0]].add(word.surface)
                alike[word.reading[:2]].add(word.surface)
    groups = sorted(sorted(words) for words in alike.values() if len(words) >= 5)
    return [chance.choice("  、").join(chance.sample(words, size)) for words in groups for size in (3, 4, 5)]


def _filled(frame: str, slots: Slots, chance: random.Random) -> str:
    chosen: dict[str, str] = {}

    def fill(slot: re.Match[str]) -> str:
        entry = chance.choice(slots[slot[1]])
        return entry if slot[1] in ("K", "A", "BUT") else chosen.setdefault(slot[0], entry)

    return _SLOT.sub(fill, frame)


def filled_frames(code: str) -> Iterator[FilledFrame]:
    """The frames of the language with this code, filled for each of the SST's pairs, or in English for any pair."""
    stored, chance = load_yaml(FOLDER / f"{code}.yaml"), random.Random(0)
    slots = {name: entries.split("|") for name, entries in stored["slots"].items()}
    frames = [(form, frame) for form, lines in stored["frames"].items() for line in lines for frame in line.split("|")]
    phrases = {ANY_PAIR: slots}
    if code == SST.language:
        plain = written_file().query("kind in @PLAIN_KINDS")
        phrases = {item.id: _phrases(plain[plain["item"] == item.id], item.words) for item in SST.items}
        slots["K"] = [text for own in phrases.values() for text in own["V"] + own["N"] if len(text) <= 5]
        slots["C"] = _chains(list(phrases.values()), chance)
    for item, own in phrases.items():
        aliases = stored.get("aliases", {}).get(item)
        for form, frame in frames * FILLINGS[code]:
            names = list(PAIR_MARKS)
            for side in (0, 1) if aliases else ():
                if chance.random() < ALIAS_SHARE:
                    names[side] = chance.choice(aliases[side].split("|"))
            chance.shuffle(names)
            yield FilledFrame(item, with_pair(_filled(frame, slots | own, chance), names), form)
