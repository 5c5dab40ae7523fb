"""The scoring guide's zeros that can be told from an answer's form alone. They hold for every kind of scorer."""

from collections.abc import Sequence

import numpy as np

from sst_hf.instrument import Instrument
from sst_hf.models import Prediction
from sst_hf.text.language import Language

CONFIDENCE = 0.99
LONGEST_RULED = 60  # a longer answer says more than any rule covers

Waived = dict[str, list[str]]  # per item: the rules that it is free of


def broken_rules(
    items: Sequence[str], responses: Sequence[str], instrument: Instrument, language: Language, waived: Waived
) -> list[str]:
    """Per answer, the name of the rule that gives it the lowest score, or ""."""
    names = [""] * len(items)
    for row, (item, response) in enumerate(zip(items, responses, strict=True)):
        if len(response) <= LONGEST_RULED:
            name = language.zero_rule(language.prepare(response, instrument.by_id[item].words))
            if name and name not in waived.get(item, ()):
                names[row] = name
    return names


def overrule(prediction: Prediction, broken: Sequence[str]) -> Prediction:
    """Give the lowest score to the answers that break a rule."""
    if not any(broken):
        return prediction
    ruled = np.array([bool(name) for name in broken])
    probabilities = prediction.probabilities.copy()
    probabilities[ruled] *= 1 - CONFIDENCE
    probabilities[ruled, 0] += CONFIDENCE
    return Prediction(probabilities, prediction.unfamiliar & ~ruled)
