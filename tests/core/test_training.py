import json
from dataclasses import replace

import pandas as pd
import pytest

import sst_hf
from sst_hf.errors import InputError, ModelError
from sst_hf.instrument import Instrument, Item
from sst_hf.reports.evaluation import describe_training
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import extra_examples
from sst_hf.training.lexical.cross_validation import cross_validate
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.lexical.teach import teach


@pytest.fixture(scope="module")
def model(made_up):
    return fit_lexical(made_up)


def test_it_learns_the_features_and_the_general_rules(model):
    expected = {
        "どちらも哺乳類です": 2,
        "ほにゅうるい": 2,
        "毛があってかわいい哺乳類": 2,
        "長いしっぽ": 1,
        "哺乳類ではない": 0,
    }
    assert {response: model.score("犬-猫", response)["score"] for response in expected} == expected
    assert model.manifest.estimate.reliable


def test_training_is_repeatable(model, made_up, tmp_path):
    assert model.save(tmp_path / "a").identity == fit_lexical(made_up).save(tmp_path / "b").identity


def test_the_estimate_is_not_fooled_by_peoples_own_words(made_up):
    """Each person repeats a private word with one score. Only folds that split people could learn it."""
    rows = [(f"p{n}", "犬-猫", f"{chr(0x4E10 + 7 * n)}" * 2 + "。" * k, n % 3) for n in range(60) for k in range(5)]
    data = replace(made_up, answers=pd.DataFrame(rows, columns=made_up.answers.columns))
    model = fit_lexical(data, examples=False)
    assert model.manifest.estimate.agreement.accuracy < 0.5
    scored = cross_validate(data, 2)
    assert (scored["model_score"] == scored["human_score"]).mean() < 0.5


def test_too_little_data_is_said_plainly(made_up):
    model = fit_lexical(replace(made_up, answers=made_up.answers.groupby("item").head(8)))
    assert "too little data" in describe_training(model.manifest)
    with pytest.raises(ModelError, match="never measured"):
        model.with_review(review_share=0.1)
    with pytest.raises(InputError, match="nothing to learn"):
        fit_lexical(TrainingData(made_up.instrument))


@pytest.mark.parametrize(
    ("language", "criteria", "answers"),
    [
        ("en", ["fruit", "round", "sweet"], ["They are both fruits", "sweet", "They aren't fruit"]),
        ("de", ["Früchte", "rund", "süß"], ["beides sind FRÜCHTE", "sehr süß", "???"]),
        ("zh", ["水果", "圆形", "很甜"], ["都是水果", "很甜的", "。。"]),
    ],
)
def test_a_rubric_alone_in_any_language_and_on_any_scale(language, criteria, answers):
    instrument = Instrument("fruit", (Item.pair("apple", "pear"),), (0, 2, 5), language)
    rubric = pd.DataFrame({"item": "apple-pear", "criterion": criteria, "points": [5, 2, 2]})
    model = fit_lexical(TrainingData(instrument, rubric=rubric))
    assert model.score(["apple-pear"] * 3, answers)["score"].tolist() == [5, 2, 0]
    assert model.score("apple-pear", "xylophon")["needs_review"]
    assert "No estimate" in describe_training(model.manifest)


def test_a_rule_is_waived_where_people_give_points(made_up):
    answers = pd.concat([made_up.answers, made_up.answers.head(5).assign(response="なし", human_score=2)])
    model = fit_lexical(replace(made_up, answers=answers))
    assert model.score(["犬-猫", "机-椅子"], ["なし"] * 2)[["score", "note"]].to_numpy().tolist() == [
        [2, ""],
        [0, "gives up"],
    ]


def test_an_item_without_training_rows_gets_the_base_rates_and_a_flag(made_up):
    model = fit_lexical(replace(made_up, answers=made_up.answers[made_up.answers["item"] == "犬-猫"]))
    scored = model.score(["机-椅子"] * 2, ["家具", "哺乳類"])
    assert scored["needs_review"].all()
    assert scored["confidence"].between(0.33, 0.4).all()


