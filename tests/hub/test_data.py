"""The dataset and the experiments' results."""

import shutil

import pytest

from sst_hf.corpus import splits
from sst_hf.experiments import learners
from sst_hf.experiments.conditions import all_conditions, select
from sst_hf.experiments.pages import write_pages
from sst_hf.experiments.results import ERRORS_FILE, PUBLIC_FILES
from sst_hf.experiments.run import reproduce
from tests.dataset.made_up import made_up_corpus
from tests.hub.test_models import files_in

CORPUS = made_up_corpus()
REPO = "lab/sst_ja"


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    plan = [(learners.named("lexical-no-examples"), select(all_conditions(CORPUS), ["exp2-criteria"]))]
    write_pages(reproduce(CORPUS, plan, folder := tmp_path_factory.mktemp("results")), folder)
    return folder


def test_the_dataset_is_private_whole_and_loads_back_by_name(dataset, hub, user, tmp_path):
    folder = shutil.copytree(dataset, tmp_path / "sst_ja")
    for stray in ("workers.xlsx", "default/workers.parquet"):
        (folder / stray).write_text("not for the Hub", encoding="utf-8")
    assert user("cli", "publish", "dataset", REPO, "--folder", folder)[0] == 0

    repo = hub.repos["dataset", REPO]
    assert repo.private and len(repo.commits) == 2
    assert repo.files.keys() - {".gitattributes"} == files_in(dataset).keys()
    assert f'load_dataset("{REPO}", "exp2-responses")' in repo.files["README.md"].decode()
    for config in ("default", "exp2-criteria"):
        assert user("dataset_rows", REPO, config) == {
            name: rows.astype(object).where(rows.notna(), None).to_dict("records")
            for name, rows in splits.split(CORPUS, config).items()
        }


def test_the_dataset_goes_public_only_on_request(dataset, hub, user):
    repo = hub.add("dataset", REPO, False, {"sst_ja.json": b"{}", "dropped/train.parquet": b"old rows"})
    code, printed = user("cli", "publish", "dataset", REPO, "--folder", dataset)
    assert code == 1 and "no licence" in printed and "--public" in printed
    assert len(repo.commits) == 1 and not hub.storage

    assert user("cli", "publish", "dataset", REPO, "--folder", dataset, "--public")[0] == 0
    assert "default/train.parquet" in repo.files and "dropped/train.parquet" not in repo.files


def test_an_incomplete_dataset_is_not_sent(dataset, hub, user, tmp_path):
    (shutil.copytree(dataset, tmp_path / "sst_ja") / "retest" / "test.parquet").unlink()
    code, printed = user("cli", "publish", "dataset", REPO, "--folder", "sst_ja")
    assert code == 1 and "has no retest/test.parquet" in printed and not hub.requests


def test_with_no_folder_the_dataset_is_built_from_the_authors_files(real_answers, user, tmp_path):
    import pandas as pd

    code, printed = user("cli", "publish", "dataset", REPO, "--dry-run", "staged")
    assert code == 0 and "would be private" in printed
    staged = tmp_path / "staged"
    assert {folder.name for folder in staged.iterdir() if folder.is_dir()} == set(splits.CONFIGS)
    rows = pd.read_parquet(staged / "default").query("origin == 'answer'")
    assert len(rows) == len(real_answers) and rows["participant"].str.fullmatch(r"P\d{3}").all()


def test_results_go_up_without_the_answers(results, hub, user):
    answers = set(CORPUS.answers["response"])
    assert any(answer in (results / ERRORS_FILE).read_text(encoding="utf-8") for answer in answers)
    assert user("cli", "publish", "results", "lab/results", "--folder", results)[0] == 0
    files = hub.repos["dataset", "lab/results"].files
    assert set(files) == {".gitattributes", "README.md", *PUBLIC_FILES}
    assert b"<svg" in files["index.html"] and files["README.md"].endswith(files["results.md"])
    sent = b"".join(files.values()).decode()
    assert not [text for text in (*answers, results.name) if text in sent]


def test_results_do_not_overwrite_the_dataset(results, hub, user):
    repo = hub.add("dataset", REPO, True, {"sst_ja.json": b"{}", "README.md": b"its configs"})
    assert user("cli", "publish", "results", REPO, "--folder", results)[0] == 1 and len(repo.commits) == 1


def test_missing_results_say_what_to_run(user):
    code, printed = user("cli", "publish", "results", "lab/results")
    assert code == 1 and "sst-hf reproduce" in printed
