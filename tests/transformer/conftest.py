import pandas as pd
import pytest

from sst_hf.corpus.splits import Corpus
from sst_hf.training.fit import fit
from sst_hf.training.splits import training_data
from sst_hf.training.transformer.recipe import make_recipe
from tests.dataset.made_up import made_up_corpus
from tests.tiny_encoder import build_tiny_encoder


@pytest.fixture(scope="session")
def rows():
    corpus = made_up_corpus()
    return pd.concat([corpus.answers, corpus.criteria], ignore_index=True)


@pytest.fixture(scope="session")
def data(rows):
    return training_data(rows)


@pytest.fixture(scope="session")
def encoder(tmp_path_factory, rows):
    return build_tiny_encoder(tmp_path_factory.mktemp("encoder"), rows["response"])


@pytest.fixture(scope="session")
def recipe_with(encoder):
    """A recipe under which the tiny encoder learns, in full precision on any machine."""
    tiny = {"base_model": str(encoder), "layers": None, "trained_layers": 3, "epochs": 2, "batch_size": 16}
    tiny |= {"learning_rate": 0.003, "head_learning_rate": 0.003, "extra_examples": 0, "mixed_precision": False}
    tiny |= {"teacher_share": 0, "warmup": 0.1}
    return lambda name=None, **overrides: make_recipe(name, tiny | overrides)


@pytest.fixture(scope="session")
def many_answers(data):
    """Enough other people to calibrate on. One score in ten is wrong, as a second rater's would be."""
    rows = pd.concat([made_up_corpus(seed).answers.assign(seed=str(seed)) for seed in (1, 2)])
    answers = training_data(rows.assign(participant=rows["seed"] + rows["cohort"] + rows["participant"])).answers
    answers.loc[::10, "human_score"] = (answers["human_score"][::10] + 1) % 3
    return answers.assign(participant="other " + answers["participant"])[data.answers.columns]


@pytest.fixture(scope="session")
def trained(data, recipe_with, many_answers):
    return fit("transformer", data, recipe_with(epochs=15), None, many_answers)


@pytest.fixture(scope="session")
def folder(trained, tmp_path_factory):
    path = tmp_path_factory.mktemp("trained") / "model"
    trained.save(path)
    return path


@pytest.fixture(scope="session")
def dataset_home(tmp_path_factory):
    return tmp_path_factory.mktemp("home")


@pytest.fixture
def at_home(dataset_home, monkeypatch):
    """Work in a folder whose `sst_ja` is made up."""
    monkeypatch.setattr(Corpus, "load", made_up_corpus)
    monkeypatch.chdir(dataset_home)
    return dataset_home
