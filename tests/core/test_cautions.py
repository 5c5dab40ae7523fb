from pathlib import Path

import pandas as pd
import pytest

import sst_hf
from sst_hf.scoring.cautions import SEPARATOR, WORDING, cautions, with_cautions
from sst_hf.scoring.totals import totals
from sst_hf.training.lexical.teach import teach
from sst_hf.wording import sentences

REASON_OF_KIND = {
    "misaligned": "answers suit other items",
    "misunderstood": "mostly zeros or unreadable",
    "unreadable": "mostly zeros or unreadable",
    "keyword_list": "keyword lists",
    "chatbot": "chatbot text",
}


@pytest.fixture(scope="module")
def model():
    return sst_hf.load()


@pytest.fixture(scope="module")
def protocols():
    return pd.read_csv(Path(__file__).parents[1] / "data" / "protocols.csv", keep_default_na=False)


@pytest.fixture(scope="module")
def sound(protocols):
    valid = protocols[protocols["kind"] == "valid"]
    return valid[valid["participant"] == valid["participant"].iloc[-1]].reset_index(drop=True)


def test_every_invalid_protocol_is_cautioned_and_no_valid_one(model, protocols):
    kinds = protocols.drop_duplicates("participant")["kind"]
    for kind, caution in zip(kinds, cautions(model.score_answers(protocols), model), strict=True):
        assert bool(caution) == (kind != "valid"), kind
        assert REASON_OF_KIND.get(kind, "") in caution
        assert all(f"caution.{reason}" in sentences(WORDING) for reason in filter(None, caution.split(SEPARATOR)))


def test_one_answer_for_every_item_is_named(model, sound):
    (caution,) = cautions(model.score_answers(sound.assign(response=["形", "形。"] * 10)), model)
    assert "repeated answer" in caution and "other items" not in caution


def test_a_taught_model_still_cautions_mostly_zeros(model, sound):
    scored = model.score_answers(sound)
    taught = teach(model, scored[:5].assign(person_score=scored["model_score"]), scored[5:]).model
    weak = sound.assign(response=sound["response"].mask(sound.index < 12, "わからない"))
    assert "mostly zeros" in cautions(taught.score_answers(weak), taught)[0]


def test_one_pasted_answer_is_enough(model, sound):
    pasted = sound["response"].mask(sound.index == 3, "**光**を出します。ほかに質問があればどうぞ。")
    assert cautions(model.score_answers(sound.assign(response=pasted)), model) == ["chatbot text"]


@pytest.mark.parametrize("step", [-1, 1])
def test_a_slip_of_one_row_in_the_second_half_is_named(model, sound, step):
    slipped = sound.assign(response=sound["response"].mask(sound.index >= 10, sound["response"].shift(step)).fillna(""))
    by_item = pd.concat([sound.assign(participant="other"), slipped]).sort_index(kind="stable").reset_index(drop=True)
    assert cautions(model.score_answers(by_item), model) == ["", "answers suit other items"]


def test_a_list_in_kana_is_a_list_but_a_childs_spaced_sentence_is_not(model, sound):
    def caution(ending):
        texts = [f"{word} {ending}" for word in ["まるい", "ながい", "かたい", "うすい", "たかい"] * 4]
        return cautions(model.score_answers(sound.assign(response=texts)), model)[0]

    assert "keyword lists" in caution("ぶき ひかる とぶ まよう")
    assert "keyword lists" not in caution("ところが どっちも すごく にてる")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("面白い質問ですね、光ります", ""),
        (
            "面白い質問ですね！どちらも周囲を明るく照らす光源であり、熱を放つという性質も同じように備えています。",
            "chatbot text",
        ),
    ],
)
def test_praising_the_question_marks_only_an_essay(model, sound, text, expected):
    answers = sound.assign(response=sound["response"].mask(sound.index == 3, text))
    assert cautions(model.score_answers(answers), model) == [expected]


@pytest.mark.parametrize(("seconds", "expected"), [(1.5, "implausible speed"), (15, ""), (float("nan"), ""), (0, "")])
def test_speed_counts_where_there_are_times(model, sound, seconds, expected):
    assert cautions(model.score_answers(sound.assign(seconds=seconds)), model) == [expected]


def test_a_caution_flags_one_sessions_answers_and_changes_no_score(model, sound):
    hurried = sound.assign(session="post", seconds=1.0, response=sound["response"].mask(sound.index == 0, ""))
    scored = model.score_answers(pd.concat([sound.assign(session="pre", seconds=20.0), hurried], ignore_index=True))
    cautioned = with_cautions(scored, model)
    assert cautioned["flagged"].tolist() == [*scored["flagged"][:20], False, *[True] * 19]
    table = totals(cautioned, model.instrument)
    assert table["caution"].tolist() == ["", "implausible speed"]
    assert table["total"].equals(totals(scored, model.instrument)["total"])


def test_too_few_answers_show_no_pattern(model, sound):
    assert cautions(model.score_answers(sound.head(4).assign(response="わからない")), model) == [""]
    assert cautions(model.score_answers(sound.assign(response="")), model) == [""]
    assert cautions(model.score_answers(sound.head(0)), model) == []


def test_few_real_protocols_are_cautioned(model, real_answers):
    found = pd.Series(cautions(model.score_answers(real_answers.rename(columns={"cohort": "session"})), model))
    assert 0 < (found != "").mean() <= 0.02
