"""The lexical scorer: hashed word weights, read in two ways, and a small layer that turns both into probabilities.

For a scale of K scores, each word has K *votes*, which add up over the answer, and K - 1 log-odds that it alone
*reaches* each score above the lowest, of which the best word's dominate, as the best feature does in the guide.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from sst_hf.instrument import Instrument
from sst_hf.models import Prediction
from sst_hf.models.lexical.features import LEMMA, Features, extract
from sst_hf.models.manifest import Manifest
from sst_hf.statistics.agreement import Floats
from sst_hf.text.language import PAIR_MARKS

FILE_NAME = "lexical.safetensors"
TENSORS = ("keys", "weights", "last_layer", "trained", "base_rates")
BASE_LOG_ODDS = -2.0  # of a word without weights
FAMILIAR_SHARE = 0.25  # an answer is unfamiliar unless more of its words than this were seen with its item


def reach_odds(log_odds: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.exp(np.minimum(log_odds + BASE_LOG_ODDS, 30))


def evidence_size(classes: int) -> int:
    return 2 * classes + 5


def evidence(features: Features, word_outputs: NDArray[np.floating], known: NDArray[np.bool_]) -> Floats:
    """Per answer, the last layer's inputs: votes, reaches, four cues, the share of known words, and 1."""
    classes = (word_outputs.shape[1] + 1) // 2
    per_word = [word_outputs[:, :classes], reach_odds(word_outputs[:, classes:]), features.words.negated, known]
    sums = features.per_answer(np.column_stack(per_word))
    count = np.maximum(features.word_count, 1)[:, None]
    return np.column_stack(
        [
            sums[:, :classes] / np.sqrt(count),
            np.log(sums[:, classes:-2] + np.exp(2 * BASE_LOG_ODDS)) / 4,
            np.log(np.minimum(count, 30)),
            features.word_count == 0,
            features.contrasts,
            sums[:, -2:] / count,
            np.ones_like(count),
        ]
    )


def conclude(evidence: Floats, last_layer: NDArray[np.floating]) -> Prediction:
    logits = evidence @ last_layer
    odds = np.exp(logits - logits.max(1, keepdims=True))
    return Prediction(odds / odds.sum(1, keepdims=True), evidence[:, -2] <= FAMILIAR_SHARE)


@dataclass(frozen=True)
class LexicalScorer:
    instrument: Instrument
    keys: NDArray[np.uint32]  # ascending
    weights: NDArray[np.float16]  # per key: votes, then reaches
    last_layer: NDArray[np.float32]
    trained: NDArray[np.bool_]  # per item of the instrument
    base_rates: Floats  # of the scores: all that can be said for an item without training rows

    @cached_property
    def _untrained(self) -> set[str]:
        return {item for item, trained in zip(self.instrument.by_id, self.trained, strict=True) if not trained}

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self.keys)

    @cached_property
    def _padded_weights(self) -> NDArray[np.float32]:
        """Row -1, which an unknown key gets, is zero."""
        return np.concatenate([self.weights, np.zeros_like(self.weights[:1])], dtype=np.float32)

    def weights_of(self, keys: NDArray[np.uint32]) -> NDArray[np.float32]:
        return self._padded_weights.take(np.asarray(self._index.get_indexer(keys)), axis=0)

    def read_words(self, features: Features) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Each word's votes and reaches, and whether it was seen with its item."""
        rows = self._index.get_indexer(features.keys)
        weighted = self._padded_weights.take(rows, axis=0) * features.values[:, None]
        return np.add.reduceat(weighted, features.starts), rows[features.starts + LEMMA] >= 0

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        features = extract(items, responses, self.instrument)
        prediction = conclude(evidence(features, *self.read_words(features)), self.last_layer)
        if self._untrained:
            prediction.probabilities[[item in self._untrained for item in items]] = self.base_rates
        return prediction

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        """Per answer, up to three words that vote most clearly for the given index into the scale."""
        features = extract(items, responses, self.instrument)
        words, votes = features.words, self.read_words(features)[0][:, : len(self.instrument.scale)]
        support = votes[np.arange(len(votes)), np.asarray(classes)[words.answer]] - votes.mean(1)
        driving: list[list[str]] = [[] for _ in items]
        for word in np.argsort(-support, kind="stable")[: (support > 0.05).sum()]:
            answer, text = words.answer[word], words.tokens[words.token[word]].surface
            if text in PAIR_MARKS:
                text = self.instrument.by_id[items[answer]].words[PAIR_MARKS.index(text)]
            text += " (negated)" * bool(words.negated[word])
            if len(driving[answer]) < 3 and text not in driving[answer]:
                driving[answer].append(text)
        return driving

    def save(self, folder: Path) -> None:
        tensors = {name: np.ascontiguousarray(getattr(self, name)) for name in TENSORS}
        (folder / FILE_NAME).write_bytes(save(tensors))

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> Self:
        try:
            tensors = load((folder / FILE_NAME).read_bytes())
        except SafetensorError as error:
            raise ValueError(f"{FILE_NAME}: {error}") from error
        keys, weights, last_layer, trained, base_rates = (tensors[name] for name in TENSORS)
        classes = len(manifest.instrument.scale)
        if (
            weights.shape != (len(keys), 2 * classes - 1)
            or last_layer.shape != (evidence_size(classes), classes)
            or (trained.shape, base_rates.shape) != ((len(manifest.instrument.items),), (classes,))
            or not (keys[1:] > keys[:-1]).all()
            or not np.isfinite(last_layer).all()
        ):
            raise ValueError(f"{FILE_NAME} does not fit the manifest.")
        return cls(manifest.instrument, keys, weights, last_layer, trained, base_rates)
