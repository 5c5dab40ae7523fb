"""This process, which may be one of several that `accelerate launch` started, and its device."""

import atexit
import shutil
import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from accelerate import PartialState
from accelerate.utils import gather_object, parse_flag_from_env
from tqdm import tqdm

from sst_hf.scoring.model import Model


def this_process() -> Any:
    """Use this, not `PartialState()`, which on a CPU would let every process believe that it is the only one."""
    return PartialState(cpu=parse_flag_from_env("ACCELERATE_USE_CPU") or not torch.accelerator.is_available())


def leave_group_at_exit() -> None:
    """Call this only after success. Under NCCL, leaving waits for the others, which may be waiting for this one.

    A process that fails just exits, and the launcher then ends the others.
    """
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        atexit.unregister(torch.distributed.destroy_process_group)  # it can be left only once
        atexit.register(torch.distributed.destroy_process_group)


def say(message: str) -> None:
    """Tell the user, once for all processes."""
    if this_process().is_main_process:
        tqdm.write(message, file=sys.stderr)


def warn_of_unused_gpu() -> None:
    """Tell the user if work that was not sent to the CPU runs there, although NVIDIA's driver is installed."""
    on_cpu = this_process().device.type == "cpu"
    if not on_cpu or parse_flag_from_env("ACCELERATE_USE_CPU") or not shutil.which("nvidia-smi"):
        return
    if torch.version.cuda is None:
        cause = f"torch {torch.__version__} was built without CUDA. Install a CUDA build: see pytorch.org/get-started"
    else:
        cause = f"torch, built for CUDA {torch.version.cuda}, finds no GPU. Check nvidia-smi and CUDA_VISIBLE_DEVICES"
    say(f"Warning: this computer has NVIDIA's driver, but training runs on the CPU, because {cause}.")


def device_precision() -> str:
    """The mixed precision that this device has hardware for, by `accelerate`'s name."""
    device = this_process().device.type
    if device == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    return "bf16" if device == "cpu" and torch.cpu.get_capabilities().get("avx512_bf16") else "no"


def save_once(model: Model, folder: Path) -> Model:
    """Let the first process save the model. The others go on once it is there."""
    with this_process().main_process_first():
        return model.save(folder) if this_process().is_main_process else model


def score_on_all_processes(model: Model, answers: pd.DataFrame) -> pd.DataFrame:
    """Each process scores its own rows, and all get the whole table, in order. It is in float32, as `score` is."""
    state = this_process()
    rows = np.array_split(np.arange(len(answers)), state.num_processes)[state.process_index]
    return pd.concat(gather_object([model.score_answers(answers.iloc[rows])]))
