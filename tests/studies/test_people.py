"""Who is who, as files come and go: batches, sessions, groups, withdrawal and exclusion."""

import os
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import count
from threading import Barrier

import pandas as pd
import pytest

from sst_hf.errors import InputError, OutputError
from sst_hf.instrument import SST
from sst_hf.studies import adding, cards, history, people, withdrawal
from sst_hf.studies.decisions import Decision, record
from sst_hf.studies.outcome import outcome
from sst_hf.studies.plan import plan
from sst_hf.studies.related import related
from sst_hf.studies.study import Study
from sst_hf.tables import write_tables
from sst_hf.tables.writing import SCRATCH_PREFIX
from tests.app.made_up import participants
from tests.studies.seen import add, shown, statuses, tables

ITEMS = list(SST.by_id)


def wide(*ids, seed=0):
    """One row per ID."""
    responses = participants(len(ids), seed=seed, varied=0.6)["response"].to_numpy().reshape(len(ids), -1)
    return pd.DataFrame(responses, columns=ITEMS).assign(ID=list(ids))[["ID", *ITEMS]]


def edited(table, row=0):
    table = table.copy()
    table.iloc[row, -1] += "から"
    return table


@pytest.fixture
def file(tmp_path):
    numbers = count(1)

    def save(table):
        table.to_csv(path := tmp_path / f"export-{next(numbers)}.csv", index=False)
        return path

    return save


@pytest.fixture
def stored(tmp_path):
    return Study(tmp_path / "study.sqlite")


def sessions(study):
    return {person.participant: person.sessions for person in people.people(study)}


FIRST = wide("007", "008", "F002")
FORMS = {
    "the same": FIRST,
    "saved by Excel": FIRST.assign(ID=["7", "8", "F002"]),
    "in full width": FIRST.assign(ID=["００７", "008", "Ｆ００２"]),
    "one answer edited": edited(FIRST),
    "sorted, without IDs": FIRST[::-1].drop(columns="ID"),
    "edited, without IDs": edited(FIRST).drop(columns="ID"),
    "a row deleted, without IDs": FIRST[::2].drop(columns="ID"),
}


@pytest.mark.parametrize("again", FORMS.values(), ids=FORMS)
def test_the_same_people_in_another_form_are_neither_doubled_nor_brought_back(review, file, stored, again):
    review("add", file(FIRST))
    said = review("add", file(again))
    assert "New:" not in said and list(sessions(stored)) == ["007", "008", "F002"] and len(shown(stored)) == 60
    review("remove", "007")
    for table in (again, FIRST, edited(edited(FIRST))):
        assert "withdrew: 1" in review("add", file(table))
    assert list(sessions(stored)) == ["008", "F002"]


def test_people_without_ids_keep_their_identity_over_batches(review, file, stored):
    first, later = (wide(*"abc", seed=seed).drop(columns="ID") for seed in (1, 2))
    review("add", file(first))
    assert "New: 3" in review("add", file(first), file(later))
    review("remove", "row 2")
    assert "Already in the study: 4" in review("add", file(pd.concat([first[1:], later[1:]])))
    assert "withdrew: 1" in review("add", file(first))
    assert "New: 3" in review("add", file(wide(*"abc", seed=3).drop(columns="ID")))
    assert len(sessions(stored)) == 8


@pytest.mark.parametrize("columns", [["ID", *ITEMS], ITEMS])
@pytest.mark.parametrize("answered", [2, 9])
def test_a_dropout_who_finishes_later_is_one_person(review, file, stored, columns, answered):
    early = FIRST.copy()
    early.loc[1, ITEMS[answered:]] = ""
    review("add", file(early[columns]))
    assert tables(stored)["totals"]["status"].tolist() == ["complete", "incomplete", "complete"]
    assert "Changed: 1" in review("add", file(FIRST[columns]))
    assert "Already in the study: 3" in review("add", file(early[columns]))
    assert tables(stored)["totals"]["status"].tolist() == ["complete"] * 3


