"""A review file that an earlier release wrote must stay readable."""

import json
import sqlite3
from contextlib import closing
from dataclasses import asdict
from io import StringIO
from pathlib import Path

import pandas as pd
import pytest

from sst_hf.reports.study.report import study_report
from sst_hf.studies import cards, decisions, workflow
from sst_hf.studies.study import Added, Study

STORED = Path(__file__).parents[1] / "data" / "review-format-1"
WITHDREW = pd.DataFrame({"participant": "P003", "item": ["鳥-飛行機", "剣-拳銃"], "response": ["ＵＦＯの仲間", "重い"]})


@pytest.fixture
def stored(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.sqlite")) as database:
        database.executescript((STORED / "study.sql").read_text(encoding="utf-8"))
    return Study(tmp_path / "old.sqlite")


def test_format_1_is_read_whole(stored):
    outcome, expected = stored.outcome(), json.loads((STORED / "expected.json").read_text(encoding="utf-8"))
    answers = pd.read_csv(STORED / "answers.csv", encoding="utf-8")
    pd.testing.assert_frame_equal(pd.read_csv(StringIO(outcome.answers[answers.columns].to_csv(index=False))), answers)
    assert (outcome.name, outcome.instrument.is_sst, outcome.kept_columns) == ("架空の研究", True, ["group"])
    assert {name: outcome.audit[name] for name in expected["audit"]} == pytest.approx(expected["audit"])
    assert asdict(cards.progress(stored)) == pytest.approx(expected["progress"])
    log = decisions.log(stored)
    assert (len(log), set(log["source"]), log["undone_at"].count()) == (expected["decisions"], {*decisions.SOURCES}, 1)
    assert outcome.model.identity in study_report(outcome)


def test_work_goes_on_in_format_1(stored, model):
    before = stored.outcome().answers
    workflow.rescore(stored, model)
    decided = before[before["scored_by"] == "person"]
    newcomer = decided[["item", "response"]].drop_duplicates("item").assign(participant="P004")
    assert workflow.add(stored, pd.concat([WITHDREW, newcomer], ignore_index=True), model) == Added(len(newcomer), 1)
    scores = stored.outcome().answers["person_score"].dropna().tolist()
    assert scores == [*decided["score"], *decided.loc[newcomer.index, "score"]]
