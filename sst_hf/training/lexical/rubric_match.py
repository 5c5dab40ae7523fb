"""Fitting the rubric match: which words of a criterion tell, how much is chance, and how far to trust it."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np
import pandas as pd
from scipy.optimize import minimize
from scipy.special import log_softmax

from sst_hf import columns
from sst_hf.corpus.splits import folds_by_group
from sst_hf.instrument import SST, Instrument
from sst_hf.models.lexical.rubric_match import Criteria, HashedCriterion, HashedWord, RubricMatch, Term
from sst_hf.statistics.agreement import Floats, class_indices
from sst_hf.text import normalise
from sst_hf.text.language import Token, language_for
from sst_hf.text.words import Words, find_words
from sst_hf.training.assessment import HeldOut
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.rubric_words import rubric_words

SLIGHT_WEIGHT = 0.1  # of a word of grammar, or of the pair, beside 1 for a telling one
GIVEN_WEIGHT = 0.15  # of a word that the question has, or that stands in brackets
TELLING = 0.5  # the least weight of a word that is not minor
MINOR_SHARE = 0.1  # of a criterion, at most
NEEDED = (0.15, 0.3)  # coverage for the second score of the scale, rising to this for the highest of three or more
CHANCE_QUANTILE = 0.75
CHANCE_SAMPLE = 1000
MOST_CHANCE = 0.5
PRIOR_BLEND = (1.2, 0.3, 1.0)  # word weights, the match beside them, and the match alone
BLEND_PENALTY = 3.0
FOLDS = 5
_BRACKETED = re.compile(r"\([^()]*\)")


def _words(items: Sequence[str], texts: Sequence[str], instrument: Instrument) -> Words:
    language = language_for(instrument.language)
    prepared = [language.prepare(text, instrument.by_id[item].words) for item, text in zip(items, texts, strict=True)]
    return find_words(prepared, language)


def _per_text(words: Words, count: int) -> list[list[tuple[Token, bool]]]:
    """Each text's words, with whether they are denied."""
    found: list[list[tuple[Token, bool]]] = [[] for _ in range(count)]
    for row, token, negated in zip(words.answer.tolist(), words.token.tolist(), words.negated.tolist(), strict=True):
        found[row].append((words.tokens[token], negated))
    return found


def _shares(weights: list[float]) -> list[float]:
    """A criterion's weights as shares. Its minor words together earn nothing, if it has a telling one."""
    telling = sum(weight for weight in weights if weight >= TELLING)
    minor = sum(weights) - telling
    shrink = min(1, MINOR_SHARE / (1 - MINOR_SHARE) * telling / minor) if telling and minor else 1
    return [round(weight * (1 if weight >= TELLING else shrink) / (telling + shrink * minor), 4) for weight in weights]


def _read_criteria(rubric: pd.DataFrame, instrument: Instrument) -> Criteria:
    listed = rubric_words(instrument.language)
    items, texts = rubric["item"].tolist(), rubric["criterion"].tolist()

    def read(items: list[str], texts: list[str]) -> list[list[tuple[Token, bool]]]:
        return _per_text(_words(items, texts, instrument), len(texts))

    @cache
    def hashed(token: Token, synonyms: frozenset[str] = frozenset()) -> HashedWord:
        return HashedWord.of(token, [*listed.numbers.get(token.lemma, ()), *synonyms])

    asked = read(list(instrument.by_id), [item.question or item.id for item in instrument.items])
    given = {item: {hashed(token) for token, _ in words} for item, words in zip(instrument.by_id, asked, strict=True)}

    @cache
    def how_given(item: str, word: HashedWord) -> float:
        return max((word.likeness(other) for other in given[item]), default=0)

    unbracketed = read(items, [_BRACKETED.sub(" ", normalise(text)) for text in texts])
    levels = class_indices(rubric["points"], instrument.scale).tolist()
    criteria = read(items, texts)
    # A synonym earns nothing where the question has it, or where the rubric gives it a score of its own.
    taken = {item: {token.lemma for token, _ in words} for item, words in zip(instrument.by_id, asked, strict=True)}
    for item, words in zip(items, criteria, strict=True):
        taken[item].update(token.lemma for token, _ in words)
    known: dict[HashedWord, int] = {}
    by_item: dict[str, list[HashedCriterion]] = {}
    for item, level, words, required in zip(items, levels, criteria, unbracketed, strict=True):
        weights: dict[tuple[int, bool], float] = {}
        for token, negated in words:
            word = hashed(token, listed.synonyms.get(token.lemma, frozenset()) - taken[item])
            is_optional = all(token.lemma != other.lemma for other, _ in required)
            weight = 1 - (1 - GIVEN_WEIGHT) * max(how_given(item, hashed(token)), is_optional)
            is_slight = token.weight < 1 or token.lemma in listed.slight
            weights[known.setdefault(word, len(known)), negated] = weight * (SLIGHT_WEIGHT if is_slight else 1)
        terms = tuple(Term(*key, share) for key, share in zip(weights, _shares(list(weights.values())), strict=True))
        by_item.setdefault(item, []).append(HashedCriterion(level, terms))
    return Criteria(tuple(known), {item: tuple(found) for item, found in by_item.items()}, len(instrument.scale))


