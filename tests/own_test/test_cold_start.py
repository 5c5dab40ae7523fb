"""A lab's own test, scored from a rubric that lists only right answers. All texts are model-written."""

import json

import pandas as pd
import pytest

import sst_hf
from sst_hf import columns
from sst_hf.errors import ModelError
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.models.lexical.rubric_match import FILE_NAME
from sst_hf.tables import read_training_files
from sst_hf.tables.instruments.instrument_file import write_template
from sst_hf.training.data import TrainingData
from sst_hf.training.fit import fit

KEY = {
    "Why does a metal spoon get hot in soup?": ["Metal conducts heat."],
    "How many legs has a spider?": ["eight"],
    "Who wrote Emma?": ["(Jane) Austen"],
    "What happens to pressure as you dive?": ["It increases"],
    "When did the Berlin Wall fall?": ["The fall of the Berlin Wall was in 1989"],
}
SPOON, SPIDER, EMMA, DIVE, WALL = KEY


def training_data(key, scale=(0, 1), language="en", **tables):
    rubric = [(question, text, scale[-1]) for question, texts in key.items() for text in texts]
    instrument = Instrument("quiz", tuple(Item(question, (), question) for question in key), scale, language)
    return TrainingData(instrument, rubric=pd.DataFrame(rubric, columns=columns.RUBRIC), **tables)


@pytest.fixture(scope="module")
def quiz(tmp_path_factory):
    folder = tmp_path_factory.mktemp("quiz") / "model"
    fit("lexical", training_data(KEY)).save(folder)
    return sst_hf.load(folder)


@pytest.mark.parametrize(
    ("item", "response", "score"),
    [
        (SPOON, "because it is a good conductor", 1),
        (SPOON, "the heat goes up the handle", 1),
        (SPOON, "the metal spoon gets hot in the soup", 0),
        (SPOON, "metal does not conduct heat", 0),
        (SPOON, "it is shiny", 0),
        (SPIDER, "8 legs", 1),
        (SPIDER, "six legs", 0),
        (EMMA, "Austin", 1),
        (EMMA, "Jane Eyre", 0),
        (DIVE, "it will increase", 1),
        (DIVE, "it decreases", 0),
        (DIVE, "it rises", 1),
        (DIVE, "it does not rise", 0),
        (DIVE, "it drops", 0),
        (WALL, "in November 1989", 1),
        (WALL, "The fall of the Berlin Wall was in 1988", 0),
        (WALL, "Jane Austen", 0),
    ],
)
def test_right_answers_alone_tell_a_wrong_one_and_ask_for_review(quiz, item, response, score):
    result = quiz.score(item, response)
    assert (result["score"], result["needs_review"]) == (score, True)


def test_an_unmeasured_model_flags_all_but_blanks(quiz):
    assert not quiz.manifest.is_measured
    assert quiz.score(SPOON, "Metal conducts heat.")["needs_review"]
    assert not quiz.score(SPOON, "")["needs_review"]


def test_one_question_with_one_reference_is_enough():
    model = fit("lexical", training_data({SPOON: KEY[SPOON]}))
    assert model.score([SPOON] * 2, ["it conducts", "it is long"])["score"].tolist() == [1, 0]


def test_part_of_the_reference_earns_part_of_the_scale():
    question = "How do you get salt out of sand?"
    model = fit("lexical", training_data({question: ["Dissolve in water, filter, and evaporate."]}, (0, 1, 2)))
    answers = ["dissolve it, filter it and evaporate", "add water", "use a magnet"]
    assert model.score([question] * 3, answers)["score"].tolist() == [2, 1, 0]


def test_a_synonym_keeps_the_score_that_the_rubric_gives_it():
    data = training_data({"What does frost do to a pipe?": ["It cracks"]}, (0, 1, 2))
    data.rubric.loc[1] = [item := data.instrument.items[0].id, "damage", 1]
    assert fit("lexical", data).score([item] * 2, ["it breaks", "it is damaged"])["score"].tolist() == [2, 1]


@pytest.mark.parametrize(("template", "criterion", "language"), [("ja", "heat", "en"), ("en", "熱が伝わる", "ja")])
def test_a_template_takes_the_language_that_is_typed_into_it(template, criterion, language, tmp_path):
    write_template(path := tmp_path / "test.yaml", template)
    settings = path.read_text("utf-8").partition("\nitems:")[0]
    path.write_text(f"{settings}\nitems:\n  - {{id: Q1, criteria: {{2: [{criterion}]}}}}", "utf-8")
    assert read_training_files(None, None, path, None)[0].language == language


