"""What the language profile's patterns tell of an answer by themselves. It holds for every kind of scorer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sst_hf.instrument import Instrument
from sst_hf.models import Prediction
from sst_hf.text.language import Language

CONFIDENCE = 0.99
LONGEST_RULED = 60  # a longer answer says more than any rule covers

Waived = dict[str, list[str]]  # per item: the rules that it is free of


class RuleFindings(NamedTuple):
    rule: NDArray[np.object_]  # per answer: the name of the rule that gives it the lowest score, or ""
    other_language: NDArray[np.bool_]
    empty: NDArray[np.bool_]


def examine(
    items: Sequence[str], responses: Sequence[str], instrument: Instrument, language: Language, waived: Waived
) -> RuleFindings:
    """What the patterns find in answers as typed."""
    prepared = language.prepare_all(responses, [instrument.by_id[item].words for item in items])
    rule = np.array(language.zero_rules(prepared), dtype=object)
    for row in np.flatnonzero(rule != "").tolist():
        if len(responses[row]) > LONGEST_RULED or rule[row] in waived.get(items[row], ()):
            rule[row] = ""
    empty = np.array([not response.strip() for response in responses], dtype=bool)
    return RuleFindings(rule, language.in_other_language(prepared) & (rule == ""), empty)


def overrule(prediction: Prediction, findings: RuleFindings) -> Prediction:
    """Give the lowest score to the answers that break a rule, and for certain to empty ones."""
    ruled = (findings.rule != "") | findings.empty
    probabilities = prediction.probabilities.copy()
    probabilities[ruled] *= 1 - CONFIDENCE
    probabilities[ruled, 0] += CONFIDENCE
    probabilities[findings.empty] = np.eye(probabilities.shape[1])[0]
    doubts = None if prediction.doubts is None else np.where(ruled, "", prediction.doubts)
    return Prediction(probabilities, prediction.unfamiliar & ~ruled, doubts)
