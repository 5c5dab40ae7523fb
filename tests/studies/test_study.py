import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from string import Formatter

import pandas as pd
import pytest

import sst_hf
from sst_hf.errors import InputError, OutputError
from sst_hf.instrument import SST
from sst_hf.statistics import agreement as metrics
from sst_hf.studies import adding, audit, cards, decisions, scoring
from sst_hf.studies.decisions import Decision, Undo, record
from sst_hf.studies.messages import WORDING
from sst_hf.studies.outcome import outcome, unreviewed
from sst_hf.studies.study import Study
from sst_hf.studies.teaching import teach_decisions
from sst_hf.studies.withdrawal import withdraw
from sst_hf.wording import sentences
from tests.app.made_up import participants
from tests.studies.seen import add, shown, statuses, tables

BIRD = "鳥-飛行機"


def other_score(card):
    return (card["model_score"] + 1) % 3


def test_an_unreviewed_study_holds_what_the_model_said(study, answers, model):
    stored, scored = shown(study), model.score(answers)
    pd.testing.assert_frame_equal(stored[scored.columns], scored, check_dtype=False)
    pd.testing.assert_frame_equal(
        unreviewed("study", answers, model).answers, outcome(study).answers, check_dtype=False, check_like=True
    )
    assert set(stored["scored_by"]) == {"model"}
    assert os.name == "nt" or study.path.stat().st_mode & 0o077 == 0


def test_flagged_answers_come_once_each_by_item_and_doubt(study, answers, model):
    expected = model.score(answers).query("needs_review").drop_duplicates(["item", "response"])
    dealt = cards.flagged(study)
    assert sorted((card["item"], card["response"]) for card in dealt) == sorted(
        zip(expected["item"], expected["response"], strict=True)
    )
    order = [(list(SST.by_id).index(card["item"]), card["confidence"]) for card in dealt]
    assert len(order) > 5 and order == sorted(order)
    assert [card["confidence"] for card in cards.flagged(study, by_item=False)] == sorted(expected["confidence"])
    assert cards.flagged(study, skipped=[dealt[0]["id"]]) == dealt[1:] + dealt[:1]


def test_one_decision_settles_identical_answers_of_its_item_only(tmp_path, table, model):
    given = table(("a", BIRD, "ＡＢ 飛ぶ"), ("b", BIRD, "ab  飛ぶ "), ("c", BIRD, "飛ぶ"), ("a", "道-川", "ab 飛ぶ"))
    study = adding.start(tmp_path / "s.sqlite", "s", given, model)
    (card,) = cards.find(study, "AB", BIRD)
    record(study, [Decision(card["id"], other_score(card), "search", "Reviewer A")])
    add(study, table(("d", BIRD, "AB 飛ぶ")), model)
    result = shown(study)
    assert result["scored_by"].tolist() == ["person", "person", "model", "model", "person"]
    assert result["response"].tolist() == [*given["response"], "AB 飛ぶ"]
    assert set(result.query("scored_by == 'person'")["score"]) == {other_score(card)}
    (entry,) = decisions.log(study).to_dict("records")
    assert (entry["reviewer"], entry["model"], entry["model_score"]) == (
        "Reviewer A",
        model.identity,
        card["model_score"],
    )
    assert abs(pd.Timestamp(entry["decided_at"]) - pd.Timestamp.now("UTC")) < pd.Timedelta(hours=1)


def test_undo_restores_the_earlier_decision_and_a_resent_one_stays_undone(study):
    text = cards.flagged(study)[0]["id"]
    first, second = Decision(text, 0, "review", "A"), Decision(text, 2, "review", "A", replaces=0)
    record(study, [first, second])
    record(study, [Undo(second.token)])
    record(study, [second])
    assert cards.by_id(study, [text], "A")[0]["person_score"] == 0
    record(study, [Undo(first.token)])
    assert cards.flagged(study)[0]["id"] == text
    assert decisions.log(study)["undone_at"].notna().tolist() == [True, True]


def test_progress_counts_every_copy_of_an_answer(study):
    record(study, [Decision(card["id"], 1, "review") for card in cards.flagged(study, 4)])
    now, rows = cards.progress(study), shown(study)
    assert (now.answers, now.flagged - now.flagged_left) == (240, 4)
    assert now.by_person == (rows["scored_by"] == "person").sum()
    doubt, flagged = (1 - rows["confidence"])[rows["scored_by"] == "model"], rows["flagged"]
    missed = max(doubt[~flagged].sum(), doubt[~flagged].size * study.model.miss_rate)
    assert now.expected_errors == pytest.approx(doubt[flagged].sum() + missed)


def test_a_bad_decision_saves_nothing_of_its_batch(study):
    with pytest.raises(InputError, match="score among"):
        record(study, [Decision(1, 1, "review"), Decision(2, 7, "review")])
    assert decisions.log(study).empty


def test_simultaneous_reviewers_lose_nothing(study):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda text: record(Study(study.path), [Decision(text, text % 3, "search")]), range(1, 41)))
    assert len(decisions.log(study)) == 40


def test_a_process_that_dies_while_writing_leaves_the_file_whole(study):
    record(study, [Decision(1, 1, "search")])
    before = shown(study)
    dying = (
        "import os, sys, pathlib; from sst_hf.studies.database import transaction\n"
        "with transaction(pathlib.Path(sys.argv[1]), write=True) as database:\n"
        "    database.execute('PRAGMA cache_size = 1'); database.execute('DELETE FROM decisions')\n"
        "    database.execute('UPDATE answers SET response = zeroblob(2000)'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", dying, study.path], check=False).returncode == 9
    assert study.path.with_name("study.sqlite-journal").exists()
    pd.testing.assert_frame_equal(shown(study), before)


