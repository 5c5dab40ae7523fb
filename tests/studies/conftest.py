import pandas as pd
import pytest

import sst_hf
from sst_hf.studies import adding
from tests.app.made_up import participants


@pytest.fixture(scope="session")
def model():
    return sst_hf.load()


@pytest.fixture
def answers():
    return participants(12, varied=0.2)


@pytest.fixture
def study(tmp_path, answers, model):
    return adding.start(tmp_path / "study.sqlite", "study", answers, model)


@pytest.fixture
def table():
    return lambda *rows: pd.DataFrame(rows, columns=["participant", "item", "response"])
