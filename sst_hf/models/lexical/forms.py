"""Reading an answer's form: whether it says something of both words at all, whatever it says.

"A bird flies" and "my son flew" have the word that earns points, and earn none. A linear classifier tells such forms
from the sequence of grammar words, parts of speech and mentions of the pair. It knows a language, not a test.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple, Self
from zlib import crc32

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.instrument import Instrument
from sst_hf.models import Prediction
from sst_hf.models.lexical.weights import WeightTable
from sst_hf.statistics.agreement import Floats
from sst_hf.text.language import PAIR_MARKS, Role, Token
from sst_hf.text.words import Words

# A proper answer, and then the forms that earn no points. Their names are the notes that users see.
FORMS = (
    "answer",
    "one word only",
    "each word apart",
    "personal story",
    "aside",
    "links the words",
    "word list",
    "breaks off",
)
TENSORS = ("form_keys", "form_weights", "form_trust")
LEAST_CHANCE = 0.02  # of a form without points. A smaller one is ignored, so that polite wrapping changes no figure

_MIX = np.uint64(0x9E3779B97F4A7C15)


class FormFeatures(NamedTuple):
    keys: NDArray[np.uint32]  # features × tokens
    starts: NDArray[np.intp]  # per answer: its first token
    value: NDArray[np.float32]  # per answer: the value of each of its features


@lru_cache(maxsize=100_000)
def _token_row(token: Token) -> tuple[int, ...]:
    """Hashes of a token's shape, lemma, first character and first two sounds, and then what kind of token it is."""
    sounds = token.pieces[0][0][:4] if token.pieces and token.pieces[0] else ""
    hashes = map(crc32, map(str.encode, (token.shape, token.lemma, token.lemma[:1], sounds)))
    return *hashes, token.role == Role.END, bool(token.pieces), token.lemma in PAIR_MARKS, token.shape == "<both>"


def _joined(*parts: NDArray[np.uint64]) -> NDArray[np.uint64]:
    joined = parts[0]
    for part in parts[1:]:
        joined = joined * _MIX + part
    return joined


def _repeats(answer: NDArray[np.intp], hashes: NDArray[np.uint64]) -> NDArray[np.bool_]:
    """For each row of hashes, which of them occurred earlier in their answer."""
    places = answer * len(hashes) + np.arange(len(hashes))[:, None]
    return np.asarray(pd.Index(_joined(places.astype(np.uint64), hashes).ravel()).duplicated()).reshape(hashes.shape)


def form_features(items: Sequence[str], words: Words) -> FormFeatures:
    """The hashed features of each token of the answers in `words`, which are to these items."""
    table = np.array([_token_row(token) for token in words.tokens], dtype=np.uint64).T
    hashes = table[:4].take(words.sequence, axis=1)
    shape, lemma = hashes[:2]
    is_end, is_plain, is_mark, is_both = table[4:].astype(bool).take(words.sequence, axis=1)
    answer = is_end.cumsum() - is_end
    starts = np.append(0, is_end.nonzero()[0][:-1] + 1)

    # A word that comes again shows parallel clauses, and one that only starts alike shows a chain of sounds.
    plain = is_plain.nonzero()[0]
    again, *alike = _repeats(answer[plain], hashes[1:].take(plain, axis=1))
    shape[plain] += again.astype(np.uint64) + np.any(alike, axis=0)

    # The pair's words count as "the one named first" and "the other".
    mark = is_mark.nonzero()[0]
    is_first = np.diff(answer[mark], prepend=-1) > 0
    is_other = lemma[mark] != lemma[mark[is_first]][is_first.cumsum() - 1]
    shape[mark] = lemma[mark] = 1 + is_other
    context = np.zeros(len(starts), dtype=np.uint64)
    context[answer[mark]], context[answer[mark[is_other]]] = 1, 2
    context[answer[is_both]] += np.uint64(3)

    codes, names = pd.factorize(np.array(items, dtype=object))
    item, context = np.array([crc32(name.encode()) for name in names], dtype=np.uint64)[codes][answer], context[answer]
    before = np.arange(len(answer)) - 1  # an answer's end stands before the next answer, and the last before the first
    shape_before, lemma_before = shape[before], lemma[before]
    two_shapes = _joined(shape_before, shape)
    features = [
        lemma,
        _joined(context, shape),
        two_shapes,
        _joined(context, two_shapes),
        _joined(shape_before[before] * ~is_end[before], two_shapes),
        _joined(lemma_before, shape),
        _joined(item, lemma_before, shape),  # this and the next learn other names for the pair's words
        _joined(item, lemma * is_end[before]),
    ]
    keys = np.stack(features) + (np.arange(len(features), dtype=np.uint64) << np.uint64(40))[:, None]
    keys ^= keys >> np.uint64(29)
    value = np.diff(starts, append=len(answer)).astype(np.float32) ** -0.25
    return FormFeatures((keys * _MIX >> np.uint64(32)).astype(np.uint32), starts, value)


