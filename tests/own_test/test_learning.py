"""The desk that refits by itself. The answers are made up from word lists."""

import pytest

from sst_hf import columns
from sst_hf.experiments.desk import play
from sst_hf.studies import adding, learning, scoring, withdrawal
from sst_hf.studies.outcome import outcome
from sst_hf.studies.plan import plan
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import first_model
from tests.own_test.made_up import START, TEST, decide, made_up


@pytest.fixture
def study(tmp_path):
    return adding.start(tmp_path / "study.sqlite", "study", made_up(60)[columns.ANSWER], first_model(START))


def test_every_fifth_card_is_blind_and_the_others_spread_over_the_items(study):
    dealt = learning.deal(study)
    assert [place for place, card in enumerate(dealt, 1) if learning.is_blind(card)] == [5, 10, 15, 20, 25]
    assert dealt[4].keys() == {"id", "item", "response"}
    assert len({card["id"] for card in dealt}) == 25
    assert {card["item"] for card in dealt[:4]} == {"rain", "bank"}
    assert dealt[0]["id"] not in [card["id"] for card in learning.deal(study, skipped=[dealt[0]["id"]])]


def test_a_refit_learns_keeps_one_model_and_claims_nothing_yet(study):
    for _ in range(2):
        assert not learning.status(study).refit_is_due
        decide(study, learning.deal(study))
        assert learning.status(study).refit_is_due
        learning.refit(study, START)
    now, found = learning.status(study), outcome(study)
    assert (now.learnt, now.blind, now.accuracy, now.can_stop) == (50, 10, None, False)
    assert now.waiting == now.undecided
    assert (found.answers["model_score"] == made_up(60)["human_score"]).mean() > 0.95
    assert found.totals(found.answers)["total_low"].isna().any()
    assert [folder.name for folder in study.models_folder.iterdir()] == [study.model.identity]
    assert scoring.own_model(study, first_model(START)).identity == study.model.identity

    learnt = scoring.own_model(study, first_model(START))
    follower = adding.start(study.path.with_name("next.sqlite"), "next", made_up(2)[columns.ANSWER], learnt)
    assert (learning.may_refit(study), learning.may_refit(follower)) == (True, False)

    withdrawal.withdraw(study, "p0-1")
    assert not list(study.models_folder.iterdir())
    learning.refit(study, START)
    assert adding.add(study, plan(study, made_up(2, seed=1)[columns.ANSWER]), first_model(START)).answers == 4


def test_from_nothing_it_stops_early_and_its_estimate_holds():
    moments = list(play(TrainingData(TEST), made_up(600)))
    last = moments[-1]
    assert last.can_stop
    assert last.decisions < 400  # of about 700 distinct answers
    assert last.accuracy >= learning.TARGET
    assert abs(last.estimate - last.accuracy) < 0.02
    assert not any(moment.estimate for moment in moments if moment.decisions < 200)


def test_it_leaves_little_to_a_model_that_cannot_predict_the_rater():
    answers = made_up(170, noise=0.5).drop_duplicates(["item", "response"])
    assert list(play(START, answers))[-1].decisions > 0.9 * len(answers)
