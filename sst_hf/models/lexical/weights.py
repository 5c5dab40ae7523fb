"""Looking up the weights of hashed features."""

from functools import cached_property

import numpy as np
import pandas as pd
from numpy.typing import NDArray

FEW_KEYS = 300  # a search finds so many sooner than pandas starts a lookup


class WeightTable:
    """A row of weights for each of some ascending keys.

    A hash table and single precision make lookups faster, but take longer to set up than a small study takes to
    score. They are used once as many keys have been asked for as the table holds. The results are the same.
    """

    def __init__(self, keys: NDArray[np.uint32], weights: NDArray[np.float16]) -> None:
        self._keys, self._weights, self._asked = keys, weights, 0

    @property
    def _is_busy(self) -> bool:
        return self._asked >= len(self._keys)

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self._keys)

    @cached_property
    def _padded(self) -> NDArray[np.float32]:
        return np.concatenate([self._weights, np.zeros((1, self._weights.shape[1]))], dtype=np.float32)

    def rows(self, keys: NDArray[np.uint32]) -> NDArray[np.intp]:
        """Each key's row, or -1 for an unknown one."""
        self._asked += len(keys)
        if self._is_busy and len(keys) > FEW_KEYS:
            return np.asarray(self._index.get_indexer(keys))
        rows = self._keys.searchsorted(keys)
        return np.where(self._keys.take(rows, mode="clip") == keys, rows, -1)

    def weights(self, rows: NDArray[np.intp]) -> NDArray[np.float32]:
        """The weights in these `rows`, with zeros for -1."""
        if self._is_busy:
            return self._padded.take(rows, axis=0)
        weights = self._weights.take(rows, axis=0).astype(np.float32)
        weights[rows < 0] = 0
        return weights

    def weights_of(self, keys: NDArray[np.uint32]) -> NDArray[np.float32]:
        """The weights of these keys, with zeros for an unknown one."""
        return self.weights(self.rows(keys))
