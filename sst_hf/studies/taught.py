"""The taught models in a folder of studies. Each lies in `STUDY-models/IDENTITY`, and outlives its study."""

from dataclasses import dataclass
from pathlib import Path

import msgspec

ORIGIN_FILE = "taught.json"


@dataclass(frozen=True)
class Origin:
    """How a model was taught."""

    study: str  # the study's `uid`
    forerunners: list[str]  # the identity of the model that it was made from, then of that one's, and so on
    held_out: int  # decided answers that were new to that model; each was scored by a model taught the others only
    accuracy_before: float
    accuracy_after: float


@dataclass(frozen=True)
class Taught:
    folder: Path
    origin: Origin | None  # None if release 0.1 taught it

    @property
    def identity(self) -> str:
        return self.folder.name

    @property
    def better(self) -> bool:
        """Whether it is known to agree with the raters more than the model that it was made from."""
        return self.origin is not None and self.origin.accuracy_after > self.origin.accuracy_before


def _read(folder: Path) -> Taught:
    try:
        return Taught(folder, msgspec.json.decode((folder / ORIGIN_FILE).read_bytes(), type=Origin))
    except (OSError, msgspec.DecodeError):
        return Taught(folder, None)


def taught_models(studies_folder: Path) -> list[Taught]:
    """The models taught from any study that is or was in this folder, the oldest first."""
    folders = studies_folder.glob(f"*-models/lexical-{'[0-9a-f]' * 10}/")
    return [_read(folder) for folder in sorted(folders, key=lambda folder: folder.stat().st_mtime_ns)]