def test_a_corrected_answer_is_taken_once_and_can_be_declined(review, file, stored):
    review("add", file(FIRST))
    said = review("add", file(edited(FIRST)), "--dry-run")
    assert f"007: Answers edited: 1 ({ITEMS[-1]})" in said
    review("add", file(edited(FIRST)), "--settle", "007=skip")
    assert shown(stored)["response"][19] == FIRST.iloc[0, -1]
    for table in (edited(FIRST), FIRST):
        review("add", file(table))
        assert shown(stored)["response"][19] == edited(FIRST).iloc[0, -1]


@pytest.mark.parametrize(
    ("choice", "expected"),
    [
        ("same", {"007": [""]}),
        ("session", {"007": ["", "2"]}),
        ("new", {"007": [""], "007 #2": [""]}),
        ("skip", {"007": [""]}),
    ],
)
def test_other_answers_under_a_known_id_wait_for_a_choice(review, file, stored, choice, expected):
    review("add", file(wide("007")))
    before, other = stored.path.read_bytes(), wide("007", seed=5)
    said = review("add", file(other), code=1)
    assert "Unclear: 1 (007)" in said and "--settle" in said and stored.path.read_bytes() == before
    for _ in range(2):
        review("add", file(other), "--settle", choice)
        assert sessions(stored) == expected
    assert (shown(stored)["response"].iloc[-1] == other.iloc[0, -1]) == (choice != "skip")


@pytest.mark.parametrize(
    ("table", "options", "why"),
    [
        (FIRST.assign(ID=["A", "B", "C"]), [], "these very answers from 007"),
        (FIRST.assign(ID=["007", "008", "F020"]), [], "these very answers from F002"),
        (FIRST, ["--session", "post"], "as session pre of 007"),
        (FIRST.drop(columns="ID"), ["--session", "post"], "as session pre of 007"),
        (FIRST.assign(ID=["7", "8", "f2"]), ["--session", "post"], "as session pre of 007"),
        (wide("7", seed=5), ["--session", "post"], "much like 007"),
    ],
)
def test_what_may_be_a_copy_or_a_known_person_is_asked_about(review, file, table, options, why):
    review("add", file(FIRST), "--session", "pre")
    assert why in review("add", file(table), *options, code=1)


def test_someone_with_another_id_and_the_same_answers_is_added_and_named(review, file, stored):
    review("add", file(FIRST))
    said = review("add", file(FIRST.assign(ID=["007", "008", "010"])))
    assert "New: 1 (010)" in said and "F002 has the very same answers" in said
    assert list(sessions(stored)) == ["007", "008", "F002", "010"]


@pytest.mark.parametrize(("corrected", "choice"), [("F020", "same"), ("010", "010=same")])
def test_a_corrected_id_replaces_the_old_one(review, file, stored, corrected, choice):
    review("add", file(FIRST))
    assert "replaces the name F002" in review(
        "add", file(FIRST.assign(ID=["007", "008", corrected])), "--settle", choice
    )
    assert f"F002 → {corrected}" in review("add", file(FIRST))
    assert list(sessions(stored)) == ["007", "008", corrected]


def test_people_without_ids_are_shown_by_their_names_in_the_study_until_a_file_has_ids(review, file, stored):
    more = pd.concat([FIRST[1:], wide("011", seed=8)])
    review("add", file(FIRST.drop(columns="ID")))
    said = review("add", file(more.drop(columns="ID")))
    assert "New: 1 (row 4 → row 4 #2)" in said and "(row 2 → row 3, row 3 → row 4)" in said
    review("add", file(more))
    assert list(sessions(stored)) == ["row 2", "008", "F002", "011"]


def test_new_people_join_the_session_of_the_others_and_a_session_can_be_renamed(review, file, stored):
    review("add", file(FIRST), "--session", "pre")
    assert "new people are in pre" in review("add", file(wide("011", seed=8)))
    post = wide("007", "012", seed=4)
    review("add", file(post[:1]), "--session", "psot")
    assert "now called post" in review("add", file(post[:1]), "--session", "post", "--settle", "same")
    assert "new people are in post" in review("add", file(post))
    assert "has no name" in review("add", file(wide("013", seed=9)))
    assert [sessions(stored)[name] for name in ("007", "011", "012", "013")] == [
        ["pre", "post"],
        ["pre"],
        ["post"],
        [""],
    ]


