import json
import re
from dataclasses import replace

import pandas as pd
import pytest
from sklearn.metrics import accuracy_score, f1_score

import sst_hf
from sst_hf.corpus import splits
from sst_hf.errors import InputError, OutputError
from sst_hf.experiments import learners
from sst_hf.experiments.conditions import all_conditions, select
from sst_hf.experiments.pages import write_pages
from sst_hf.experiments.results import ERRORS_FILE, PUBLIC_FILES
from sst_hf.experiments.run import make_plan, reproduce
from sst_hf.training.splits import training_data
from tests.dataset.made_up import made_up_corpus

CORPUS = made_up_corpus()
LEXICAL = learners.named("lexical-no-examples")


def run(folder, *only, corpus=CORPUS, learner=LEXICAL, stop_after=None, **options):
    """The results, and what the real lexical scorer was fitted on along the way."""
    fitted = []

    def fit(data, checkpoints):
        if len(fitted) == stop_after:
            raise KeyboardInterrupt
        fitted.append(data)
        return learner.fit(data, checkpoints)

    plan = [(replace(learner, fit=fit), select(all_conditions(corpus), only))]
    return reproduce(corpus, plan, folder, **options), fitted


def conditions(results, name=LEXICAL.name):
    return results.to_json()["models"][name]["conditions"]


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("results")
    parts = "exp1-combination-same-pair", "literal-same-pair", "exp2", "curve-0", "curve-50", "curve-100"
    results, _ = run(folder, *parts, "rubric-alone", "reviewed-all", "random-100")
    write_pages(results, folder)
    return folder, results


def test_experiment_1_is_the_mean_of_its_folds(finished):
    accuracies, f1s = [], []
    for train, test in splits.train_test_pairs(splits.split(CORPUS, "exp1-combination-same-pair")):
        predicted = LEXICAL.fit(training_data(train), None).score(test)["score"]
        accuracies.append(accuracy_score(test["score"], predicted))
        f1s.append(f1_score(test["score"], predicted, average="macro"))
    found = conditions(finished[1])["exp1-combination-same-pair"]
    assert found["accuracy_by_fold"] == pytest.approx(accuracies)
    assert found["measures"]["f1_macro"] == pytest.approx(sum(f1s) / 5)
    assert found["equal_to_answer"] == 0
    assert conditions(finished[1])["literal-same-pair"]["unseen"] == {"n": 0, "accuracy": None}


def test_the_curve_runs_from_the_criteria_to_the_combination(finished):
    found = conditions(finished[1])
    assert found["curve-0"] == found["exp2-criteria"]
    assert found["curve-100"] == found["exp2-combination"]
    assert 0 < found["curve-50"]["training_answers"] < found["curve-100"]["training_answers"]


def test_only_the_private_files_quote_answers(finished):
    folder, results = finished
    assert sorted(path.name for path in folder.iterdir()) == sorted([*PUBLIC_FILES, "private"])
    errors = pd.read_csv(folder / ERRORS_FILE, encoding="utf-8-sig").query("condition == 'exp2-criteria'")
    found = conditions(results)["exp2-criteria"]
    assert len(errors) == round(found["n"] * (1 - found["measures"]["accuracy"])) > 0
    assert splits.found_in(errors, CORPUS.cohort("study1")).all()
    for name in PUBLIC_FILES:
        text = (folder / name).read_text(encoding="utf-8")
        assert not re.search(r"[ぁ-ん]|P0\d\d", text)
        assert str(folder) not in text


def test_the_pages_put_our_figures_beside_the_papers(finished):
    folder, results = finished
    accuracy = conditions(results)["exp2-responses"]["measures"]["accuracy"]
    markdown, page = ((folder / name).read_text(encoding="utf-8") for name in ("results.md", "index.html"))
    assert "| responses | paper | 0.800 | 0.633 |" in markdown
    assert f"| responses | lexical-no-examples | {accuracy:.3f} [" in markdown
    assert page.count("<svg") == 4
    assert not re.search(r"(src|href)=\"[^#]", page)


def test_an_interrupted_run_resumes_at_the_next_fold(tmp_path):
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, "exp1-responses-different-pair", stop_after=3)
    results, fitted = run(tmp_path, "exp1-responses-different-pair")
    assert len(fitted) == 2
    assert run(tmp_path, "exp1-responses-different-pair") == (results, [])


def test_a_damaged_record_is_made_again(tmp_path):
    run(tmp_path, "exp2-criteria")
    next((tmp_path / "private" / "predictions").iterdir()).write_bytes(b'{"format')
    assert len(run(tmp_path, "exp2-criteria")[1]) == 1


