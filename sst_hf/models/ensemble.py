"""Several scorers' probabilities, averaged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np

from sst_hf.models import Prediction, Scorer


@dataclass(frozen=True)
class EnsembleScorer(Scorer):
    members: Sequence[Scorer]  # the first one gives the driving words and the doubts
    weights: Sequence[float]

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        predictions = [member.predict(items, responses) for member in self.members]
        probabilities = np.average([found.probabilities for found in predictions], axis=0, weights=self.weights)
        unfamiliar = np.any([found.unfamiliar for found in predictions], axis=0)
        return Prediction(probabilities, unfamiliar, predictions[0].doubts)

    def quantised(self) -> Self:
        return replace(self, members=[member.quantised() for member in self.members])

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        return self.members[0].driving_words(items, responses, classes)

    def save(self, folder: Path) -> None:
        for member in self.members:
            member.save(folder)