def test_a_later_export_of_the_second_session_brings_its_new_people_there(review, file, stored):
    post = wide("007", "012", seed=4)
    review("add", file(FIRST))
    review("add", file(post[:1]), "--session", "post")
    review("add", file(post))
    assert sessions(stored)["012"] == ["post"]


def test_one_sessions_sheet_is_not_remembered_for_the_next_file(review, stored, tmp_path):
    tabs = {"pre": FIRST, "post": wide("007", seed=4)}
    write_tables(book := tmp_path / "book.xlsx", tabs)
    for name in tabs:
        review("add", book, "--sheet", name, "--session", name)
    write_tables(book, tabs | {"pre": pd.concat([FIRST, wide("011", seed=8)])})
    review("add", book)
    assert sessions(stored)["011"] == ["pre"]


def test_undo_under_another_name_says_who_the_raters_are(review, study):
    record(study, [Decision(cards.flagged(study)[0]["id"], 1, "review", "Aoki")])
    assert "raters are Aoki" in review("undo", "--reviewer", "Aoky", code=1)
    assert "Aoki and the model, 1 " in review("status")


def test_sessions_and_groups_from_options_and_from_columns(review, file, stored):
    post = wide("008", "007", "009", seed=4)
    review("add", file(FIRST), "--group", "control")
    assert "now called pre" in review("add", file(FIRST), "--session", "pre")
    assert "Further sessions of known people: 2" in review("add", file(post), "--session", "post")
    last = wide("009", "010", seed=6).assign(wave="follow-up", arm="patient")
    review("add", file(last), "--session-column", "wave", "--group-column", "arm")
    assert tables(stored)["totals"][["participant", "session", "group"]].to_numpy().tolist() == [
        *([name, "pre", "control"] for name in ("007", "008", "F002")),
        *([name, "post", "control"] for name in ("008", "007")),
        *(["009", "post", "patient"], ["009", "follow-up", "patient"], ["010", "follow-up", "patient"]),
    ]
    assert "Answers erased: 40. Sessions: 2" in review("remove", "００７")
    assert "withdrew: 1" in review("add", file(wide("007", seed=7)), "--session", "follow-up")
    assert "007" not in sessions(stored)


def test_a_study_remembers_how_its_files_were_read(review, file, stored):
    first = FIRST.assign(code=["x1", "x2", "x3"], age="20", site="north")
    review("add", file(first), "--participant-column", "code", "--keep", "age,site", "--blanks", "zero")
    later = wide("011", seed=8).assign(code="x4", age="30", site="south")
    later.loc[0, ITEMS[5:]] = ""
    assert "--participant-column code" in review("add", file(later))
    review("add", file(wide("012", seed=9).assign(age="40")))
    totals = tables(stored)["totals"].set_index("participant")
    assert totals["age"].to_dict() == {"x1": "20", "x2": "20", "x3": "20", "x4": "30", "012": "40"}
    assert totals.loc["x4", ["site", "status"]].tolist() == ["south", "complete"]
    review("set", "--blanks", "missing")
    assert tables(stored)["totals"]["status"][3] == "incomplete"


def test_a_second_study_of_the_same_people_is_named(cli, review, file, stored, answers, model, tmp_path):
    review("add", file(FIRST))
    assert "3 of these are also in the study" in cli("review", "add", tmp_path / "typo.sqlite", file(FIRST))[1]
    assert related([stored.path], answers, model.instrument) == []


