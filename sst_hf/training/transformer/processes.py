"""This process, which may be one of several that `accelerate launch` started, and its device."""

import atexit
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


@atexit.register
def _leave_process_group() -> None:
    if torch.distributed.is_available() and torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def say(message: str) -> None:
    """Tell the user, once for all processes."""
    if this_process().is_main_process:
        tqdm.write(message, file=sys.stderr)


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
    """Each process scores its own rows, and all get the whole table, in order. A GPU uses mixed precision."""
    state = this_process()
    rows = np.array_split(np.arange(len(answers)), state.num_processes)[state.process_index]
    with torch.autocast("cuda", enabled=state.device.type == "cuda"):
        return pd.concat(gather_object([model.score_answers(answers.iloc[rows])]))
