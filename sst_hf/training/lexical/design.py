"""Answers' features as the sparse matrices that the solvers take."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse

from sst_hf.models.lexical.features import WORD_PAIRS, Familiarity, Features
from sst_hf.text.language import Language


def _merging(words: Any, is_pair: NDArray[np.bool_]) -> Any:
    """Keys × groups, with columns of length 1. A group's keys occur on the same words, in one proportion.

    Under a squared penalty their weights keep that proportion, so a third as many need to be fitted.
    """
    length = np.sqrt(words.power(2).sum(0, dtype=float))
    probe = np.random.default_rng(0).random(words.shape[0])
    places = pd.factorize(words.astype(bool).T @ probe + is_pair)[0]
    proportion = np.divide(words.T @ probe, length, out=np.zeros(len(length)), where=length > 0).round(3)
    group = pd.factorize(places * len(length) + pd.factorize(proportion)[0])[0]
    values = length / np.sqrt(np.maximum(np.bincount(group, length**2), 1e-12))[group]
    entries = values.astype(np.float32), (np.arange(len(group), dtype=np.int32), group.astype(np.int32))
    return sparse.csr_array(entries, (len(group), group.max(initial=-1) + 1))


@dataclass(frozen=True)
class Design:
    features: Features
    keys: NDArray[np.uint32]
    column: NDArray[np.intp]  # per feature: its place in `keys`
    is_pair: NDArray[np.bool_]  # per key: whether it tells which word follows which
    words: Any  # words × keys
    merging: Any  # keys × groups of keys
    merged: Any  # words × groups of keys
    membership: Any  # answers × words

    @classmethod
    def of(cls, features: Features) -> Self:
        """The matrices for these features."""
        column, keys = pd.factorize(features.keys)  # in order of appearance, which keeps memory access local
        count = len(features.starts)
        ends = np.append(features.starts, len(column)).astype(np.int32)
        words = sparse.csr_array((features.values, column.astype(np.int32), ends), (count, len(keys)), copy=True)
        words.sum_duplicates()
        is_pair = np.zeros(len(keys), dtype=bool)
        is_pair[column[features.starts[:, None] + WORD_PAIRS]] = True
        merging = _merging(words, is_pair)
        entries = np.ones(count, dtype=np.float32), (features.words.answer, np.arange(count))
        membership = sparse.csr_array(entries, (len(features.word_count), count))
        return cls(features, keys, column, is_pair, words, merging, words @ merging, membership)

    def seen(self, trained: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Per key: whether it occurs in the answers marked `trained`."""
        return np.asarray(self.words.T @ trained[self.features.words.answer].astype(np.float32) > 0)

    def familiarity(self, trained: NDArray[np.bool_], language: Language) -> Familiarity:
        """What a model of the answers marked `trained` knows of each word."""
        return self.features.familiarity(self.seen(trained)[self.column], self.features.starts, language)