def test_adding_and_rescoring_keep_decisions(study, model):
    card = cards.flagged(study)[0]
    record(study, [Decision(card["id"], other_score(card), "review")])
    assert add(study, participants(14, varied=0.2), model).answers == 40
    wary = model.with_review(review_share=0.5)
    flagged = cards.progress(study).flagged
    scoring.rescore(study, wary)
    assert cards.progress(study).flagged > flagged
    assert cards.find(study, card["response"], card["item"])[0]["person_score"] == other_score(card)


def test_a_changed_answer_or_another_test_is_refused(study, table, model):
    with pytest.raises(InputError, match="unclear who these are: P001"):
        add(study, table(("new", BIRD, "飛ぶ"), ("P001", BIRD, "別の回答")), model)
    shorter = replace(model, manifest=replace(model.manifest, instrument=replace(SST, items=SST.items[:3])))
    with pytest.raises(InputError, match="items or scale"):
        scoring.rescore(study, shorter)
    assert cards.progress(study).answers == 240


def test_further_columns_are_kept_even_if_they_come_later(study, answers, model):
    group = answers["participant"].str[-1]
    assert add(study, answers.assign(group=group, input_reviewer="theirs"), model).answers == 0
    add(study, answers.assign(human_score=pd.array([2, None] * 120, "Int64")), model)
    sheets = tables(study)
    assert sheets["answers"]["group"].tolist() == group.tolist()
    assert set(sheets["answers"]["input_reviewer"]) == {"theirs"}
    assert sheets["answers"]["human_score"].count() == 120
    assert sheets["totals"]["group"].tolist() == group[::20].tolist()


def test_a_withdrawn_participant_is_in_no_byte_and_stays_out(study, table, model, tmp_path):
    shared = shown(study)["response"][0]
    leaver = table(("leaver-77", BIRD, shared), ("leaver-77", "道-川", "秘密の住所です" * 200)).assign(mail="x@private")
    add(study, pd.concat([leaver, participants(30, "Q", varied=1).assign(mail="")], ignore_index=True), model)
    record(study, [Decision(card["id"], 1, "search") for card in cards.find(study, "leaver-77")])
    audit.draw(study, 1000)
    traces = [text.encode() for text in ("leaver-77", "秘密の住所", "x@private")]
    assert all(trace in study.path.read_bytes() for trace in traces)

    assert withdraw(study, "leaver-77").answers == 2
    assert list(tmp_path.iterdir()) == [study.path]
    assert not any(trace in study.path.read_bytes() for trace in traces)
    assert decisions.log(study)["response"].tolist() == [shared]
    assert statuses(add(study, leaver, model).plan) == {"leaver-77": "withdrawn"}
    assert add(study, table(("leaver-77", BIRD, "別の人の回答")), model, {"leaver-77": "new"}).answers == 1
    with pytest.raises(InputError, match="no participant"):
        withdraw(study, "nobody")


def test_a_study_may_lose_its_last_participant(tmp_path, table, model):
    study = adding.start(tmp_path / "s.sqlite", "s", table(("a", BIRD, "飛ぶ")), model)
    withdraw(study, "a")
    assert all(tables(study)[name].empty for name in ("answers", "totals", "decisions"))


def test_the_audit_is_blind_and_measures_the_sample(study, model):
    record(study, [Decision(card["id"], card["model_score"], "review") for card in cards.flagged(study)])
    assert audit.draw(study, 200) + audit.draw(study, 200) == 240  # the reviewed ones too, and none twice
    dealt = cards.blind(study, "")
    assert {key for card in dealt for key in card} == {"id", "item", "response"}
    record(study, [Decision(card["id"], len(card["response"]) % 3, "audit") for card in dealt[1:]])
    assert audit.audits(study) == []  # the start of the sample is still open
    record(study, [Decision(dealt[0]["id"], len(dealt[0]["response"]) % 3, "audit")])

    rows, found = shown(study), audit.audits(study)[0]
    expected = metrics.agreement(rows["response"].str.len() % 3, rows["model_score"], SST.scale)
    assert (found.agreement.confusion, found.model) == (expected.confusion, model.identity)
    low, high = found.agreement.intervals["cohen_kappa"]
    assert low < found.agreement.measures["cohen_kappa"] < high

    scoring.rescore(study, sst_hf.load(teach_decisions(study, model).folder))
    assert audit.audits(study) == [found]


def test_other_files_are_refused_untouched(study, answers, model, tmp_path):
    (text := tmp_path / "text.sqlite").write_text("participant,item\n" * 99, encoding="utf-8")
    (empty := tmp_path / "empty.sqlite").touch()
    with closing(sqlite3.connect(study.path)) as database:
        database.execute("PRAGMA user_version = 99")
    faults = {
        text: "not a review file",
        empty: "not a review file",
        study.path: "version 99",
        tmp_path / "x": "no review",
    }
    for path, message in faults.items():
        with pytest.raises(InputError, match=message):
            outcome(Study(path))
    with pytest.raises(OutputError, match="never overwritten"):
        adding.start(text, "text", answers, model)
    assert len(list(tmp_path.iterdir())) == 3


def test_every_sentence_is_in_both_languages_with_the_same_fields():
    for key, texts in sentences(WORDING).items():
        fields = [{field[1] for field in Formatter().parse(text) if field[1]} for text in texts.values()]
        assert texts.keys() >= {"en", "ja"} and all(one == fields[0] for one in fields), key
        assert "--" not in texts["en"] + texts["ja"], key
