"""What the form reader learns from: model-written examples by their kind, and sentence frames filled with them."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pandas as pd
import yaml

from sst_hf.instrument import SST
from sst_hf.models.lexical.forms import FORMS
from sst_hf.text.language import PAIR_MARKS, Language
from sst_hf.text.mecab import morphemes
from sst_hf.training.examples import ANY_PAIR, FORM_OF_KIND, written_file

FOLDER = Path(__file__).parents[2] / "data" / "forms"
FILLINGS = {"ja": 4, "en": 90}  # of each frame, for each pair
WRITTEN_WEIGHT, FRAME_WEIGHT = 1.0, 0.25
ALIAS_SHARE = 0.4
PLAIN_KINDS = ["paraphrase", "other", "unlisted", "one_word", "untrue", "weak"]  # mostly a bare phrase

Slots = dict[str, list[str]]
_SLOT = re.compile(r"\{([A-Z]+)(2?)\}")


class FormExample(NamedTuple):
    item: str
    prepared: str
    form: str
    weight: float


def _written(language: Language) -> Iterator[FormExample]:
    for item, text, label, kind in written_file().itertuples(index=False):
        prepared = language.prepare_marked(text) if item == ANY_PAIR else language.prepare(text, SST.by_id[item].words)
        marks = sum(mark in prepared for mark in PAIR_MARKS)
        form = FORM_OF_KIND.get(kind) if label == 0 else FORMS[0]
        if form is None and not marks and item != ANY_PAIR and kind not in ("dialect", "speech"):
            form = FORMS[0]  # what it says is wrong, but not how
        # A bare phrase can be told from an answer by its meaning alone
        is_bare = form == "links the words" or len(morphemes(text)) <= 3
        if form == FORMS[0] or (form and (marks or not is_bare)):
            yield FormExample(item, prepared, form, WRITTEN_WEIGHT)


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


def form_examples(code: str, language: Language) -> pd.DataFrame:
    """All examples for the language with this code, with the fields of a `FormExample` as columns."""
    stored, chance = yaml.safe_load((FOLDER / f"{code}.yaml").read_bytes()), random.Random(0)
    slots = {name: entries.split("|") for name, entries in stored["slots"].items()}
    frames = [(form, frame) for form, lines in stored["frames"].items() for line in lines for frame in line.split("|")]
    examples, phrases = [], {ANY_PAIR: slots}
    if code == SST.language:
        examples, plain = list(_written(language)), written_file().query("kind in @PLAIN_KINDS")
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
            text = _filled(frame, slots | own, chance).translate(dict(zip(map(ord, PAIR_MARKS), names, strict=True)))
            examples.append(FormExample(item, language.prepare_marked(text), form, FRAME_WEIGHT))
    return pd.DataFrame(examples).drop_duplicates(["item", "prepared"], ignore_index=True)
