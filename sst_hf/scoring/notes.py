"""Which answers need a person, and the `note` that says why. wording.yaml words each note as `note.<key>`."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sst_hf.models import SOUNDS_ALIKE, Prediction
from sst_hf.models.manifest import Manifest
from sst_hf.models.rules import RuleFindings

WORDING = Path(__file__).with_name("wording.yaml")
# These say only that the model is unsure, so its words still explain the score better than they do.
DOUBTFUL_FEATURE, BETWEEN_SCORES, REVIEW_ALL = UNSURE = ("doubtful feature", "between scores", "all are reviewed")


class Notes(NamedTuple):
    flagged: NDArray[np.bool_]
    note: NDArray[np.object_]


def always_flagged(prediction: Prediction, findings: RuleFindings) -> NDArray[np.bool_]:
    """Per answer: whether it needs a person at any threshold. `prediction` is after `rules.overrule`."""
    return np.asarray(prediction.unfamiliar | findings.other_language | (prediction.doubts == SOUNDS_ALIKE))


def notes(prediction: Prediction, confidence: NDArray[np.float64], findings: RuleFindings, manifest: Manifest) -> Notes:
    """Each answer's flag and note. `prediction` is after `rules.overrule`."""
    review_all = manifest.review_threshold >= 1
    flagged = (confidence < manifest.review_threshold) | review_all | always_flagged(prediction, findings)
    note = np.full(len(flagged), "", dtype=object)
    if manifest.profile.names_doubts:  # each line below gives a more telling reason than the one before
        probabilities = prediction.probabilities
        note[flagged] = BETWEEN_SCORES
        note[flagged & ((probabilities > probabilities[:, :1]).sum(1) < 2)] = DOUBTFUL_FEATURE
        note[review_all & (confidence >= 0.95)] = REVIEW_ALL
    note[prediction.unfamiliar] = "unfamiliar"
    if prediction.doubts is not None:
        doubted = (prediction.doubts != "") & (flagged | (prediction.probabilities[:, 0] > 0.5))
        note[doubted] = prediction.doubts[doubted]
    note[findings.other_language] = "other language"
    ruled = findings.rule != ""
    note[ruled] = findings.rule[ruled]
    note[findings.empty] = "empty"
    return Notes(flagged & ~findings.empty, note)