def _chance(rubric: pd.DataFrame, instrument: Instrument) -> float:
    """How well other items' criteria cover an item's own. It is high where all answers draw on a few terms."""
    if rubric["item"].nunique() < 2:
        return 0.0
    first, second = np.random.default_rng(0).integers(len(rubric), size=(2, CHANCE_SAMPLE))
    items, texts = rubric["item"].to_numpy(), rubric["criterion"].to_numpy()
    other = items[first] != items[second]
    asked, answered = items[first][other].tolist(), texts[second][other].tolist()
    coverage = _read_criteria(rubric, instrument).coverage(asked, _words(asked, answered, instrument))[:, 1:].max(1)
    return round(min(float(np.quantile(coverage, CHANCE_QUANTILE)) if len(coverage) else 0, MOST_CHANCE), 4)


def _fit_blend(opinions: Floats, classes: np.ndarray, prior: Floats) -> tuple[float, ...]:
    """The weights that best explain the human scores. With few of those, they stay near `prior`."""
    truth = np.eye(opinions.shape[1])[classes]

    def objective(change: Floats) -> tuple[float, Floats]:
        log_probabilities = log_softmax(opinions @ (prior + change), axis=1)
        slope = np.einsum("as,asl->l", np.exp(log_probabilities) - truth, opinions) + BLEND_PENALTY * change
        return -(truth * log_probabilities).sum() + BLEND_PENALTY / 2 * change @ change, slope

    return tuple((prior + minimize(objective, np.zeros(len(prior)), jac=True, method="L-BFGS-B").x).round(4).tolist())


def _references(data: TrainingData) -> pd.DataFrame:
    """The rubric, with the model-written examples as further criteria. People's answers are never kept."""
    written = data.written[columns.WRITTEN].set_axis(columns.RUBRIC, axis=1)
    return pd.concat([data.rubric[columns.RUBRIC], written]).astype({"points": int}).drop_duplicates()


def needs_rubric_match(data: TrainingData) -> bool:
    """Whether the rubric rewards answers to items other than the SST's, for which the package has examples."""
    rubric = _references(data)
    return not rubric["item"][rubric["points"] > data.instrument.scale[0]].isin(SST.by_id).all()


def fit_rubric_match(data: TrainingData, by_words: HeldOut | None) -> tuple[RubricMatch, HeldOut | None]:
    """The match for `data`'s rubric, and what it and the word weights together make of the held-out answers.

    `by_words` has the word weights' own predictions for those answers.
    """
    instrument, rubric = data.instrument, _references(data)
    criteria, levels = _read_criteria(rubric, instrument), len(instrument.scale)
    shown = pd.concat([data.answers["item"], data.written["item"]]).value_counts()
    counts = {item: int(shown.get(item, 0)) for item in rubric["item"][rubric["points"] > instrument.scale[0]].unique()}
    prior = np.array([*PRIOR_BLEND, *[0.0] * levels])
    match = RubricMatch(
        criteria=criteria,
        chance=_chance(data.rubric.drop_duplicates(), instrument),
        needed=tuple(np.linspace(*NEEDED, levels - 1).round(4).tolist()),
        examples=counts,
        blend=tuple(prior.tolist()),
    )
    if by_words is None:
        return match, None

    answers, items = by_words.answers, by_words.answers["item"].tolist()
    words = _words(items, answers["response"].tolist(), instrument)
    opinions = match.opinions(by_words.prediction, items, words)
    classes, used = class_indices(answers["human_score"], instrument.scale), answers["item"].isin(counts).to_numpy()
    fold, probabilities = folds_by_group(answers["participant"], FOLDS), by_words.prediction.probabilities.copy()
    for held in np.unique(fold):
        blend = _fit_blend(opinions[used & (fold != held)], classes[used & (fold != held)], prior)
        probabilities[used & (fold == held)] = np.exp(log_softmax(opinions[used & (fold == held)] @ blend, axis=1))
    held_out = replace(by_words, prediction=by_words.prediction._replace(probabilities=probabilities))
    return replace(match, blend=_fit_blend(opinions[used], classes[used], prior)), held_out
