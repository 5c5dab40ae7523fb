"""A review file that an earlier release wrote must stay readable."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from io import StringIO
from pathlib import Path

import openpyxl
import pandas as pd
import pytest

from sst_hf.reports.study.report import study_report
from sst_hf.studies import cards, decisions, scoring
from sst_hf.studies.keys import answer_key
from sst_hf.studies.study import Added, Study
from sst_hf.tables import read_sheets
from tests.studies.seen import shown

DATA = Path(__file__).parents[1] / "data"
STORED, WITH_WORKBOOK = DATA / "review-format-1", DATA / "format-1" / "review"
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


def test_format_1_is_read_whole(stored):
    outcome, expected = stored.outcome(), json.loads((STORED / "expected.json").read_text(encoding="utf-8"))
    answers = pd.read_csv(STORED / "answers.csv", encoding="utf-8")
    pd.testing.assert_frame_equal(pd.read_csv(StringIO(shown(stored)[answers.columns].to_csv(index=False))), answers)
    assert (outcome.name, outcome.instrument.is_sst) == ("架空の研究", True)
    assert audit_figures(outcome.audit, expected["audit"]) == pytest.approx(expected["audit"])
    assert asdict(cards.progress(stored)) == pytest.approx(expected["progress"])
    log = decisions.log(stored)
    assert (len(log), set(log["source"]), log["undone_at"].count()) == (expected["decisions"], {*decisions.SOURCES}, 1)
    assert outcome.model.identity in study_report(outcome)


def test_work_goes_on_in_format_1(stored, model):
    before = shown(stored)
    scoring.rescore(stored, model)
    decided = before[before["scored_by"] == "person"]
    newcomer = decided[["item", "response"]].drop_duplicates("item").assign(participant="P004")
    assert scoring.add(stored, pd.concat([WITHDREW, newcomer], ignore_index=True), model) == Added(len(newcomer), 1)
    scores = shown(stored)["person_score"].dropna().tolist()
    assert scores == [*decided["score"], *decided.loc[newcomer.index, "score"]]


def test_a_format_1_study_gives_its_export_again_and_takes_its_workbook(cli, tmp_path):
    study = restored(WITH_WORKBOOK, tmp_path / "old.sqlite")
    expected = json.loads((WITH_WORKBOOK / "expected.json").read_text(encoding="utf-8"))
    assert cli("review", "export", study.path, "-o", tmp_path / "expected.csv")[0] == 0
    for name in ("expected.csv", "expected_totals.csv", "expected_decisions.csv"):
        then, now = (read_sheets(folder / name)["answers"] for folder in (WITH_WORKBOOK, tmp_path))
        pd.testing.assert_frame_equal(now[then.columns], then)
    outcome = study.outcome()
    assert (outcome.kept_columns, outcome.overruled) == (expected["kept_columns"][1:], expected["overruled"])
    assert audit_figures(outcome.audit, expected["audit"]) == pytest.approx(expected["audit"])
    assert asdict(cards.progress(study)) == pytest.approx(expected["progress"])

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
