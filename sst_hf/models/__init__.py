"""The scorers, behind one protocol, and their saved form."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol, Self

import numpy as np
from numpy.typing import NDArray

SOUNDS_ALIKE = "sounds alike"  # a doubt that always needs a person


class Prediction(NamedTuple):
    probabilities: NDArray[np.float64]  # answers × scale
    unfamiliar: NDArray[np.bool_]  # unlike anything seen in training
    doubts: NDArray[np.object_] | None = None  # per answer: a note on why it may not earn its words' points, or ""


class Scorer(Protocol):
    """All that may be asked of a scorer. One that inherits from this has the last three methods as they stand."""

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        """Class probabilities for answers as typed. `items` are IDs of the scorer's instrument."""

    def save(self, folder: Path) -> None:
        """Write the weights into an existing folder."""

    def quantised(self) -> Self:
        """A faster copy in reduced precision, or this scorer if its kind has none."""
        return self

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        """Per answer, up to three of its words that speak most for the given index into the scale."""
        return [[] for _ in items]

    def pipeline_texts(self, items: Sequence[str], responses: Sequence[str]) -> list[str] | None:
        """What to give a `transformers` pipeline for these answers, or None if none can run this scorer."""
        return None
