import atexit
import shutil

import pytest
import torch

from sst_hf.cli import scripts
from sst_hf.errors import ModelError
from sst_hf.training.fit import fit
from sst_hf.training.transformer.fit import predict_answers
from sst_hf.training.transformer.processes import score_on_all_processes, this_process


def test_only_a_process_that_succeeded_waits_to_leave_its_group(monkeypatch):
    def fail(_):
        raise ModelError("out of memory")

    at_exit = []
    monkeypatch.setattr(atexit, "register", at_exit.append)
    monkeypatch.setattr(torch.distributed, "is_initialized", lambda: True)
    monkeypatch.setattr(scripts, "_train", fail)
    assert scripts.train([]) == 1 and not at_exit
    monkeypatch.setattr(scripts, "_train", lambda _: None)
    assert scripts.train([]) == 0 and at_exit == [torch.distributed.destroy_process_group]


def test_quantising_chooses_an_engine_where_torch_has_chosen_none(trained, data, monkeypatch):
    usual, get_engine = torch.backends.quantized.engine, torch._C._get_qengine
    unchosen = iter([0])  # what torch reports at first on Apple Silicon
    monkeypatch.setattr(torch._C, "_get_qengine", lambda: next(unchosen, get_engine()))
    try:
        quantised = predict_answers(trained.scorer.quantised(), data.answers).probabilities
        assert torch.backends.quantized.engine == "qnnpack"
    finally:
        torch.backends.quantized.engine = usual
    assert 0 < abs(quantised - predict_answers(trained.scorer, data.answers).probabilities).mean() < 0.02


def test_evaluation_on_a_gpu_does_not_lower_the_precision(trained, data, monkeypatch):
    monkeypatch.setattr(this_process(), "device", torch.device("cuda"))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)  # or autocast would switch itself off
    lowered = []
    with trained.scorer.network.classifier.register_forward_hook(
        lambda *_: lowered.append(torch.is_autocast_enabled("cuda"))
    ):
        score_on_all_processes(trained, data.answers.head(3))
    assert lowered == [False]


@pytest.mark.parametrize(
    ("driver", "cuda", "chose_cpu", "expected"),
    [
        (True, None, "0", "built without CUDA"),
        (True, "13.0", "0", "finds no GPU"),
        (True, None, "1", None),
        (False, None, "0", None),
    ],
)
def test_training_says_why_a_gpu_is_not_used(data, recipe_with, monkeypatch, capsys, driver, cuda, chose_cpu, expected):
    monkeypatch.setattr(this_process(), "device", torch.device("cpu"))
    monkeypatch.setattr(shutil, "which", lambda name: name if driver and name == "nvidia-smi" else None)
    monkeypatch.setattr(torch.version, "cuda", cuda)
    monkeypatch.setenv("ACCELERATE_USE_CPU", chose_cpu)
    fit("transformer", data, recipe_with(epochs=1, batch_size=200))
    printed = capsys.readouterr().err
    assert expected in printed if expected else "NVIDIA" not in printed