def test_extra_examples_are_for_the_named_items_only(packaged):
    rubric = pd.DataFrame({"item": ["道-川"], "criterion": ["ずっと先へ伸びる"], "points": [1]})
    examples = extra_examples(TrainingData(packaged.instrument, rubric=rubric))
    assert set(examples["item"]) == {"道-川"}
    assert set(examples["origin"]) == {"written", "general", "respelled", "negated"}


def test_teaching_adds_to_what_a_model_knows(model, made_up):
    new = ["脊椎を持つ", "脊椎がある", "脊椎のある体", "脊椎が通っている", "丈夫な脊椎", "脊椎"]
    decisions = pd.DataFrame({"item": "犬-猫", "response": new, "person_score": 2})
    lesson = teach(model, decisions, model.score_answers(made_up.answers))
    assert lesson.accuracy_before < 0.5 < lesson.accuracy_after
    assert lesson.model.score("犬-猫", "どちらも脊椎を備える")["score"] == 2
    assert lesson.model.score(made_up.answers)["score"].equals(model.score(made_up.answers)["score"])
    assert (lesson.model.manifest.trained_on, lesson.model.manifest.estimate) == ("user", None)


def test_experiment_2_through_the_command_line(cli, real_answers, real_rubric, tmp_path, monkeypatch):
    columns = ["participant", "item", "response", "human_score"]
    for cohort, rows in real_answers.groupby("cohort"):
        rows[columns].to_csv(tmp_path / f"{cohort}.csv", index=False)
    real_rubric.to_csv(tmp_path / "rubric.csv", index=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SST_JA_SOURCE", str(tmp_path))  # any reading of upstream data would fail
    assert cli("train", "--kind", "lexical", "--data", "pilot.csv", "--rubric", "rubric.csv", "--output", "m")[0] == 0
    assert cli("evaluate", "study1.csv", "--model", "m", "--json", "out.json")[0] == 0
    result = json.loads((tmp_path / "out.json").read_bytes())
    assert result["distinct"]["n"] == 1309
    assert result["distinct"]["accuracy"] >= 0.87
    assert result["distinct"]["f1_0"] >= 0.55
    assert result["calibration"]["expected_error"] <= 0.05
    assert result["totals"]["interval_coverage"] >= 0.9


def test_the_documented_command_rebuilds_the_packaged_model(cli, packaged, real_answers, tmp_path):
    assert cli("train", "--output", tmp_path / "m")[0] == 0
    rebuilt = sst_hf.load(tmp_path / "m")
    assert rebuilt.manifest.training_data_hash == packaged.manifest.training_data_hash
    assert (rebuilt.scorer.keys == packaged.scorer.keys).all()
    assert (rebuilt.score(real_answers)["p1"] - packaged.score(real_answers)["p1"]).abs().mean() < 0.002


def test_evaluating_on_a_training_cohort_says_so(cli, upstream_folder):
    code, printed = cli("evaluate", "--cohort", "study1")
    assert code == 0
    assert all(part in printed for part in ("too high", "second rater", "By gender", "By age", "weakest first"))


def test_outputs_are_checked_before_the_work(cli, made_up, tmp_path):
    answers = tmp_path / "answers.json"
    made_up.answers.to_json(answers, orient="records")
    for arguments, message in [
        (["evaluate", tmp_path, "--json", answers], "one of the inputs"),
        (["train", "--data", answers, "--output", answers / "model"], "not a folder"),
    ]:
        code, printed = cli(*arguments)
        assert code == 1
        assert message in printed
        assert "Read" not in printed


def test_the_estimate_and_the_threshold_allow_for_waived_rules(made_up):
    ways = [("わからない", 2), ("毛がある", 1), ("吠える", 0), ("哺乳類", 2)]
    rows = [(f"p{person}", "犬-猫", *ways[person % 4]) for person in range(200)]
    data = replace(made_up, answers=pd.DataFrame(rows, columns=made_up.answers.columns))
    model = fit_lexical(data, examples=False)
    assert model.manifest.waived_rules == {"犬-猫": ["does not know"]}
    assert model.score("犬-猫", "わからない")["score"] == 2
    assert model.manifest.estimate.agreement.accuracy == 1
    assert model.manifest.review_point.share == 0
