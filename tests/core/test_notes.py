"""Of what a feature is said, and the reasons for flags."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from sst_hf.instrument import SST, Instrument, Item
from sst_hf.models import SOUNDS_ALIKE
from sst_hf.models.lexical.forms import FORMS
from sst_hf.scoring.notes import UNSURE, WORDING
from sst_hf.text.language import language_for
from sst_hf.text.words import find_words
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.lexical.forms import fit_form_reader, packaged_form_reader
from sst_hf.wording import LANGUAGES, sentences

CLINICAL = pd.read_csv(Path(__file__).parent.parent / "data" / "clinical.csv", keep_default_na=False)


def test_clinical_probes_meet_their_targets(packaged):
    scored = packaged.score(CLINICAL)
    wrong = scored["score"] != scored["human_score"]
    assert wrong.mean() <= 0.2
    assert (wrong & ~scored["needs_review"]).mean() <= 0.03


@pytest.mark.parametrize("review_share", [None, 1])
def test_every_flag_has_a_reason_in_both_languages(packaged, review_share):
    scored = packaged.with_review(review_share=review_share).score(CLINICAL)
    assert scored["note"][scored["needs_review"]].all()
    rules = language_for("ja").profile.zero_rules
    for note in {*scored["note"], *FORMS[1:], *UNSURE, *rules, SOUNDS_ALIKE, "empty"} - {""}:
        assert all(sentences(WORDING)[f"note.{note}"][language] for language in LANGUAGES)


@pytest.mark.parametrize(
    ("item", "response", "score", "note"),
    [
        ("太陽-電球", "太陽のほうは光を出しますね", 0, "one word only"),
        ("太陽-電球", "太陽は光を出すもの、電球は天井につけるもの", 0, "each word apart"),
        ("太陽-電球", "うちの父は毎晩足もとを照らしてくれました", 0, "personal story"),
        ("美術館-墓", "先生、静かにしてもらえませんか", 0, "aside"),
        ("剣-拳銃", "光、流れ、武器、結晶、階層、中毒、輪、集合、保存", 0, "word list"),
        ("太陽-電球", "太陽は核融合で、電球は電気で光を出す", 2, ""),
        ("太陽-電球", "太陽は光を出すし、電球も光を出します", 2, ""),
    ],
)
def test_the_form_decides_what_a_keyword_is_worth(packaged, item, response, score, note):
    result = packaged.score(item, response)
    assert result["score"] == score
    assert result["note"] == note or (not note and result["needs_review"])


@pytest.mark.parametrize("response", ["they both shine", "dochira mo hikaru", "둘 다 빛난다", "都会发光", "fly"])
def test_another_language_is_named_and_always_flagged(packaged, response):
    result = packaged.with_review(review_share=0).score("太陽-電球", response)
    assert (result["note"], result["needs_review"]) == ("other language", True)


def test_abbreviations_and_laughter_are_no_other_language():
    texts = ["ledと同じで光る", "光るwwww", "都会にある", "asdfghjkl", "", "rpgの定番"]
    assert language_for("ja").in_other_language([*texts, "they shine"]).tolist() == [False] * len(texts) + [True]


def test_a_match_by_sound_alone_is_doubtful(packaged):
    lenient = packaged.with_review(review_share=0)
    scored = lenient.score(["みかん-ボール"] * 3, ["休憩", "球形", "きゅうけい"])
    assert scored["note"].tolist() == [SOUNDS_ALIKE, "", ""]
    assert scored["needs_review"].tolist() == [True, False, False]


def test_dialects_deny_and_insist():
    denials = ["光らへん", "光りゃせんわ", "丸うなかばい", "丸ぐねえ", "道具とちゃう", "角があらへん", "できひん"]
    others = ["磨かなあかん", "磨かんといかん", "光るんとちゃうか", "たいへん丸い", "なかなか丸い", "動くねえ"]
    words = find_words(denials + others, language_for("ja"))
    assert set(words.answer[words.negated]) == set(range(len(denials)))


def test_a_labs_own_pairs_get_the_forms_unless_its_raters_disagree(made_up):
    one_sided = [f"{word}は哺乳類{ending}" for word in "犬猫" for ending in ("です", "だ", "だと思う", "")]
    assert fit_lexical(made_up).score("犬-猫", one_sided[0])["score"] == 0
    rows = [(f"q{number}", "犬-猫", one_sided[number % 8], 2) for number in range(60)]
    answers = pd.concat([made_up.answers, pd.DataFrame(rows, columns=made_up.answers.columns)], ignore_index=True)
    assert fit_lexical(replace(made_up, answers=answers)).score("犬-猫", one_sided[0])["score"] == 2


def test_english_forms():
    instrument = Instrument("fruit", (Item.pair("apple", "pear"),), (0, 1, 2), "en")
    rubric = pd.DataFrame({"item": "apple-pear", "criterion": ["fruit", "grow on trees"], "points": [2, 1]})
    expected = {
        "They are both fruit": 2,
        "An apple is a fruit and so is a pear": 2,
        "An apple is a fruit": 0,
        "My aunt bought fruit last week": 0,
        "Could I have some fruit, please": 0,
    }
    model = fit_lexical(TrainingData(instrument, rubric=rubric))
    assert {response: model.score("apple-pear", response)["score"] for response in expected} == expected
    assert model.score("apple-pear", "どちらも果物")["note"] == "other language"


def test_the_packaged_form_readers_are_up_to_date(packaged):
    """If this fails, run scripts/fit_forms.py and train the packaged model again."""
    english = packaged_form_reader(Instrument("any", (Item.pair("a", "b"),), (0, 1), "en"))
    assert np.array_equal(fit_form_reader("en").keys, english.keys)
    assert np.array_equal(packaged.scorer.forms.weights, packaged_form_reader(SST).weights)
    assert packaged.manifest.profile == language_for("ja").profile