def test_two_first_batches_at_once_are_both_kept(stored, model):
    together = Barrier(2)

    def first_batch(seed):
        together.wait()
        study = Study.create(stored.path, "s", model)
        both = pd.concat([participants(2, f"G{seed}-", seed, 0.5), participants(1, "shared", 9, 0.5)])
        planned = plan(study, both)
        together.wait()
        return adding.add(study, planned, model).answers

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(first_batch, (1, 2))) == [40, 60]
    assert len(sessions(stored)) == 5


def test_exclusion_keeps_the_data_and_can_be_undone(review, study):
    before, waiting = shown(study), cards.progress(study).flagged_left
    review("exclude", "P002", code=2)
    assert "It has P002" in review("exclude", "p2", "--reason", "fell asleep", code=1)
    review("exclude", "P002", "--reason", "fell asleep")
    assert set(outcome(study).included["participant"]) == set(before["participant"]) - {"P002"}
    assert tables(study)["totals"]["exclusion_reason"].tolist() == ["", "fell asleep", *[""] * 10]
    assert cards.progress(study).flagged_left < waiting
    review("exclude", "P002", "--undo")
    pd.testing.assert_frame_equal(shown(study), before)
    assert [event.reason for event in outcome(study).history[1:]] == ["fell asleep", ""]
    review("remove", "P002")
    assert b"fell asleep" not in study.path.read_bytes()


def test_a_blank_is_scored_for_one_person(tmp_path, model):
    answers = participants(2).assign(response=lambda table: table["response"].mask(table["item"] == ITEMS[0], ""))
    study = adding.start(tmp_path / "s.sqlite", "s", answers, model)
    (card,) = cards.find(study, "p1", ITEMS[0])
    record(study, [Decision(card["id"], 2, "search", "A")])
    assert (card["participants"], shown(study)["score"][[0, 20]].tolist()) == ("P001", [2, 0])


def test_a_caution_or_a_setting_sends_answers_to_review(review, study, model):
    idle = participants(1, "idle").assign(response="どちらも丸い")
    add(study, idle, model)
    assert "Caution for 'idle001': repeated answer" in review("status")
    assert shown(study).query("participant == 'idle001'")["needs_review"].all()
    review("set", "--review", "all")
    assert cards.progress(study).flagged_left == len(shown(study).drop_duplicates(["item", "response"]))
    review("set", "--review", "flagged")
    assert not shown(study)["needs_review"].all() and outcome(study).origins["ever_flagged"].all()
    assert isinstance(outcome(study).history[-1], history.SettingsChange)


def test_measures_are_joined_by_id_and_leave_with_their_person(study):
    table = pd.DataFrame({"participant": ["Ｐ００１", "P002", "nobody"], "vocabulary": [41, 77123, 9]})
    assert people.join_measures(study, table) == ["nobody"]
    with pytest.raises(InputError, match="two rows"):
        people.join_measures(study, pd.concat([table] * 2))
    withdrawal.withdraw(study, "P002")
    assert outcome(study).measures.to_numpy().tolist() == [["P001", "", "vocabulary", "41"]]


def test_withdrawal_clears_what_killed_processes_left(study, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (draft := tmp_path / ".0123abcd.partial.csv").touch()
    (dead := tmp_path / f"{SCRATCH_PREFIX}dead").mkdir()
    (alive := tmp_path / f"{SCRATCH_PREFIX}alive").mkdir()
    os.utime(dead, (0, 0))
    withdrawal.withdraw(study, "P001")
    assert (draft.exists(), dead.exists(), alive.exists()) == (False, False, True)


def test_a_full_disk_after_the_erasure_is_reported_truly_and_mended_later(review, study, answers, model, monkeypatch):
    @contextmanager
    def full(path):
        raise OutputError("It was left as it was.") from sqlite3.OperationalError("database or disk is full")
        yield

    with monkeypatch.context() as patch:
        patch.setattr(withdrawal, "connection", full)
        said = review("remove", "P001", code=1)
    assert "is erased from the study" in said and "disk is full" in said and "left as it was" not in said
    assert statuses(plan(study, answers))["P001"] == "withdrawn"
    assert "now cleared away" in review("remove", "P001")
    assert "no participant" in review("remove", "P001", code=1)
