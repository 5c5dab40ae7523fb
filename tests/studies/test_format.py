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
from sst_hf.studies.outcome import outcome
from sst_hf.studies.study import Study
from sst_hf.tables import read_sheets
from tests.studies.seen import add, shown, statuses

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