@pytest.mark.parametrize(
    "change",
    [
        {"learner": replace(LEXICAL, settings={"code": "newer"})},
        {"corpus": replace(CORPUS, criteria=CORPUS.criteria[1:])},
    ],
)
def test_changed_settings_or_data_are_fitted_afresh_and_hide_the_older_figures(tmp_path, change):
    run(tmp_path, "exp2-criteria", "rubric-alone")
    results, fitted = run(tmp_path, "exp2-criteria", **change)
    assert len(fitted) == 1
    assert list(conditions(results)) == ["exp2-criteria"]


def test_models_join_one_folder_and_their_names_stay_text(tmp_path):
    run(tmp_path, "exp2-criteria")
    results, _ = run(tmp_path, "exp2-criteria", learner=replace(LEXICAL, name="other", settings={"a": "<script>"}))
    assert list(json.loads((tmp_path / "results.json").read_bytes())["models"]) == [LEXICAL.name, "other"]
    write_pages(results, tmp_path)
    assert "a: &lt;script&gt;" in (tmp_path / "index.html").read_text(encoding="utf-8")


def test_a_kept_model_gives_the_reported_accuracy(tmp_path):
    run(tmp_path, "exp2-criteria")
    results, _ = run(tmp_path, "exp2-criteria", keep_models=True)
    scored = sst_hf.load(tmp_path / "private" / "models" / LEXICAL.name / "exp2-criteria").score(
        splits.split(CORPUS, "exp2-criteria")["test"]
    )
    assert (scored["score"] == scored["human_score"]).mean() == conditions(results)["exp2-criteria"]["measures"][
        "accuracy"
    ]
    assert run(tmp_path, "exp2-criteria", keep_models=True)[1] == []


def test_the_cold_start_reviews_the_pilot_answers_that_the_rubrics_model_doubts(tmp_path):
    more = pd.concat([CORPUS.answers.assign(response=CORPUS.answers["response"] + end) for end in ("", "だ", "かな")])
    corpus = replace(CORPUS, answers=more.reset_index(drop=True))
    _, (rubric_alone, refitted) = run(tmp_path, "reviewed-100", corpus=corpus)
    assert rubric_alone.answers.empty
    scored = LEXICAL.fit(rubric_alone, None).score(splits.distinct(corpus.cohort("pilot")))
    reviewed = splits.found_in(scored, refitted.answers)
    assert reviewed.sum() == len(refitted.answers) == 100 < len(scored)
    assert scored["confidence"][reviewed].max() <= scored["confidence"][~reviewed].min()


def test_mind_ca_runs_the_chosen_number_of_folds_by_child(tmp_path):
    replies = ["i do not know", "he is hungry", "he wants them to think that he is hungry"]
    rows = [(child, f"{replies[child % 3]} {child}", child % 3) for child in range(30)]
    for name in ("SS_One", "SS_Two"):
        pd.DataFrame(rows, columns=["Child_ID", "Answer", "Score"]).to_excel(tmp_path / f"{name}_Text.xlsx")
    chosen = select(all_conditions(CORPUS, tmp_path, 2), ["mind-ca"])
    for data, test in chosen[0].trials(None):
        assert (data.answers["participant"].nunique(), test["participant"].nunique()) == (27, 3)
        assert not set(data.answers["participant"]) & set(test["participant"])
    found = conditions(reproduce(CORPUS, [(LEXICAL, chosen)], tmp_path / "results"))["mind-ca"]
    assert (found["folds"], found["n"], found["measures"]["accuracy"]) == (2, 12, 1)


@pytest.mark.parametrize(("only", "message"), [("exp3", "exp2-combination"), ("mind-ca", "--mind-ca FOLDER")])
def test_wrong_names_are_refused_before_any_work(only, message):
    with pytest.raises(InputError, match=message):
        make_plan(all_conditions(CORPUS), [], None, [only])


def test_someone_elses_folder_is_refused(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(OutputError):
        run(tmp_path, "raters")


def test_the_command_reproduces_the_raters_kappa_and_beats_the_paper(upstream_folder, cli, tmp_path):
    code, printed = cli(
        "reproduce", "--model", "lexical", "--only", "exp2-combination", "dropped-pairs", "-o", tmp_path
    )
    assert code == 0, printed
    results = json.loads((tmp_path / "results.json").read_bytes())
    assert [round(results["raters"][cohort]["fleiss_kappa"], 2) for cohort in ("pilot", "study1")] == [0.67, 0.72]
    found = results["models"]["lexical"]["conditions"]
    assert found["exp2-combination"]["n"] == 1309
    assert found["exp2-combination"]["measures"]["accuracy"] > 0.83
    assert found["dropped-pairs"]["training_answers"] == 0
    assert found["dropped-pairs"]["measures"]["accuracy"] > found["dropped-pairs"]["commonest_score_share"]
