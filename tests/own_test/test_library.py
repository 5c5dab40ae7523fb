"""The app's folder of tests. What a release kept there must open in every later one."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from sst_hf.app.own_tests.draft import Draft, DraftItem
from sst_hf.app.own_tests.library import Library
from sst_hf.errors import InputError

STORED = Library(Path(__file__).parents[1] / "data" / "format-2" / "own-tests")
KEY = "test-00000001"


def test_a_stored_test_opens_whole_and_scores_as_it_did():
    stored, model = json.loads((STORED.folder / "expected.json").read_bytes()), STORED.model(KEY)
    assert model.identity == stored["identity"]
    assert STORED.start(KEY).fingerprint == model.manifest.training_data_hash
    for expected in stored["answers"]:
        found = model.score(expected["item"], expected["response"])
        assert {key: found[key] for key in expected} == pytest.approx(expected, abs=2e-4)


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        (DraftItem(words=["傘", ""]), "項目3には、2つの単語"),
        (DraftItem(question="なぜ", criteria={"5": ["雨"]}), "範囲外"),
        (DraftItem(question="なぜ", examples={"0": ["雨"], "1": ["雨"]}), "「雨」"),
    ],
)
def test_a_faulty_edit_is_explained_and_changes_nothing(item, reason, tmp_path):
    library, draft = Library(tmp_path / "tests"), Draft.of(STORED.start(KEY))
    key = library.save(draft)
    with pytest.raises(InputError) as caught:
        library.save(replace(draft, items=[*draft.items, item]), key)
    assert reason in caught.value.say("ja")
    assert Draft.of(library.start(key)) == draft


def test_an_edit_may_remove_the_examples_and_the_whole_rubric(tmp_path):
    library, draft = Library(tmp_path / "tests"), Draft.of(STORED.start(KEY))
    key = library.save(draft)
    bare = replace(draft, items=[replace(item, criteria={}, examples={}) for item in draft.items])
    assert Draft.of(library.start(library.save(bare, key))) == bare
    assert library.model(key).score("Q2", "eight")["confidence"] == pytest.approx(1 / 3, abs=1e-3)
    library.delete(key)
    assert library.instruments() == {}
