"""Models that a release stored must score as they did then."""

import json
from pathlib import Path

import pytest

import sst_hf

DATA = Path(__file__).parents[1] / "data"
STORED = [
    *(f"format-1/{name}" for name in ("lexical-ja", "lexical-en", "lexical-fr", "taught", "transformer", "ensemble")),
    *(f"format-2/{name}" for name in ("lexical-ja", "lexical-en", "ensemble")),
]


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("name", STORED)
def test_a_stored_model_gives_its_stored_results(name, saved_again, tmp_path):
    model = sst_hf.load(DATA / name)
    if saved_again:
        manifest = model.save(tmp_path).manifest
        model = sst_hf.load(tmp_path)
        assert model.manifest == manifest
    stored = json.loads((DATA / name / "expected.json").read_bytes())
    if not saved_again or model.manifest.kind == "lexical":  # transformers writes its own version into its files
        assert model.identity == stored["identity"]
    for expected in stored["answers"]:
        found = model.score(expected["item"], expected["response"])
        assert {key: found[key] for key in expected} == pytest.approx(expected, abs=2e-4)
