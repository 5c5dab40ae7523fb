import multiprocessing
import shutil
import threading
from concurrent.futures import ProcessPoolExecutor

import pytest

from sst_hf.instrument import SST
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.splits import training_data
from tests.dataset.made_up import made_up_corpus
from tests.hub import user as actions
from tests.hub.loopback import WRITER, Hub
from tests.tiny_encoder import build_tiny_encoder


@pytest.fixture(scope="package")
def server():
    with Hub() as hub:
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        yield hub
        hub.shutdown()


@pytest.fixture(scope="package")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("hf_home")


@pytest.fixture(scope="package")
def process(server, home):
    variables = actions.environment(server.url, home)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), actions.start, (variables,)) as pool:
        yield pool


@pytest.fixture
def hub(server, home):
    """An empty Hub, and an empty cache."""
    server.reset()
    shutil.rmtree(home / "hub", ignore_errors=True)
    return server


@pytest.fixture
def user(hub, process, tmp_path):
    """Runs a function of tests/hub/user.py, in `tmp_path` and with a token."""
    return lambda action, *arguments, token=WRITER: process.submit(
        actions.act, action, tmp_path, token, arguments
    ).result()


@pytest.fixture(scope="package")
def own_data():
    answers = training_data(made_up_corpus().answers).answers
    return TrainingData(SST, answers.assign(participant="worker-" + answers["participant"]))


@pytest.fixture(scope="package")
def own_model(own_data, tmp_path_factory):
    fit_lexical(own_data, examples=False).save(folder := tmp_path_factory.mktemp("own") / "model")
    return folder


@pytest.fixture(scope="package")
def dataset(tmp_path_factory):
    from sst_hf.corpus.dataset import write_dataset

    write_dataset(folder := tmp_path_factory.mktemp("dataset") / "sst_ja", made_up_corpus())
    return folder


@pytest.fixture(scope="package")
def encoder(own_data, tmp_path_factory):
    return build_tiny_encoder(tmp_path_factory.mktemp("encoder"), [*own_data.answers["response"], "空を飛ぶ翼がある"])
