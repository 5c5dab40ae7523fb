"""This process, which may be one of several that `accelerate launch` started, and its device."""

import atexit
import sys
from typing import Any

import torch
from accelerate import PartialState
from accelerate.utils import parse_flag_from_env
from tqdm import tqdm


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