def test_terms_that_every_reference_uses_earn_nothing_by_themselves():
    ends = ["cracked", "wet", "rusty", "melted", "loose"]
    key = {f"Fault {number}?": [f"the battery terminal is {end}"] for number, end in enumerate(ends)}
    answers = ["the terminal", "the terminal is cracked"]
    assert fit("lexical", training_data(key)).score(["Fault 0?"] * 2, answers)["score"].tolist() == [0, 1]


def test_japanese_pairs_get_zeros_and_the_best_feature_wins():
    pairs = (Item.pair("傘", "屋根"), Item.pair("鏡", "湖"))
    rubric = [
        ("傘-屋根", "雨を防ぐ", 2),
        ("傘-屋根", "頭の上にある", 1),
        ("鏡-湖", "姿を映す", 2),
        ("鏡-湖", "平ら", 1),
    ]
    data = TrainingData(
        Instrument("pairs", pairs, (0, 1, 2), "ja"), rubric=pd.DataFrame(rubric, columns=columns.RUBRIC)
    )
    expected = {"映ります": 2, "平らで、姿を映す": 2, "たいら": 1, "割れる": 0, "映さない": 0, "鏡と湖が好き": 0}
    assert fit("lexical", data).score(["鏡-湖"] * 6, list(expected))["score"].tolist() == list(expected.values())


def test_scored_answers_overrule_the_match():
    given = [("it carries warmth", 1), ("the heat of the sun", 0)]
    rows = [(f"p{n}", SPOON, f"{text} {'!' * n}", score) for n in range(10) for text, score in given]
    answers = pd.DataFrame(rows, columns=[*columns.ANSWER, "human_score"])
    model = fit("lexical", training_data(KEY, answers=answers))
    assert model.score([SPOON] * 2, ["carries the warmth", "heat from the sun"])["score"].tolist() == [1, 0]


def test_written_examples_are_learnt_from_and_never_tested_on():
    texts = [(f"{word} {verb}", 1) for word in ("warmth", "energy") for verb in ("travels", "passes", "moves along")]
    texts += [(f"it is {word}", 0) for word in ("shiny", "heavy", "long", "silver", "curved", "clean")]
    written = pd.DataFrame([(SPOON, *row) for row in texts], columns=columns.WRITTEN)
    model = fit("lexical", training_data(KEY, written=written))
    assert model.score(SPOON, "the warmth travels")["score"] == 1
    assert model.manifest.estimate is None
    assert model.manifest.training_counts["model-written examples"] == 12
    assert model.manifest.training_data_hash != training_data(KEY).fingerprint


def test_the_ssts_pairs_are_left_to_their_own_examples():
    rubric = pd.DataFrame([("鳥-飛行機", "浮かぶ", 2)], columns=columns.RUBRIC)
    assert fit("lexical", TrainingData(SST, rubric=rubric)).scorer.rubric_match is None


def test_the_model_holds_no_rubric_text_and_a_match_for_another_scale_is_refused(quiz, tmp_path):
    saved = quiz.save(tmp_path / "model")
    stored = (tmp_path / "model" / FILE_NAME).read_text()
    assert "conduct" not in stored
    (tmp_path / "model" / FILE_NAME).write_text(json.dumps(json.loads(stored) | {"needed": [0.1, 0.2]}))
    with pytest.raises(ValueError, match="does not fit"):
        type(saved.scorer).load(tmp_path / "model", saved.manifest)
    with pytest.raises(ModelError, match="damaged"):
        sst_hf.load(tmp_path / "model")


def test_the_japanese_template_trains_and_its_scores_say_that_they_are_unmeasured(cli, tmp_path):
    assert cli("init", tmp_path / "test.xlsx", "--language", "ja")[0] == 0
    assert cli("train", "--instrument", tmp_path / "test.xlsx", "--output", tmp_path / "model")[0] == 0
    (tmp_path / "answers.csv").write_text("ID,ろうそく-懐中電灯,地図-レシピ,Q3\n1,照らす,おいしい,習慣\n", "utf-8")
    code, said = cli("score", tmp_path / "answers.csv", "--model", tmp_path / "model", "-o", tmp_path / "out.csv")
    assert (code, "never measured" in said) == (0, True)
    totals = pd.read_csv(tmp_path / "out_totals.csv")
    assert totals["total"].tolist() == [3]
    assert totals[["total_low", "total_high"]].isna().all(axis=None)


def test_wrong_examples_outweigh_a_rubric_of_right_answers():
    ways = ["simply", "always", "really", "clearly", "mostly", "probably", "often", "usually"]
    said = [("lets the heat move through it", 1), ("makes its own heat out of nothing", 0)]
    written = pd.DataFrame([(SPOON, f"it {way} {text}", score) for way in ways for text, score in said])
    model = fit("lexical", training_data(KEY, written=written.set_axis(columns.WRITTEN, axis=1)))
    assert model.score([SPOON] * 2, ["heat moves through", "it makes its own heat"])["score"].tolist() == [1, 0]
