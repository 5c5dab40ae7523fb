"""Several raters: disputes, undo, blind scores, audits and agreement."""

from dataclasses import replace

import pytest

from sst_hf.instrument import SST
from sst_hf.statistics.agreement import agreement
from sst_hf.studies import audit, cards, decisions, raters, scoring
from sst_hf.studies.decisions import Decision, record, undo_last
from sst_hf.studies.outcome import outcome
from sst_hf.studies.study import Study
from tests.app.made_up import participants
from tests.studies.seen import add, shown, tables


def first_row(study):
    return shown(study).loc[0, ["score", "reviewer", "disputed", "needs_review", "rater_scores"]].tolist()


def score_blind(study, rater, score, scope="audit", limit=-1):
    source = "audit" if scope == "audit" else "blind"
    record(
        study, [Decision(card["id"], score(card), source, rater) for card in cards.blind(study, rater, scope, limit)]
    )


def by_length(card):
    return len(card["response"]) % 3


def test_raters_who_differ_make_a_dispute_until_someone_settles_it(study):
    text, flagged = int(outcome(study).origins["text"][0]), tables(study)["totals"]["flagged"][0]
    record(study, [Decision(text, 0, "search", "Aoki"), Decision(text, 0, "search", "Baba")])
    assert first_row(study) == [0, "Aoki", False, False, "Aoki: 0; Baba: 0"]
    record(study, [Decision(text, 2, "search", "ＢＡＢＡ ", replaces=0)])
    assert first_row(study) == [0, "Aoki", True, True, "Aoki: 0; Baba: 2"]
    assert tables(study)["totals"]["flagged"][0] == flagged + (not shown(study)["flagged"][0])
    (card,) = cards.disputed(study)
    assert card in cards.flagged(study) and card["ratings"] == "Aoki: 0; Baba: 2"

    record(study, [Decision(text, 1, "review", "Chiba", settles=card["version"])])
    assert first_row(study) == [1, "Chiba", False, False, "Chiba: 1"]
    assert decisions.log(study)["settles_dispute"].tolist() == [False, False, False, True]
    record(study, [Decision(text, 2, "review", "Doi", settles=card["version"])])  # who has not seen that
    assert first_row(study)[2:] == [True, True, "Chiba: 1; Doi: 2"]


def test_a_second_tab_overwrites_nothing_unseen(study):
    (card,) = cards.flagged(study, 1, reviewer="A")
    first, stale = Decision(card["id"], 0, "review", "A"), Decision(card["id"], 2, "review", "A")
    assert record(study, [first]) == [] and record(study, [stale, first]) == [stale]
    assert cards.by_id(study, [card["id"]], "A")[0]["own_score"] == 0


def test_undo_takes_back_ones_own_last_action_after_a_restart(study):
    one, two, three = (card["id"] for card in cards.flagged(study, 3))
    record(study, [Decision(one, 0, "review", "A"), Decision(two, 1, "search", "A"), Decision(three, 2, "review", "B")])
    undone = [undo_last(Study(study.path), "a") for _ in range(3)]
    assert undone == [decisions.Undone("search", [two]), decisions.Undone("review", [one]), None]
    assert cards.still_waiting(study, [one, two, three]) == sorted([one, two])


@pytest.mark.parametrize("scope", ["audit", "flagged", "all"])
def test_two_raters_score_the_same_answers_blind(study, scope):
    audit.draw(study, 60)
    dealt = cards.blind(study, "A", scope)
    score_blind(study, "A", by_length, scope)
    assert cards.blind(study, "A", scope) == [] and cards.blind(study, "B", scope) == dealt
    assert {key for card in dealt for key in card} == {"id", "item", "response"}
    score_blind(study, "B", lambda card: min(by_length(card), 1), scope, limit=len(dealt) - 1)
    assert cards.blind_progress(study, "B", scope) == cards.BlindProgress(len(dealt), 1)

    first = [by_length(card) for card in dealt]
    assert len(cards.disputed(study)) == first[:-1].count(2)
    for card in cards.disputed(study):
        record(study, [Decision(card["id"], 1, "review", "A", replaces=2, settles=card["version"])])
    both, with_model, _ = raters.pairs(study)
    assert (both.first, both.second, both.blind, with_model.second) == ("A", "B", True, None)
    assert both.agreement.confusion == agreement(first[:-1], [min(one, 1) for one in first[:-1]], SST.scale).confusion
    assert (both.on_audit == both.agreement) == (scope == "audit")
    said = {card["id"]: card["model_score"] for card in cards.find(study, "")}
    assert with_model.agreement.confusion == agreement(first, [said[card["id"]] for card in dealt], SST.scale).confusion


def test_each_rater_has_an_audit_that_outlasts_new_batches_models_and_draws(study, model):
    audit.draw(study, 60)
    score_blind(study, "A", by_length)
    score_blind(study, "B", lambda card: 1)
    finished = audit.audits(study)
    assert [(one.rater, one.agreement.n, one.whole_study) for one in finished] == [("A", 60, True), ("B", 60, True)]
    assert finished[0].agreement != finished[1].agreement

    add(study, participants(12, "later", seed=1, varied=1), model)
    assert [one.whole_study for one in audit.audits(study)] == [False, False]
    audit.draw(study, 150)
    score_blind(study, "A", by_length)
    assert [(one.agreement.n, one.whole_study) for one in audit.audits(study)] == [(210, True), (60, False)]
    assert 70 < sum(card["response"][-5:-4] == "、" for card in cards.blind(study, None)) < 160  # half are later ones

    before = audit.audits(study)
    scoring.rescore(study, replace(model, manifest=replace(model.manifest, training_data_hash="another")))
    audit.draw(study, 30)
    score_blind(study, "A", by_length)
    first, second, third = audit.audits(study)
    assert [first, third] == before and (second.model, second.agreement.n) == (study.model.identity, 30)
