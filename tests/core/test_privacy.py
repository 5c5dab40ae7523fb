"""Trying to read an answer back from a model's weights, with its words already guessed."""

from dataclasses import replace
from itertools import permutations

import numpy as np
import pandas as pd
import pytest

from sst_hf.instrument import Instrument, Item
from sst_hf.models.lexical.features import AFTER, BEFORE, LEMMA, SHARED_AFTER, SHARED_LEMMA, extract
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.lexical.teach import teach

ITEM = "犬-猫"
SECRETS = ["妻の花子が離婚して入院した", "離婚して入院した妻の花子", "花子が入院", "鬼瓦さんが離婚", "妻が離婚"]
SECRETS += ["さくらちゃんと暮らす", "妻のゆかりが入院"]
WORDS = ["妻", "花子", "離婚", "入院"]


def stored(model, text, positions, word=0):
    """Whether the model has a key at any of these positions of one word of `text`. None for a name's own pieces."""
    features = extract([ITEM], [text], model.instrument, model.scorer.language)
    start, end = np.append(features.starts, len(features.keys))[word : word + 2]
    keys = features.keys[start:end]
    return np.isin(keys[positions], model.scorer.keys).any()


def orders(model):
    return {
        (first, second)
        for first, second in permutations(WORDS, 2)
        if stored(model, f"{first}の{second}", [BEFORE])
        or stored(model, f"{first}の{second}", [AFTER, SHARED_AFTER], word=1)
    }


def with_answers(data, rows):
    answers = pd.DataFrame([(person, ITEM, text, 1) for person, text in rows], columns=data.answers.columns)
    return replace(data, answers=pd.concat([data.answers, answers], ignore_index=True))


@pytest.mark.parametrize("taught", [False, True])
def test_one_persons_names_and_word_order_are_not_stored(made_up, taught):
    if taught:
        model, decisions = fit_lexical(made_up), pd.DataFrame({"item": ITEM, "response": SECRETS, "person_score": 1})
        model = teach(model, decisions, model.score_answers(made_up.answers)).model
    else:
        model = fit_lexical(with_answers(made_up, [("one", text) for text in SECRETS]))
    assert stored(model, "離婚", [LEMMA])
    assert orders(model) == set()
    for name in ("花子", "はなこ", "鬼瓦", "さくら", "ゆかり"):
        assert not stored(model, name, [LEMMA, SHARED_LEMMA, 6, 7])


def test_a_word_order_that_two_people_used_is_stored(made_up):
    assert orders(fit_lexical(with_answers(made_up, [("one", "離婚と入院"), ("two", "離婚で入院")]))) == {
        ("離婚", "入院")
    }


def test_an_english_name_is_kept_only_if_it_belongs_to_the_test():
    rows = [(f"p{number}", ITEM, "because Simon lied", 1) for number in range(3)] + [("q", ITEM, "like my Enid", 0)]
    answers = pd.DataFrame(rows, columns=["participant", "item", "response", "human_score"])
    model = fit_lexical(TrainingData(Instrument("a story", (Item.pair("犬", "猫"),), (0, 1), "en"), answers))
    assert [stored(model, word, slice(LEMMA, LEMMA + 1)) for word in ("simon", "like", "enid")] == [True, True, False]
