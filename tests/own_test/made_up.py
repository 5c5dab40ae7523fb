"""A test and its answers, made up from word lists, that a model can learn in a few dozen decisions."""

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.instrument import Instrument, Item
from sst_hf.studies import decisions, learning
from sst_hf.training.data import TrainingData

TEST = Instrument("Reasons", (Item("rain", (), "Why an umbrella?"), Item("bank", (), "Why save?")), (0, 1), "en")
START = TrainingData(TEST, rubric=pd.DataFrame([("rain", "dry", 1), ("bank", "future", 1)], columns=columns.RUBRIC))
WORDS = {
    "rain": (["fashion", "habit", "walking"], ["dry", "soaked", "shelter"]),
    "bank": (["greed", "counting", "piggy"], ["future", "emergencies", "retirement"]),
}
REWARDED = [word for _, right in WORDS.values() for word in right]
OPENINGS = "mostly maybe surely usually often probably simply mainly perhaps clearly".split()
ENDINGS = "today outside always nowadays anyway somehow indeed sometimes overall really".split()


def made_up(people, noise=0.0, seed=0):
    chance, rows = np.random.default_rng(seed), []
    for person in range(people):
        for item, by_score in WORDS.items():
            score = int(chance.integers(2))
            text = " ".join(chance.choice(words) for words in (OPENINGS, by_score[score], ENDINGS))
            rows.append((f"p{seed}-{person}", item, text, score ^ (chance.random() < noise)))
    return pd.DataFrame(rows, columns=[*columns.ANSWER, "human_score"])


def decide(study, dealt):
    made = []
    for card in dealt:
        score = int(card["response"].split()[1] in REWARDED)
        made.append(decisions.Decision(card["id"], score, learning.BLIND if learning.is_blind(card) else "review"))
    decisions.record(study, made)
