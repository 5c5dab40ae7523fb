"""Estimates that hold for a new study."""

import numpy as np
import pandas as pd
import pytest

from sst_hf.instrument import SST
from sst_hf.models import Prediction
from sst_hf.studies.scoring import record_of
from sst_hf.training.assessment import HeldOut, make_manifest
from sst_hf.training.data import SCORED_ANSWER, TrainingData
from sst_hf.training.forecast import rarity
from sst_hf.training.lexical.fit import fit_lexical


def sitting(cohort, people, errors):
    """Answers that all differ, of which each person's first few are scored against the model."""
    rows = [
        (cohort, f"{people}{person}", item, f"特徴{cohort}{person}", 1 + (place < errors))
        for person in range(20)
        for place, item in enumerate(SST.by_id)
    ]
    return pd.DataFrame(rows, columns=["cohort", *SCORED_ANSWER])


def assessed(*sittings):
    answers = pd.concat(sittings, ignore_index=True)
    prediction = Prediction(np.tile([0.01, 0.98, 0.01], (len(answers), 1)), np.zeros(len(answers), dtype=bool))
    return make_manifest("transformer", TrainingData(SST, answers, source="sst_ja"), HeldOut(answers, prediction, ""))


def test_neither_the_rubrics_own_people_nor_a_retest_flatter_the_estimate():
    new = sitting("study1", "new", errors=2)
    estimate = assessed(sitting("pilot", "old", errors=0), new, sitting("study2", "new", errors=0)).estimate
    assert (estimate.agreement.n, estimate.agreement.accuracy) == (400, 0.9)
    assert estimate.forecast.low < estimate.forecast.accuracy < 0.9 < estimate.forecast.high
    assert assessed(new.assign(cohort="pilot")).estimate.forecast.accuracy < estimate.forecast.accuracy - 0.02


def test_a_common_answer_weighs_as_one_of_a_studys_distinct_answers():
    answers = pd.DataFrame({"participant": range(100), "item": "a", "response": ["common"] * 99 + ["rare"]})
    assert rarity(answers.tail(2), answers) == pytest.approx([1 / 99, 1], rel=0.02)


def test_a_model_of_the_pilot_keeps_its_promise_on_study_1(real_answers, real_rubric):
    pilot, study = (real_answers[real_answers["cohort"] == name][SCORED_ANSWER] for name in ("pilot", "study1"))
    model = fit_lexical(TrainingData(SST, pilot, real_rubric))
    scored, promise = model.score_answers(study), model.manifest.review_point
    right = scored["model_score"] == scored["human_score"]
    distinct, forecast = right[~study.duplicated(["item", "response"])].mean(), model.manifest.estimate.forecast
    assert forecast.low <= distinct <= forecast.high
    assert (right | scored["flagged"]).mean() >= promise.accuracy >= 0.985
    expected_misses = record_of(model).miss_rate * (~scored["flagged"]).sum()
    assert 0.5 * expected_misses <= (~right & ~scored["flagged"]).sum() <= expected_misses
