"""A study's models: teaching, upgrades, and what a withdrawal takes."""

from dataclasses import replace

import msgspec
import pytest

import sst_hf
from sst_hf.errors import InputError
from sst_hf.studies import adding, cards, history, scoring, withdrawal
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.outcome import outcome
from sst_hf.studies.taught import ORIGIN_FILE, taught_models
from sst_hf.studies.teaching import best_identity, teach_decisions
from tests.app.made_up import participants
from tests.studies.seen import add, shown


def decide(study, count):
    record(study, [Decision(card["id"], 1, "review", "A") for card in cards.flagged(study, count)])


def other(model, **changes):
    return replace(model, manifest=replace(model.manifest, training_data_hash="another", **changes))


@pytest.mark.parametrize("base_is_at_hand", [True, False])
def test_teaching_twice_counts_no_decision_twice(study, model, base_is_at_hand):
    decide(study, 8)
    first = teach_decisions(study, model if base_is_at_hand else other(model))
    scoring.rescore(study, sst_hf.load(first.folder))
    assert outcome(study).origins.query("taught")["text"].nunique() == 8
    taught = cards.by_id(study, outcome(study).origins.query("taught")["text"].tolist())
    record(study, [Decision(card["id"], 1, "blind", "B") for card in taught])
    assert [(pair.first, pair.second) for pair in outcome(study).pairs] == [("A", "B"), ("A", None)]
    decide(study, 6)
    second = teach_decisions(study, sst_hf.load(first.folder))
    assert sst_hf.load(second.folder).manifest.training_counts["corrections"] == 14
    expected = (14, model.identity) if base_is_at_hand else (6, first.identity)
    assert (second.origin.held_out, second.origin.forerunners[0]) == expected
    if not base_is_at_hand:
        with pytest.raises(InputError, match="every decision already"):
            teach_decisions(study, sst_hf.load(second.folder))


def test_a_taught_model_outlives_its_study_but_not_a_withdrawal(study, model, tmp_path):
    decide(study, 8)
    taught = teach_decisions(study, model)
    origin = taught.folder / ORIGIN_FILE
    for after, best in ((1.0, taught.identity), (0.0, model.identity)):
        figures = replace(taught.origin, accuracy_before=0.5, accuracy_after=after)
        origin.write_bytes(msgspec.json.encode(figures))
        assert best_identity(study) == best

    second = adding.start(tmp_path / "next.sqlite", "next", participants(6, "N", 1, 0.5), sst_hf.load(taught.folder))
    decide(second, 8)
    derived = teach_decisions(second, sst_hf.load(taught.folder))
    withdrawal.delete(second)
    add(study, participants(1, "late", 2, 1), model)
    assert withdrawal.withdraw(study, "late001").models == []
    assert [one.identity for one in taught_models(tmp_path)] == [taught.identity, derived.identity]

    scoring.rescore(study, sst_hf.load(taught.folder))
    assert withdrawal.withdraw(study, "P001").models == [taught.identity, derived.identity]
    assert taught_models(tmp_path) == []
    assert add(study, participants(1, "later", 3, 1), model).answers == 20


def test_an_older_study_keeps_its_scores_and_takes_new_people_after_an_upgrade(tmp_path, answers, model, review):
    older = other(model, review_threshold=0.5)
    study = adding.start(tmp_path / "study.sqlite", "s", answers, older)
    before = shown(study)
    participants(2, "new", 1, 1).to_csv(tmp_path / "more.csv", index=False)
    assert f"scored with {older.identity} and {model.identity}" in review("add", tmp_path / "more.csv")
    assert shown(study)[:240].equals(before)
    assert outcome(study).origins["model"].tolist() == [older.identity] * 240 + [model.identity] * 40
    review("rescore")
    assert study.models_in_use == [model.identity]
    *batches, rescoring = outcome(study).history
    assert [batch.people for batch in batches] == [12, 2] and isinstance(rescoring, history.Rescoring)
    assert rescoring.model.held_out.n == model.manifest.estimate.agreement.n


def test_new_people_get_the_studys_threshold_and_never_a_strangers_model(study, model, tmp_path):
    wary = model.with_review(review_share=0.5)
    scoring.rescore(study, wary)
    add(study, participants(1, "new", 1, 1), model)
    assert [record.review_threshold for record in outcome(study).models] == [wary.manifest.review_threshold]
    scoring.rescore(study, other(model, trained_on="user"))
    with pytest.raises(InputError, match="another model"):
        add(study, participants(1, "newer", 2, 1), model)
