"""A small corpus with the real one's shape and traps: repeated answers, a retest, and criteria that pairs share."""

import numpy as np
import pandas as pd

from sst_hf.corpus.splits import Corpus
from sst_hf.instrument import SST

PEOPLE = {"pilot": range(12), "study1": range(11, 21), "study2": range(15, 22)}
PHRASES = {
    2: ["形を保つ", "力を伝える", "熱を運ぶ"],
    1: ["色が濃い", "音がする", "数が多い"],
    0: ["昨日見た", "好きです", "眠たい"],
}
ENDINGS = ["", "ところ", "もの", "と思う", "点", "こと"]


def made_up_corpus(seed=0):
    random, items = np.random.default_rng(seed), SST.items[:5]
    rubric = [
        (item.id, criterion, score)
        for item in items
        for score in (2, 1)
        for criterion in (PHRASES[score][0], f"{item.words[0]}らしい{PHRASES[score][1]}")
    ]
    answers = []
    for cohort, people in PEOPLE.items():
        for person in people:
            for item in items:
                score = int(random.choice(3, p=[0.2, 0.4, 0.4]))
                response = str(random.choice(PHRASES[score])) + str(random.choice(ENDINGS))
                raters = (score, min(score + (random.random() < 0.3), 2)) if person % 2 else (None, None)
                answers.append((cohort, f"P{person:03}", item.id, response, score, *raters))
    columns = ["cohort", "participant", "item", "response", "human_score", "rater1", "rater2"]
    return Corpus.from_tables(
        pd.DataFrame(answers, columns=columns), pd.DataFrame(rubric, columns=["item", "criterion", "points"])
    )
