"""The lexical scorer's and a transformer's probabilities, averaged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Self

import numpy as np

from sst_hf.models import Prediction, Scorer

if TYPE_CHECKING:
    from sst_hf.models.transformer.scorer import TransformerScorer
    from sst_hf.models.transformer.tokenising import AnswerTokenizer


@dataclass(frozen=True)
class EnsembleScorer(Scorer):
    members: tuple[Scorer, "TransformerScorer"]  # the first one gives the driving words and the doubts
    weights: Sequence[float]

    @property
    def reader(self) -> "AnswerTokenizer":
        """How answers are put to the transformer, which is also the folder's plain checkpoint."""
        return self.members[1].reader

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        predictions = [member.predict(items, responses) for member in self.members]
        probabilities = np.average([found.probabilities for found in predictions], axis=0, weights=self.weights)
        unfamiliar = np.any([found.unfamiliar for found in predictions], axis=0)
        return Prediction(probabilities, unfamiliar, predictions[0].doubts)

    def quantised(self) -> Self:
        return replace(self, members=(self.members[0], self.members[1].quantised()))

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        return self.members[0].driving_words(items, responses, classes)

    def pipeline_texts(self, items: Sequence[str], responses: Sequence[str]) -> list[str]:
        return self.reader.texts(items, responses)

    def save(self, folder: Path) -> None:
        for member in self.members:
            member.save(folder)
