"""The models that a page offers: the one that it was started with, and those taught from any study of its test."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from sst_hf.app.context import Context
from sst_hf.app.folder import short_name
from sst_hf.app.own_tests.tests import belongs
from sst_hf.errors import InputError, ModelError
from sst_hf.instrument import Instrument
from sst_hf.scoring.model import Model, load
from sst_hf.studies.taught import Taught, taught_models
from sst_hf.wording import Message, Wording


@dataclass(frozen=True)
class Offer:
    identity: str
    label: str
    taught: Taught | None = None  # None for the page's own model

    @property
    def better(self) -> bool:
        """Whether it was taught, and did better for it."""
        return self.taught is not None and self.taught.better


@cache
def _test_of(folder: Path) -> Instrument | None:
    try:
        return load(folder).instrument
    except ModelError:
        return None


def _label(taught: Taught, say: Wording) -> str:
    study = short_name(taught.folder.parent.name.removesuffix("-models"))
    label = say("model.taught", study=study, identity=taught.identity)
    if taught.origin is None:
        return label
    figures = {"after": taught.origin.accuracy_after, "before": taught.origin.accuracy_before}
    return say("model.better" if taught.better else "model.no_better", label=label, **figures)


def offers(context: Context, say: Wording) -> list[Offer]:
    """The page's own model, and then the taught ones, the oldest first."""
    own = context.model.identity
    found = {own: Offer(own, say("model.first", identity=own))}
    for folder in dict.fromkeys([context.studies, *(path.parent for path in context.offered)]):
        for taught in taught_models(folder):
            test = _test_of(taught.folder)
            if test and belongs(test, context.instrument):
                found.setdefault(taught.identity, Offer(taught.identity, _label(taught, say), taught))
    return list(found.values())


def model_of(offered: list[Offer], identity: str, context: Context) -> Model:
    """Load the offered model with this identity."""
    for offer in offered:
        if offer.identity == identity:
            return load(offer.taught.folder) if offer.taught else context.model
    raise InputError(Message(Path(__file__).with_name("review_wording.yaml"), "model.gone", {}))
