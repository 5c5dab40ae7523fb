"""From predictions on held-out people to a model's manifest: its estimate, and when it asks for review."""

import hashlib
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import Any

import msgspec
import numpy as np
import pandas as pd

from sst_hf import __version__
from sst_hf.models import Prediction, rules
from sst_hf.models.lexical.canaries import read_canaries
from sst_hf.models.manifest import Estimate, Manifest, ReviewPoint
from sst_hf.statistics import agreement as metrics
from sst_hf.text.language import Language, language_for
from sst_hf.training.data import TrainingData

TARGET_ACCURACY = 0.988  # once the flagged answers are corrected: 0.985, and a margin for another population
ENOUGH_PARTICIPANTS = 10
ENOUGH_ANSWERS = 200
WAIVING_SHARE = 1 / 3
UNMEASURED_THRESHOLD = 1.0  # nothing shows how far such a model can be trusted, so it flags every answer


@dataclass(frozen=True)
class HeldOut:
    """Human-scored answers, and what a model that had not seen their authors made of them."""

    answers: pd.DataFrame
    prediction: Prediction
    method: str

    @property
    def is_enough(self) -> bool:
        return bool(
            len(self.answers) >= ENOUGH_ANSWERS and self.answers["participant"].nunique() >= ENOUGH_PARTICIPANTS
        )


def _review_curve(held_out: HeldOut, right: np.ndarray) -> tuple[ReviewPoint, ...]:
    confidence = held_out.prediction.probabilities.max(1)
    points = []
    for threshold in np.unique([0, *np.quantile(confidence, np.linspace(0.01, 0.99, 99)).round(4), 1]):
        flagged = (confidence < threshold) | held_out.prediction.unfamiliar | (threshold >= 1)
        points.append(ReviewPoint(*(round(float(x), 4) for x in (threshold, flagged.mean(), (right | flagged).mean()))))
    return tuple(points)


def waived_rules(data: TrainingData, language: Language) -> rules.Waived:
    """No rule overrides people: it is off for an item where they often gave points to what it covers."""
    rows = data.examples()
    rows["rule"] = rules.broken_rules(rows["item"].tolist(), rows["response"].tolist(), data.instrument, language, {})
    rewarded = (rows["label"] > data.instrument.scale[0]).groupby([rows["item"], rows["rule"]]).mean()
    waived: rules.Waived = {}
    for item, rule in rewarded[rewarded >= WAIVING_SHARE].index:
        if rule:
            waived.setdefault(item, []).append(rule)
    return waived


def make_manifest(kind: str, data: TrainingData, held_out: HeldOut | None, **fields: Any) -> Manifest:
    """The manifest of a model newly fitted on `data`. `fields` are further ones, such as `settings`."""
    language = language_for(data.instrument.language)
    waived, reads_words = waived_rules(data, language), kind in ("lexical", "ensemble")
    profile = language.profile if reads_words else msgspec.structs.replace(language.profile, words=None)
    curve: tuple[ReviewPoint, ...] = ()
    threshold, estimate = UNMEASURED_THRESHOLD, None
    if held_out is not None:
        answers, scale = held_out.answers, data.instrument.scale
        items, responses = answers["item"].tolist(), answers["response"].tolist()
        broken = rules.broken_rules(items, responses, data.instrument, language, waived)
        held_out = replace(held_out, prediction=rules.overrule(held_out.prediction, broken))
        predicted = np.array(scale)[held_out.prediction.probabilities.argmax(1)]
        distinct = ~answers.duplicated(["item", "response"]).to_numpy()
        agreement = metrics.agreement(
            answers["human_score"][distinct], predicted[distinct], scale, answers["participant"][distinct]
        )
        estimate = Estimate(agreement, held_out.method, held_out.is_enough)
        if held_out.is_enough:
            curve = _review_curve(held_out, predicted == answers["human_score"].to_numpy())
            threshold = next(point.threshold for point in curve if point.accuracy >= TARGET_ACCURACY)
    used = ["numpy", "fugashi", "unidic-lite", "safetensors"] + ([] if kind == "lexical" else ["torch", "transformers"])
    return Manifest(
        kind=kind,
        instrument=data.instrument,
        review_threshold=threshold,
        review_curve=curve,
        estimate=estimate,
        waived_rules=waived,
        profile=profile,
        profile_hash=hashlib.sha256(msgspec.json.encode(profile)).hexdigest(),
        canary_checksum=read_canaries(language) if reads_words else None,
        trained_on=data.source,
        training_data_hash=data.fingerprint,
        training_counts=data.counts,
        libraries={"sst-hf": __version__} | {name: version(name) for name in used},
        **fields,
    )
