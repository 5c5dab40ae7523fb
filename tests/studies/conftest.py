import pandas as pd
import pytest

import sst_hf
from sst_hf.studies import adding
from sst_hf.training.lexical import teach
from tests.app.made_up import participants


@pytest.fixture(scope="session")
def model():
    return sst_hf.load()


@pytest.fixture(autouse=True)
def quick_teaching(monkeypatch):
    """Teaching rehearses thousands of written examples. A few do for these tests."""
    written = teach.written_examples
    monkeypatch.setattr(teach, "written_examples", lambda *given, **named: written(*given, **named)[::100])


@pytest.fixture
def answers():
    return participants(12, varied=0.2)


@pytest.fixture
def study(tmp_path, answers, model):
    return adding.start(tmp_path / "study.sqlite", "study", answers, model)


@pytest.fixture
def table():
    return lambda *rows: pd.DataFrame(rows, columns=["participant", "item", "response"])


@pytest.fixture
def review(cli, tmp_path):
    """Run an action of `sst-hf review` on the study in this test's folder. Returns what it printed."""

    def run(action, *arguments, code=0):
        returned, said = cli("review", action, tmp_path / "study.sqlite", *arguments)
        assert returned == code, said
        return said

    return run
