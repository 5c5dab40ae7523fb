import shutil

import pytest

from sst_hf.errors import InputError
from sst_hf.experiments import learners
from sst_hf.experiments.conditions import all_conditions
from sst_hf.experiments.run import make_plan, reproduce
from sst_hf.models.manifest import Manifest
from tests.dataset.made_up import made_up_corpus
from tests.tiny_encoder import build_tiny_encoder


def test_a_transformer_and_an_ensemble_run_side_by_side(tmp_path):
    corpus, recipe, output = made_up_corpus(), tmp_path / "tiny.yaml", tmp_path / "results"
    encoder = build_tiny_encoder(tmp_path / "encoder", corpus.answers["response"])
    recipe.write_text(
        f"base_model: {encoder}\nlayers: 1\ntrained_layers: null\nepochs: 1\nextra_examples: 100\n", encoding="utf-8"
    )
    plan = make_plan(all_conditions(corpus), [str(recipe), f"ensemble:{recipe}"], None, ["exp2-responses"])
    models = reproduce(corpus, plan, output, keep_models=True).to_json()["models"]
    for kind in ("transformer", "ensemble"):
        assert models[f"{kind}-tiny"]["conditions"]["exp2-responses"]["training_answers"] == 60
        assert Manifest.read(output / "private" / "models" / f"{kind}-tiny" / "exp2-responses").kind == kind
    assert not list(output.glob("private/checkpoints/*"))


def test_an_ensembles_fit_also_gives_its_transformers_figures(tmp_path, capsys):
    corpus, recipe = made_up_corpus(), tmp_path / "tiny.yaml"
    encoder = build_tiny_encoder(tmp_path / "encoder", corpus.answers["response"])
    recipe.write_text(f"base_model: {encoder}\nlayers: 1\nepochs: 1\nextra_examples: 0\n", encoding="utf-8")

    def measures(models, output):
        plan = make_plan(all_conditions(corpus), models, None, ["exp2-responses"])
        found = reproduce(corpus, plan, tmp_path / output).to_json()["models"]
        return {name: model["conditions"]["exp2-responses"]["measures"] for name, model in found.items()}

    together = measures([f"ensemble:{recipe}", str(recipe)], "together")
    assert capsys.readouterr().err.count("Training on") == 1
    alone = measures([str(recipe)], "alone")
    assert alone["transformer-tiny"] == together["transformer-tiny"] != together["ensemble-tiny"]


def test_a_recipes_fingerprint_follows_its_values_and_its_local_base_model(tmp_path):
    base, recipe = tmp_path / "base", tmp_path / "mine.yaml"
    base.mkdir()
    fingerprints = []
    for epochs, weights in [(1, b"a"), (2, None), (2, b"ab"), (2, None)]:
        recipe.write_text(f"base_model:\n  other: {base}\nepochs: {epochs}\n", encoding="utf-8")
        if weights:
            (base / "model.safetensors").write_bytes(weights)
        learner = learners.named(str(recipe))
        fingerprints.append(learner.fingerprint)
    assert len(set(fingerprints)) == 3
    assert fingerprints[2] == fingerprints[3]
    assert learner.name == "transformer-mine"
    assert tmp_path.name not in str(learner.settings)


def test_kinds_and_recipes_have_their_own_names(tmp_path):
    plan = make_plan([], ["lexical", "transformer", "paper", "ensemble", "ensemble:small"], None, [])
    names = ["lexical", "transformer", "transformer-paper", "ensemble", "ensemble-small"]
    assert [learner.name for learner, _ in plan] == names
    (tmp_path / "paper.yaml").write_text("epochs: 1", encoding="utf-8")
    with pytest.raises(InputError, match="both be shown as transformer-paper"):
        make_plan([], ["paper", str(tmp_path / "paper.yaml")], None, [])


def test_stored_predictions_are_not_reused_once_the_code_behind_them_changes(tmp_path, monkeypatch):
    package = shutil.copytree(learners._PACKAGE, tmp_path / "sst_hf", ignore=shutil.ignore_patterns("__pycache__"))
    monkeypatch.setattr(learners, "_PACKAGE", package)
    every_kind = {"lexical", "transformer", "ensemble"}
    affected = {
        "training/transformer/loop.py": {"transformer", "ensemble"},
        "training/lexical/solvers.py": every_kind,
        "models/lexical/features.py": every_kind,
        "models/rules.py": every_kind,
        "data/examples_ja.tsv": every_kind,
        "reports/page.py": set(),
    }
    affected |= dict.fromkeys((package / "text").rglob("*.*"), every_kind)  # the language profiles and their rules
    for name, kinds in affected.items():
        before = {kind: learners.named(kind).fingerprint for kind in every_kind}
        (package / name).write_bytes((package / name).read_bytes() + b"# changed")
        assert {kind for kind in every_kind if learners.named(kind).fingerprint != before[kind]} == kinds, name
