"""From predictions on held-out people to a model's manifest: its estimate, and when it asks for review."""

import hashlib
from dataclasses import dataclass, replace
from importlib.metadata import version
from typing import Any, Self

import msgspec
import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf import __version__
from sst_hf.instrument import Instrument
from sst_hf.models import Prediction, rules
from sst_hf.models.lexical.canaries import read_canaries
from sst_hf.models.manifest import Estimate, Manifest, ReviewPoint
from sst_hf.models.training_record import training_record
from sst_hf.scoring.notes import always_flagged
from sst_hf.statistics import agreement as metrics
from sst_hf.text.language import Language, language_for
from sst_hf.training.data import TrainingData
from sst_hf.training.forecast import NEW_SAMPLE, RUBRIC_SAMPLE, Allowance, forecast, rarity, review_curve

TARGET_ACCURACY = 0.985  # in a new study, once the flagged answers are corrected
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

    def of(self, chosen: NDArray[np.bool_]) -> Self:
        """The chosen answers alone."""
        found = self.prediction
        doubts = None if found.doubts is None else found.doubts[chosen]
        prediction = Prediction(found.probabilities[chosen], found.unfamiliar[chosen], doubts)
        return replace(self, answers=self.answers[chosen], prediction=prediction)

    def as_scored(self, instrument: Instrument, language: Language, waived: rules.Waived) -> pd.DataFrame:
        """The answers with their `model_score` and `confidence` after the zero rules, `wrong` and `always_flagged`."""
        items, responses = self.answers["item"].tolist(), self.answers["response"].tolist()
        findings = rules.examine(items, responses, instrument, language, waived)
        prediction = rules.overrule(self.prediction, findings)
        predicted = np.array(instrument.scale)[prediction.probabilities.argmax(1)]
        return self.answers.assign(
            model_score=predicted,
            confidence=prediction.probabilities.max(1),
            wrong=predicted != self.answers["human_score"].to_numpy(),
            always_flagged=always_flagged(prediction, findings),
        )


def _is_first(answers: pd.DataFrame) -> NDArray[np.bool_]:
    """Per answer: whether it is its author's first to the item. People who are tested again repeat themselves."""
    return np.asarray(~answers.duplicated(["participant", "item"]))


def _like_new_people(held_out: HeldOut, data: TrainingData) -> tuple[HeldOut, Allowance]:
    """The held-out answers that best stand for a new study, and how much worse one will still go."""
    first, answers = _is_first(held_out.answers), held_out.answers
    if data.source == "sst_ja" and "cohort" in answers:  # the published rubric was written from the pilot
        later = held_out.of(first & (answers["cohort"] != "pilot").to_numpy())
        if later.is_enough:
            return replace(later, method=f"{later.method}, on first sessions outside the pilot"), NEW_SAMPLE
    has_rubric = len(data.rubric) > 0 or data.instrument.is_sst  # the SST's written examples follow its rubric
    return held_out.of(first), RUBRIC_SAMPLE if has_rubric else NEW_SAMPLE


def _assess(
    held_out: HeldOut, data: TrainingData, language: Language, waived: rules.Waived
) -> tuple[Estimate, tuple[ReviewPoint, ...]]:
    """The estimate, and the review curve if there are enough answers for one."""
    everyone = (
        data.answers if held_out.answers["participant"].isin(data.answers["participant"]).all() else held_out.answers
    )
    held_out, allowance = _like_new_people(held_out, data)
    scored = held_out.as_scored(data.instrument, language, waived)
    distinct, wrong = scored.drop_duplicates(["item", "response"]), scored["wrong"].to_numpy()
    agreement = metrics.agreement(
        distinct["human_score"], distinct["model_score"], data.instrument.scale, distinct["participant"]
    )
    expected = forecast(wrong, rarity(scored, everyone[_is_first(everyone)]), scored["participant"], allowance)
    estimate = Estimate(agreement, held_out.method, held_out.is_enough, expected)
    if not held_out.is_enough:
        return estimate, ()
    return estimate, review_curve(
        scored["confidence"].to_numpy(), wrong, scored["always_flagged"].to_numpy(), allowance
    )


def waived_rules(data: TrainingData, language: Language) -> rules.Waived:
    """No rule overrides people: it is off for an item where they often gave points to what it covers."""
    rows = data.examples()
    rows["rule"] = rules.examine(rows["item"].tolist(), rows["response"].tolist(), data.instrument, language, {}).rule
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
    estimate, curve = (None, ()) if held_out is None else _assess(held_out, data, language, waived)
    threshold = next((point.threshold for point in curve if point.accuracy >= TARGET_ACCURACY), UNMEASURED_THRESHOLD)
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
        training_record=training_record(data.answers, data.instrument, salt=data.fingerprint[:8]),
        libraries={"sst-hf": __version__} | {name: version(name) for name in used},
        **fields,
    )
