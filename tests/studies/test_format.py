"""A review file that an earlier release wrote must stay readable."""

import json
import os
import sqlite3
from contextlib import closing
from dataclasses import asdict
from hashlib import sha256
from io import StringIO
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from sst_hf.reports.study.report import study_report
from sst_hf.studies import cards, decisions, scoring
from sst_hf.studies.keys import answer_key
from sst_hf.studies.outcome import outcome
from sst_hf.studies.people import people
from sst_hf.studies.plan import plan
from sst_hf.studies.study import Study
from sst_hf.studies.withdrawal import withdraw
from sst_hf.tables import read_sheets
from tests.app.made_up import participants
from tests.studies.seen import add, shown, statuses

DATA = Path(__file__).parents[1] / "data"
STORED, WITH_WORKBOOK = DATA / "review-format-1", DATA / "format-1" / "review"
FORMAT_2 = DATA / "format-2" / "review"
WITHDREW = pd.DataFrame({"participant": "P003", "item": ["鳥-飛行機", "剣-拳銃"], "response": ["ＵＦＯの仲間", "重い"]})


def restored(folder, path):
    with closing(sqlite3.connect(path)) as database:
        database.executescript((folder / "study.sql").read_text(encoding="utf-8"))
    return Study(path)


@pytest.fixture
def stored(tmp_path):
    return restored(STORED, tmp_path / "old.sqlite")


def audit_figures(audit, names):
    found = audit.agreement.to_json() | {"model": audit.model, "seen": audit.seen}
    return {name: found[name] for name in names}


def progress_figures(study):
    found, sample = asdict(cards.progress(study)), cards.blind_progress(study, None)
    assert found.pop("disputed") == 0
    return found | {"audit": sample.cards, "audit_left": sample.left}


def test_format_1_is_read_whole(stored):
    result, expected = outcome(stored), json.loads((STORED / "expected.json").read_text(encoding="utf-8"))
    answers = pd.read_csv(STORED / "answers.csv", encoding="utf-8")
    pd.testing.assert_frame_equal(pd.read_csv(StringIO(shown(stored)[answers.columns].to_csv(index=False))), answers)
    assert (result.name, result.instrument.is_sst) == ("架空の研究", True)
    assert audit_figures(result.audits[0], expected["audit"]) == pytest.approx(expected["audit"])
    assert progress_figures(stored) == pytest.approx(expected["progress"])
    log = decisions.log(stored)
    assert (len(log), set(log["source"]), log["undone_at"].count()) == (
        expected["decisions"],
        {"review", "search", "audit", "workbook"},
        1,
    )
    assert result.model.identity in study_report(result)


def test_work_goes_on_in_format_1(stored, model):
    before = shown(stored)
    scoring.rescore(stored, model)
    decided = before[before["scored_by"] == "person"]
    newcomer = decided[["item", "response"]].drop_duplicates("item").assign(participant="P004")
    added = add(stored, pd.concat([WITHDREW, newcomer], ignore_index=True), model)
    assert (added.answers, statuses(added.plan)) == (len(newcomer), {"P003": "withdrawn", "P004": "new"})
    scores = shown(stored)["person_score"].dropna().tolist()
    assert scores == [*decided["score"], *decided.loc[newcomer.index, "score"]]


def test_a_format_1_study_gives_its_export_again_and_takes_its_workbook(cli, tmp_path):
    study = restored(WITH_WORKBOOK, tmp_path / "old.sqlite")
    expected = json.loads((WITH_WORKBOOK / "expected.json").read_text(encoding="utf-8"))
    assert cli("review", "export", study.path, "-o", tmp_path / "expected.csv")[0] == 0
    for name in ("expected.csv", "expected_totals.csv", "expected_decisions.csv"):
        then, now = (read_sheets(folder / name)["answers"] for folder in (WITH_WORKBOOK, tmp_path))
        pd.testing.assert_frame_equal(now[then.columns], then)
    result = outcome(study)
    assert (result.kept_columns, result.overruled) == (expected["kept_columns"][1:], expected["overruled"])
    assert audit_figures(result.audits[0], expected["audit"]) == pytest.approx(expected["audit"])
    assert progress_figures(study) == pytest.approx(expected["progress"])

    book = openpyxl.load_workbook(WITH_WORKBOOK / "export.xlsx")
    book["answers"]["E6"] = 1  # `new_score`
    book.save(tmp_path / "edited.xlsx")
    assert "imported: 1." in cli("review", "import", study.path, tmp_path / "edited.xlsx")[1]
    assert shown(study)["person_score"][4] == 1

    assert cli("review", "rescore", study.path)[0] == 0
    assert "withdrew: 1" in cli("review", "add", study.path, WITH_WORKBOOK / "source.csv", "--repeats", "people")[1]
    assert expected["withdrew"] not in set(shown(study)["participant"])


def test_the_key_of_identical_answers_is_frozen():
    assert answer_key(" ＡＢ\u200b　ｶﾞ\n飛ぶ。") == "ab ガ 飛ぶ。"


def test_a_format_1_file_is_copied_before_migration_and_a_withdrawal_erases_the_copy(tmp_path):
    study = restored(WITH_WORKBOOK, tmp_path / "old.sqlite")
    before = study.path.read_bytes()
    assert len(people(study)) == 5
    (copy,) = set(tmp_path.iterdir()) - {study.path}
    assert copy.read_bytes() == before
    withdraw(study, "Ｆ００２")
    assert list(tmp_path.iterdir()) == [study.path]
    assert [person.participant for person in people(study)] == ["007", "F002", "P004", "P006"]


