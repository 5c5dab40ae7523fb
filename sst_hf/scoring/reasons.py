"""Why an answer got its score: the words that drove it, and the nearest criterion."""

import numpy as np
import pandas as pd
from scipy import sparse

from sst_hf.instrument import Instrument
from sst_hf.models.lexical.features import Features, extract
from sst_hf.scoring.chunks import chunks_of
from sst_hf.scoring.model import Model
from sst_hf.scoring.notes import UNSURE
from sst_hf.statistics.agreement import class_indices
from sst_hf.text.language import language_for
from sst_hf.text.written_words import WrittenWord, written_words

CHUNK_CHARACTERS = 15_000  # comparing with the criteria takes several times the memory of scoring
LEAST_SIMILARITY = 0.15
NEGATED = {"en": " (negated)", "ja": "（否定）"}  # after a word whose clause is denied; scorers give the English
NEGATIONS = ("ない", "無い", "ず")  # as lemmas


def _word_holding(morpheme: str, words: list[WrittenWord]) -> WrittenWord | None:
    """The first word that has this morpheme, or failing that these characters."""
    exact = (word for word in words if any(part.surface == morpheme for part in word.parts))
    return next(exact, None) or next((word for word in words if morpheme in word.text), None)


def _whole_words(driving: list[str], response: str, japanese: bool, language: str) -> str:
    """A scorer's driving words for a reader: each whole and once, and marked as negated unless it shows that itself."""
    words = written_words(response) if japanese and driving else []
    shown: dict[str, bool] = {}
    for found in driving:
        text, negated = found.removesuffix(NEGATED["en"]), found.endswith(NEGATED["en"])
        word = _word_holding(text, words)
        if word:
            shown.setdefault(word.text, negated and not any(part.lemma in NEGATIONS for part in word.parts))
        elif not japanese or text in response:  # not one that the scorer's rewriting made
            shown.setdefault(text, negated)
    return ", ".join(text + (NEGATED[language] if negated else "") for text, negated in shown.items())


def _unit_vectors(features: Features) -> sparse.csr_array:
    columns, keys = pd.factorize(features.keys)
    rows = features.words.answer.repeat(np.diff(features.starts, append=len(columns)))
    vectors = sparse.csr_array((features.values, (rows, columns)), (len(features.word_count), len(keys)))
    return sparse.diags_array(np.maximum(vectors.power(2).sum(1), 1e-9) ** -0.5) @ vectors


def _nearest_criteria(
    items: list[str], responses: list[str], scores: list[int], rubric: pd.DataFrame | None, instrument: Instrument
) -> list[str]:
    """Per answer, the nearest of its item's criteria that are worth its score."""
    if rubric is None or not rubric["item"].isin(set(items)).any():
        return [""] * len(items)
    rubric = rubric[rubric["item"].isin(set(items))]
    all_items, texts = [*items, *rubric["item"]], [*responses, *rubric["criterion"]]
    vectors = _unit_vectors(extract(all_items, texts, instrument, language_for(instrument.language)))
    similarity = (vectors[: len(items)] @ vectors[len(items) :].T).toarray()
    similarity *= np.array(items)[:, None] == rubric["item"].to_numpy(str)
    similarity *= np.array(scores)[:, None] == rubric["points"].to_numpy(int)
    labels = (rubric["criterion"] + " (" + rubric["points"].astype(str) + ")").to_numpy(object)
    return list(np.where(similarity.max(1) >= LEAST_SIMILARITY, labels[similarity.argmax(1)], ""))


def add_reasons(
    model: Model, scored: pd.DataFrame, rubric: pd.DataFrame | None = None, language: str = "en"
) -> pd.DataFrame:
    """Scored answers with `reason`, for a reader of `language`, and `nearest_criterion`.

    The criterion is one at the model's score. It is blank without a rubric, or if none of those is near.
    """
    japanese = model.instrument.language == "ja"
    answers = scored.assign(response=scored["response"].fillna("").astype(str))
    rows = answers.groupby(["item", "response"], sort=False).ngroup().to_numpy()
    distinct = answers.drop_duplicates(["item", "response"])
    reasons: list[str] = []
    nearest: list[str] = []
    for run in chunks_of(distinct["response"].str.len(), CHUNK_CHARACTERS) if len(distinct) else ():
        chunk = distinct.iloc[run]
        items, responses = chunk["item"].tolist(), chunk["response"].tolist()
        classes = class_indices(chunk["model_score"], model.instrument.scale).tolist()
        driving = model.scorer.driving_words(items, responses, classes)
        for note, words, response in zip(chunk["note"], driving, responses, strict=True):
            reasons.append(note if note and note not in UNSURE else _whole_words(words, response, japanese, language))
        nearest += _nearest_criteria(items, responses, chunk["model_score"].tolist(), rubric, model.instrument)
    return scored.assign(reason=np.array(reasons, object)[rows], nearest_criterion=np.array(nearest, object)[rows])
