import re
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
from huggingface_hub import ModelCard

import sst_hf
from sst_hf.instrument import Instrument, Item
from sst_hf.reports.model_card import FILE, render_model_card
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.lexical.teach import teach

FIGURE = r"\d\.\d{3}\b|\d\.\d%"


def changed(model, **fields):
    return replace(model, manifest=replace(model.manifest, **fields))


def test_the_top_level_card_is_the_packaged_models():
    committed = (Path(__file__).parents[2] / FILE).read_text(encoding="utf-8")
    assert committed == render_model_card(sst_hf.load()), "Run `python -m sst_hf.reports.model_card`."


def test_the_metadata_and_the_text_hold_the_models_own_figures(own_model):
    own = sst_hf.load(own_model)
    for model in (sst_hf.load(), changed(own, estimate=replace(own.manifest.estimate, reliable=True))):
        card, estimate = ModelCard(render_model_card(model, "lab/scorer")), model.manifest.estimate.agreement.measures
        measured = {result.metric_type: result.metric_value for result in card.data.eval_results}
        assert measured == pytest.approx({key: estimate[key] for key in measured}, abs=5e-4) and "accuracy" in measured
        assert f"| Accuracy | {estimate['accuracy']:.3f} |" in card.text and model.identity in card.text
        assert (card.data.model_name, card.data.language, card.data.base_model) == ("scorer", ["ja"], None)
        assert ("crowd workers" in card.text) == (model.manifest.trained_on == "sst_ja")
        assert "Oka, Kusumi & Utsumi" in card.text


def test_a_taught_model_quotes_none_of_its_parents_figures(own_data):
    parent, decisions = sst_hf.load(), own_data.answers.drop_duplicates(["item", "response"]).head(5)
    card = ModelCard(
        render_model_card(
            teach(parent, decisions.assign(person_score=1), parent.score_answers(decisions.head(0))).model, "lab/scorer"
        )
    )
    assert re.search(FIGURE, render_model_card(parent)) and not re.search(FIGURE, card.text)
    assert card.data.eval_results is None and "has not been measured" in card.text


def test_figures_from_too_little_data_stay_out_of_the_metadata():
    model = sst_hf.load()
    measured = model.manifest.estimate.agreement
    undefined = replace(measured, measures=measured.measures | {"cohen_kappa": None}, intervals={"cohen_kappa": None})
    estimate = replace(model.manifest.estimate, agreement=undefined, reliable=False)
    card = ModelCard(render_model_card(changed(model, estimate=estimate), "lab/scorer"))
    assert card.data.eval_results is None and "too little data" in card.text and "| undefined |" in card.text


@pytest.mark.parametrize(
    ("name", "revision", "stated"), [("org/bert", None, "org/bert"), ("bert", "0" * 40, "bert"), ("folder", None, None)]
)
def test_only_a_hub_model_is_stated_as_the_base(name, revision, stated):
    model = changed(sst_hf.load(), kind="ensemble", base_model=name, base_revision=revision)
    assert ModelCard(render_model_card(model, "lab/scorer")).data.base_model == stated


def test_a_users_own_test_stays_text():
    item = 'why "\n```\n'
    instrument = Instrument("<img src=x> [a](b)\n# c", (Item(item),), (0, 1), "en")
    rubric = pd.DataFrame({"item": item, "criterion": ["it was raining", "no reason at all"], "points": [1, 0]})
    card = render_model_card(fit_lexical(TrainingData(instrument, rubric=rubric)), "lab/scorer")
    assert r"# Lexical scorer for \<img src=x\> \[a\](b) \# c" + "\n" in card
    assert len(re.findall("^```", card, re.MULTILINE)) == 4 and "was raining" not in card and "20 pairs" not in card
