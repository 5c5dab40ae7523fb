"""The JSON file that says what a saved model is."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Self

import msgspec
from msgspec import Meta

from sst_hf.errors import ModelError
from sst_hf.instrument import Instrument
from sst_hf.models.migrations import FORMAT_VERSION, migrate
from sst_hf.statistics.agreement import Agreement
from sst_hf.text.language import Language
from sst_hf.text.profile import Profile, Share

FILE_NAME = "sst_hf.json"


@dataclass(frozen=True)
class ReviewPoint:
    """Flagging the answers below `threshold` sends about `share` to review, and should leave `accuracy` right."""

    threshold: float
    share: float
    accuracy: float


@dataclass(frozen=True)
class Forecast:
    """The accuracy to expect on a new study's distinct answers, and the range for 95 studies in 100."""

    accuracy: float
    low: float
    high: float


@dataclass(frozen=True)
class Estimate:
    """How well a model agreed with the human scores of held-out people's distinct answers."""

    agreement: Agreement
    method: str
    reliable: bool  # whether there were enough people and answers
    forecast: Forecast | None = None  # format 1 has none


@dataclass(frozen=True)
class Manifest:
    kind: Annotated[str, Meta(pattern="^(lexical|transformer|ensemble)$")]
    instrument: Instrument
    profile: Profile
    review_threshold: Share
    trained_on: str  # "sst_ja", "user" for the user's files, or "sst_ja+user" once taught corrections
    training_data_hash: str
    training_counts: dict[str, int]  # participants, answers, criteria
    libraries: dict[str, str]
    review_curve: tuple[ReviewPoint, ...] = ()  # empty when nothing could be held out
    estimate: Estimate | None = None
    canary_checksum: int | None = None  # see `lexical.canaries`; a transformer has none
    profile_hash: str = ""  # part of the model's identity; empty where that was settled without one
    waived_rules: dict[str, list[str]] = field(default_factory=dict)  # per item: those that human scores contradict
    base_model: str | None = None
    base_revision: str | None = None
    settings: dict[str, Any] = field(default_factory=dict)  # what the kind needs besides weights; never a local path
    checksums: dict[str, str] = field(default_factory=dict)  # the model's other files: relative path to SHA-256
    training_record: str | None = None  # see `training_record`; None if it was not kept

    @cached_property
    def language(self) -> Language:
        """The word engine, with this model's own profile."""
        return Language(self.profile)

    @property
    def is_measured(self) -> bool:
        """Whether enough held-out human scores showed how far to trust the model's confidence."""
        return bool(self.review_curve)

    @property
    def review_point(self) -> ReviewPoint | None:
        """The measured point nearest to the review threshold, or None if none was measured."""
        return min(self.review_curve, key=lambda point: abs(point.threshold - self.review_threshold), default=None)

    def write(self, folder: Path) -> None:
        """Write the manifest, in the newest format, into an existing folder."""
        stored = {"format_version": FORMAT_VERSION, **msgspec.to_builtins(self)}
        (folder / FILE_NAME).write_text(json.dumps(stored, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")

    @classmethod
    def read(cls, folder: Path) -> Self:
        """The checked manifest of a model folder of any format so far."""
        path = folder / FILE_NAME
        if not path.is_file():
            raise ModelError(f"{folder} is not an sst-hf model: it has no {FILE_NAME}.")
        try:
            stored = json.loads(path.read_bytes())
            version = stored.pop("format_version")
            if version not in range(1, FORMAT_VERSION + 1):
                raise ModelError(
                    f"The model in {folder} has format version {version}, and this sst-hf reads up to version "
                    f"{FORMAT_VERSION}. Upgrade sst-hf."
                )
            return msgspec.convert(migrate(stored, version), cls)
        except (OSError, ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            raise ModelError(f"{path} is damaged: {error!r}") from error
