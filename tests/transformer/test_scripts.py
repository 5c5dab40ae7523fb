import json
import os
import socket
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import numpy as np
import pytest
import yaml

import sst_hf
from sst_hf.cli import main, scripts
from sst_hf.models import locate
from sst_hf.reports.model_card import render_model_card
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.transformer import recipe
from sst_hf.training.transformer.fit import predict_answers


@pytest.fixture
def options(encoder):
    rest = "--epochs 3 --learning_rate 3e-3 --extra-examples 0 --mixed-precision false --dropout 0"
    return ["--base-model", str(encoder), *rest.split()]


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(*arguments):
        assert scripts.evaluate([*map(str, arguments), "--output", str(tmp_path / "figures.json")]) == 0
        return json.loads((tmp_path / "figures.json").read_bytes()), capsys.readouterr().out

    return run


def test_two_processes_train_and_evaluate_as_one_does(at_home, options, evaluate, data, tmp_path):
    # Batches of 43 do not halve, and the 130 rows leave the second process nothing of the last batch.
    options += ["--config", "retest", "--batch-size", "43", "--merge-duplicates", "false", "--validation-share", "0"]
    options += ["--epochs", "10"]
    train = [*options, "--output", str(tmp_path / "two")]
    measure = ["--model", str(tmp_path / "two"), "--config", "default", "--split", "validation"]  # 25 rows
    measure += ["--output", str(tmp_path / "two.json")]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = f"--multi_gpu --num_processes 2 --main_process_ip 127.0.0.1 --main_process_port {port}".split()
    driver = Path(__file__).with_name("run_scripts.py")
    loopback = {"linux": "lo", "darwin": "lo0"}.get(sys.platform)
    done = subprocess.run(
        [sys.executable, "-m", "accelerate.commands.launch", *launch, driver, json.dumps(train), json.dumps(measure)],
        env=os.environ | {"ACCELERATE_USE_CPU": "1"} | ({"GLOO_SOCKET_IFNAME": loopback} if loopback else {}),
        capture_output=True,
        encoding="utf-8",
        timeout=400,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.count("Saved the model") == done.stdout.count("Accuracy:") == 1
    assert "on 2 processes" in done.stderr

    assert scripts.train([*options, "--output", str(tmp_path / "one")]) == 0
    one, two = (predict_answers(sst_hf.load(tmp_path / name).scorer, data.answers) for name in ("one", "two"))
    assert one.probabilities.std(0).min() > 0.05  # it has learnt to tell answers apart
    np.testing.assert_allclose(two.probabilities, one.probabilities, atol=2e-3)
    by_two, by_one = json.loads((tmp_path / "two.json").read_bytes()), evaluate(*measure[:-2])[0]
    for key in ("model", "held_out", "n", "confusion", "fleiss_kappa", "intervals", "distinct"):
        assert by_two[key] == by_one[key]


def test_evaluation_follows_training_and_never_calls_fitted_rows_held_out(at_home, options, evaluate):
    assert scripts.train([*options, "--config", "by-participant", "--fold", "2", "--kind", "ensemble"]) == 0
    assert [path.name for path in Path("runs").iterdir()] == ["transformer"]
    figures, printed = evaluate()
    assert (figures["config"], figures["fold"], figures["held_out"]) == ("by-participant", 2, True)
    assert "Held out." in printed and figures["model"].startswith("ensemble")
    for arguments in (["--fold", "1"], ["--split", "train"]):
        figures, printed = evaluate(*arguments)
        assert figures["rows_fitted_on"] == figures["n"] and "NOT held out" in printed


def test_the_bare_command_trains_the_ensemble_and_a_chosen_recipe_its_network_alone(
    at_home, recipe_with, tmp_path, monkeypatch, capsys
):
    (tmp_path / "default.yaml").write_text(yaml.safe_dump(asdict(recipe_with(epochs=1))), encoding="utf-8")
    monkeypatch.setattr(recipe, "FOLDER", tmp_path)
    for arguments, kind in (([], "ensemble"), (["default"], "transformer"), (["--seed", "1"], "transformer")):
        assert scripts.train([*arguments, "--output", str(tmp_path / kind)]) == 0
        model = sst_hf.load(tmp_path / kind)
        assert model.manifest.kind == kind
        assert model.scorer.reader.texts(["鳥-飛行機"], ["飛ぶ"]) == ["鳥飛行機:飛ぶ"]
        card = render_model_card(model, "lab/scorer")
        assert "鳥飛行機:空を飛ぶ" in card and ("encoder alone" in card) == (kind == "ensemble")
        assert ("will replace the model" in capsys.readouterr().out) == ("--seed" in arguments)


def test_a_test_other_than_the_sst_gets_the_recipe_for_few_examples(encoder, tmp_path):
    rubric = tmp_path / "rubric.csv"
    rubric.write_text("item,criterion,score\ncat-dog,pets,2\ncat-dog,fur,1\ncat-dog,big,0\n", encoding="utf-8")
    options = ["--rubric", rubric, "--base-model", encoder, "--epochs", 1, "--output", tmp_path / "model"]
    assert main(["train", "--kind", "transformer", *map(str, options)]) == 0
    used = sst_hf.load(tmp_path / "model").manifest.settings["recipe"]
    assert (used["trained_layers"], used["item_tokens"], used["epochs"]) == (3, False, 1)


def test_without_a_run_the_packaged_model_is_evaluated_and_said_to_be(at_home, evaluate, data, tmp_path, monkeypatch):
    monkeypatch.setattr(scripts, "DEFAULT_OUTPUT", tmp_path / "absent")
    monkeypatch.setattr(locate, "PACKAGED", tmp_path / "packaged")
    fit_lexical(data, assess=False, examples=False).save(tmp_path / "packaged")
    figures, printed = evaluate()
    assert figures["held_out"] is False and "evaluating the packaged model" in printed


def test_a_model_of_unknown_rows_is_not_called_held_out(at_home, evaluate, data, tmp_path):
    some = type(data)(data.instrument, data.answers[:-1], data.rubric)
    fit_lexical(some, assess=False, examples=False).save(tmp_path / "mine")
    figures, printed = evaluate("--model", tmp_path / "mine")
    assert figures["held_out"] is None and "NOT KNOWN" in printed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--epochs", "many"], "epochs must be"),
        (["--config", "nothing"], "no config"),
        (["--fold", "1"], "has no folds"),
        (["--config", "by-participant", "--fold", "5"], "folds 0 to 4"),
        (["--output", Path(__file__).parent], "Choose a new or empty folder"),
    ],
)
def test_faults_are_one_message_before_any_model_is_loaded(at_home, capsys, arguments, message):
    assert scripts.train(["--base-model", "never loaded", *map(str, arguments)]) == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("chosen", "expected"), [({}, "None"), ({"OMP_NUM_THREADS": "1"}, "1")])
def test_the_launchers_one_thread_is_lifted_unless_the_user_chose_it(tmp_path, chosen, expected):
    lines = ["import os", "from sst_hf.cli import scripts", "scripts.train(['--epochs', '0'])"]
    (script := tmp_path / "script.py").write_text("\n".join([*lines, "print(os.getenv('OMP_NUM_THREADS'))"]), "utf-8")
    inherited = {name: value for name, value in os.environ.items() if name != "OMP_NUM_THREADS"}
    launch = [sys.executable, "-m", "accelerate.commands.launch", "--num_processes", "1", script]
    done = subprocess.run(launch, env=inherited | chosen, capture_output=True, encoding="utf-8", timeout=200)
    assert done.stdout.strip() == expected, done.stderr
