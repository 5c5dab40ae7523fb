"""What stays out of a lexical model, because its hashed features can be tested against a dictionary."""

import re
from collections import defaultdict

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from sst_hf.text.language import Language
from sst_hf.training.lexical.design import Design

PEOPLE_PER_NAME = 3  # a name that this many people use for one item belongs to the test, as a story's hero does
SOURCES_PER_PAIR = 2
RUBRIC = -1  # the `source` of a criterion, which is nobody's own wording


def without_names(rows: pd.DataFrame, language: Language) -> pd.DataFrame:
    """`rows`, with what may be a personal name cut from the people's answers.

    MeCab takes many plain words for names, so one that the item's criteria or written examples have is left in.
    """
    personal = rows["origin"].isin(["answer", "accepted"])
    names = {text: language.names(text) for text in rows["response"][personal].unique()}
    named = rows[personal & rows["response"].isin([text for text in names if names[text]])]
    answers = list(zip(named["item"], named["response"], named["source"], strict=True))
    users = defaultdict(set)
    for item, text, source in answers:
        for name in names[text]:
            users[item, name].add(source)
    public = rows[~personal].groupby("item")["response"].agg("\n".join).to_dict()

    def cut(item: str, text: str) -> str:
        rare = [name for name in names[text] if len(users[item, name]) < PEOPLE_PER_NAME]
        private = sorted((name for name in rare if name not in public.get(item, "")), key=len, reverse=True)
        return re.sub("|".join(map(re.escape, private)), " ", text) if private else text

    rows = rows.copy()
    rows.loc[named.index, "response"] = pd.array([cut(item, text) for item, text, _ in answers], dtype="str")
    return rows


def storable(design: Design, text: NDArray[np.intp], source: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Per key: whether rows with these texts and sources may give it a weight. A word order needs two sources."""
    features = design.features
    words, keys = design.words[:, design.is_pair].nonzero()
    shape = len(features.word_count), int(design.is_pair.sum())
    pairs = sparse.csr_array((np.ones(len(keys), dtype=bool), (features.words.answer[words], keys)), shape)
    number, sources = pd.factorize(source)
    wrote = sparse.csr_array((np.ones(len(text), dtype=bool), (number, text)), (len(sources), shape[0]))
    allowed = ~design.is_pair
    allowed[design.is_pair] = np.where(sources == RUBRIC, SOURCES_PER_PAIR, 1) @ (wrote @ pairs) >= SOURCES_PER_PAIR
    return allowed