def test_a_read_only_format_1_file_is_read_where_it_lies(stored, tmp_path, monkeypatch):
    before = stored.path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "access", lambda *_: False)  # permissions do not bind an administrator
        answers, uid = shown(stored), stored.uid
    assert list(tmp_path.iterdir()) == [stored.path] and stored.path.read_bytes() == before
    pd.testing.assert_frame_equal(shown(stored), answers)
    assert Study(stored.path).uid == uid


def test_format_1_shared_its_blanks_and_named_sittings_as_people(tmp_path):
    study = restored(WITH_WORKBOOK, tmp_path / "old.sqlite")
    with closing(sqlite3.connect(study.path)) as database, database:
        database.execute(
            "INSERT INTO answers SELECT NULL, '007 (2)', text, response, other_columns FROM answers WHERE id <= 4"
        )
        (logged,) = database.execute("SELECT count(*) FROM decisions").fetchone()
    (blank,) = cards.find(study, "007 (2)", "みかん-ボール")
    assert (blank["person_score"], blank["uses"], len(decisions.log(study))) == (2, 1, logged)
    assert withdraw(study, "007").protocols == 2


def test_people_whom_format_1_named_after_their_files_are_known(tmp_path):
    study, answers = restored(STORED, tmp_path / "old.sqlite"), participants(1, "gone", varied=1)
    name = "gone001 (wave1)"
    given = sorted((name, item, answer_key(response)) for _, item, response in answers.to_numpy())
    with closing(sqlite3.connect(study.path)) as database, database:
        database.execute("INSERT INTO withdrawn VALUES (?)", (sha256(json.dumps([name, given]).encode()).hexdigest(),))
        first = "FROM answers WHERE participant = 'P001'"
        database.execute(f"INSERT INTO answers SELECT NULL, 'P001 (wave2)', text, response, other_columns {first}")
        database.execute("UPDATE answers SET participant = 'P001 (wave1)' WHERE participant = 'P001'")
    doubled = shown(study).query("participant == 'P001 (wave1)'")[["item", "response"]].assign(participant="P001")
    again = pd.concat([doubled, answers]).assign(source="wave1.csv")
    assert statuses(plan(study, again)) == {"P001": "known", "gone001": "withdrawn"}
    assert withdraw(study, "P001 (wave2)").protocols == 2


def test_format_2_is_read_whole_and_work_goes_on_in_it(cli, tmp_path):
    study = restored(FORMAT_2, tmp_path / "study.sqlite")
    assert cli("review", "export", study.path, "-o", tmp_path / "expected.csv")[0] == 0
    for name in ("expected.csv", "expected_totals.csv", "expected_decisions.csv"):
        then, now = (read_sheets(folder / name)["answers"] for folder in (FORMAT_2, tmp_path))
        same = then.columns.drop("row_key", errors="ignore")
        pd.testing.assert_frame_equal(now[same], then[same])
    expected, result = json.loads((FORMAT_2 / "expected.json").read_text(encoding="utf-8")), outcome(study)
    assert [type(event).__name__ for event in result.history] == expected["history"]
    assert [[one.rater, one.agreement.confusion] for one in result.audits] == expected["audits"]
    assert [[one.first, one.second, one.agreement.confusion] for one in result.pairs] == expected["pairs"]
    assert result.measures.to_numpy().tolist() == expected["measures"]
    assert asdict(cards.progress(study)) == pytest.approx(expected["progress"])

    book = openpyxl.load_workbook(FORMAT_2 / "export.xlsx")
    book["answers"].cell(expected["disputed_row"], 5).value = 1  # `new_score`
    book.save(tmp_path / "edited.xlsx")
    said = cli("review", "import", study.path, tmp_path / "edited.xlsx", "--reviewer", "rater C")[1]
    assert "imported: 1." in said and "changed" not in said
    assert cards.progress(study).disputed == expected["progress"]["disputed"] - 1
    source = pd.read_csv(FORMAT_2 / "source.csv", dtype="str", keep_default_na=False, encoding="utf-8")
    assert statuses(plan(study, source)) == expected["source"]
    nameless = source.query("participant == '003' and session == 'pre'").assign(participant="row 9", given_id="")
    assert statuses(plan(study, nameless)) == {"row 9 [pre]": "withdrawn"}


def test_a_format_1_workbook_is_taken_as_typed_and_only_by_its_study(cli, stored, tmp_path):
    study = restored(WITH_WORKBOOK, tmp_path / "own.sqlite")
    book = openpyxl.load_workbook(WITH_WORKBOOK / "export.xlsx")
    book["answers"]["J5"], book["answers"]["J6"] = 0, 1  # `person_score`, which was 1 and empty
    book.save(path := tmp_path / "edited.xlsx")
    assert "another study" in cli("review", "import", stored.path, path)[1]
    assert "never imported" in cli("review", "export", study.path, "-o", path)[1]
    assert "imported: 2." in cli("review", "import", study.path, path, "--reviewer", "rater A")[1]
    assert shown(study)["score"][3:5].tolist() == [0, 1]
    assert cli("review", "export", study.path, "-o", path)[0] == 0
