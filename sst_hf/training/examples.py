"""Training examples beyond the human-scored ones. None of them is ever tested on."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.instrument import SST, Instrument
from sst_hf.text.language import PAIR_MARKS, language_for
from sst_hf.text.words import find_words
from sst_hf.training.data import TrainingData

WRITTEN = ["written", "general", "chat"]  # origins
DERIVED = ["respelled", "negated", "off-topic"]
ANY_PAIR = "*"
GENERAL_PER_ITEM = 100
DERIVED_PER_ITEM = 150  # of each kind, at most
# The kinds of written zeros that have the words which earn points, and the form that makes them zeros all the same
FORM_OF_KIND = {
    "one_sided": "one word only",
    "difference": "each word apart",
    "personal": "personal story",
    "aside": "aside",
    "off_topic": "aside",
    "concrete": "links the words",
    "relation": "links the words",
    "word_salad": "word list",
    "unfinished": "breaks off",
}


@cache
def written_file() -> pd.DataFrame:
    """All the packaged examples: `item`, `response`, `label` and `kind`."""
    lines = (Path(__file__).parent.parent / "data" / "examples_ja.tsv").read_text(encoding="utf-8").splitlines()
    groups = [line.split("\t") for line in lines if not line.startswith("#")]
    rows = [(item, text, int(score), kind) for item, score, kind, texts in groups for text in texts.split("|")]
    return pd.DataFrame(rows, columns=["item", "response", "label", "kind"])


def with_pair(text: str, words: Sequence[str]) -> str:
    """A made-up answer, with these two words in place of its `PAIR_MARKS`."""
    return text.translate(dict(zip(map(ord, PAIR_MARKS), words, strict=True)))


def written_examples(items: list[str], instrument: Instrument, forms: bool = True) -> pd.DataFrame:
    """The project's model-written answers: those for the SST's pairs, and zeros that suit any Japanese pair.

    Without `forms`, the SST's zeros that a form reader is to catch are left out.
    """
    if instrument.language != "ja":
        return pd.DataFrame(columns=columns.EXAMPLE)
    written = written_file()
    own = written[written["item"].isin(items) & (instrument.scale == SST.scale)]
    if not forms:
        own = own[(own["label"] > 0) | ~own["kind"].isin(FORM_OF_KIND)]
    general = np.random.default_rng(0).permutation(written["response"][written["item"] == ANY_PAIR].to_numpy())
    pairs = [instrument.by_id[item] for item in items if instrument.by_id[item].words]
    zeros = [
        (pair.id, with_pair(text, pair.words), instrument.scale[0])
        for number, pair in enumerate(pairs)
        for text in np.roll(general, -number * GENERAL_PER_ITEM)[:GENERAL_PER_ITEM]
    ]
    tables = [own.assign(origin="written"), pd.DataFrame(zeros, columns=columns.EXAMPLE[:3]).assign(origin="general")]
    return pd.concat(tables, ignore_index=True)[columns.EXAMPLE]


def _sample(rows: pd.DataFrame) -> pd.DataFrame:
    """The first distinct rows of each item."""
    return rows.drop_duplicates(["item", "response"]).groupby("item").head(DERIVED_PER_ITEM)


def _meanings(rows: pd.DataFrame, instrument: Instrument) -> list[list[tuple[str, str, bool]]]:
    """Per row: (item, lemma, negated) for each of its words."""
    language, items = language_for(instrument.language), rows["item"].tolist()
    words = find_words(language.prepare_all(rows["response"].tolist(), [()] * len(items)), language)
    meanings: list[list[tuple[str, str, bool]]] = [[] for _ in items]
    for row, token, negated in zip(words.answer.tolist(), words.token.tolist(), words.negated.tolist(), strict=True):
        meanings[row].append((items[row], words.tokens[token].lemma, negated))
    return meanings


def derived_examples(sources: pd.DataFrame, instrument: Instrument) -> pd.DataFrame:
    """Respellings of `sources` (the most trusted first), and zeros: their negations, and other items' criteria.

    Each keeps its source's other columns, and so its fold.
    """
    language, lowest = language_for(instrument.language), instrument.scale[0]

    def rewritten(rows: pd.DataFrame, texts: list[list[str]], origin: str) -> pd.DataFrame:
        chosen = [options[number % len(options)] if options else None for number, options in enumerate(texts)]
        changed = rows["response"].to_numpy() != np.array(chosen, dtype=object)
        return rows.assign(response=chosen, origin=origin)[changed].dropna(subset="response")

    spelled = _sample(sources)
    respelled = rewritten(spelled, [language.respellings(text) for text in spelled["response"]], "respelled")

    rewarded = sources[sources["label"] > lowest].drop_duplicates(["item", "response"])
    meanings = _meanings(rewarded, instrument)
    is_simple = [0 < len(words) <= 3 and not any(denied for _, _, denied in words) for words in meanings]
    simple = _sample(rewarded[np.array(is_simple, dtype=bool)])
    negated = rewritten(simple, [language.negations(text) for text in simple["response"]], "negated")
    negated = negated[negated["item"].isin([item.id for item in instrument.items if item.words])]

    criteria = rewarded[rewarded["origin"] == "criterion"]
    shuffled = criteria.assign(item=np.random.default_rng(0).permutation(criteria["item"].tolist()))
    zeros = pd.concat([negated, shuffled.assign(origin="off-topic")], ignore_index=True).assign(label=lowest)

    # A made-up zero is dropped if it has a word that earns points for its item. Of a denial, that is the last word.
    earning = {word for meaning in meanings for word in meaning if not word[2] or word == meaning[-1]}
    sound = [bool(meaning) and earning.isdisjoint(meaning) for meaning in _meanings(zeros, instrument)]
    return pd.concat([respelled, zeros[np.array(sound, dtype=bool)]], ignore_index=True)


def given_examples(data: TrainingData, written: bool = True, forms: bool = True) -> pd.DataFrame:
    """The criteria, the human-scored answers and the model-written ones for their items, as one table."""
    named = {*data.rubric["item"], *data.answers["item"]} if written else set()
    written_rows = written_examples([item for item in data.instrument.by_id if item in named], data.instrument, forms)
    own = data.written.assign(origin="chat")[: None if written else 0]
    return pd.concat([data.examples(), written_rows, own], ignore_index=True).astype({"label": int})


def extra_examples(data: TrainingData) -> pd.DataFrame:
    """All that is model-written or derived for the items of `data`: `item`, `response`, `label` and `origin`."""
    given = given_examples(data)
    written = given[given["origin"].isin(WRITTEN)]
    return pd.concat([written, derived_examples(given, data.instrument)], ignore_index=True)
