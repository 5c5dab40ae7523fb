"""Automatic scoring of the Japanese Semantic Similarity Test. Importing the package loads nothing heavy."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from sst_hf.errors import SSTError

if TYPE_CHECKING:
    from sst_hf.scoring.model import load
    from sst_hf.scoring.reading import read_answers

__version__ = "0.2.0"
__all__ = ["SSTError", "load", "read_answers"]

_LAZY = {"load": "sst_hf.scoring.model", "read_answers": "sst_hf.scoring.reading"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'sst_hf' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)