@dataclass(frozen=True)
class FormReader:
    keys: NDArray[np.uint32]  # ascending
    weights: NDArray[np.float16]  # per key, and last for the constant: each form's log-odds
    trust: NDArray[np.float32]  # per form: the share of such answers to which people give no points

    @cached_property
    def _table(self) -> WeightTable:
        return WeightTable(self.keys, self.weights[:-1])

    def read(self, items: Sequence[str], words: Words, instrument: Instrument) -> Floats:
        """Answers × `FORMS`: the probability of each form. Any form answers an item that is no word pair."""
        features = form_features(items, words)
        per_token = np.zeros((features.keys.shape[1], len(FORMS)), dtype=np.float32)
        for rows in self._table.rows(features.keys.ravel()).reshape(features.keys.shape):
            per_token += self._table.weights(rows)
        logits = np.add.reduceat(per_token, features.starts) * features.value[:, None] + self.weights[-1]
        odds = np.exp(logits - logits.max(1, keepdims=True), dtype=float)
        questions = {item.id for item in instrument.items if not item.words}
        if questions:
            odds[[item in questions for item in items]] = np.eye(len(FORMS))[0]
        return np.asarray(odds / odds.sum(1, keepdims=True))

    def weigh(self, by_words: Prediction, forms: Floats) -> Prediction:
        """`by_words`, with the lowest score as likely as the `forms` that `read` found earn no more."""
        pointless = forms @ self.trust
        pointless[pointless < LEAST_CHANCE] = 0
        probabilities = by_words.probabilities * (1 - pointless[:, None])
        probabilities[:, 0] += pointless
        doubts = np.full(len(forms), "", dtype=object) if by_words.doubts is None else by_words.doubts.copy()
        word_doubt = np.where(by_words.unfamiliar | (doubts != ""), 1, 1 - by_words.probabilities.max(1))
        noted = (pointless > 0) & (pointless >= word_doubt / 2)  # the note names the greater doubt
        doubts[noted] = np.array(FORMS[1:], dtype=object)[forms[noted, 1:].argmax(1)]
        return Prediction(probabilities, by_words.unfamiliar, doubts)

    def tensors(self) -> dict[str, NDArray[np.generic]]:
        """The arrays to save, by name."""
        return dict(zip(TENSORS, (self.keys, self.weights, self.trust), strict=True))

    @classmethod
    def from_tensors(cls, tensors: dict[str, NDArray[np.generic]]) -> Self:
        """The reader among saved arrays. Ones that do not fit each other raise a ValueError."""
        keys, weights, trust = (np.asarray(tensors[name]) for name in TENSORS)
        if (
            (weights.shape, trust.shape) != ((len(keys) + 1, len(FORMS)), (len(FORMS),))
            or not (keys[1:] > keys[:-1]).all()
            or not np.isfinite(weights).all()
            or not ((trust >= 0) & (trust <= 1)).all()
        ):
            raise ValueError("the weights for an answer's form do not fit each other")
        return cls(keys, weights, trust)
