"""What each test's page works with."""

from dataclasses import replace

import pandas as pd

from sst_hf.app.context import Context
from sst_hf.app.own_tests.draft import fault
from sst_hf.app.own_tests.tests import PACKAGED, WITHOUT_MODEL
from sst_hf.corpus.upstream import rubric_on_this_machine
from sst_hf.scoring.model import Model, load
from sst_hf.training.data import TrainingData
from sst_hf.training.lexical.refit import first_model


def start_of(model: Model, rubric: pd.DataFrame | None) -> TrainingData | None:
    """The training data of a lab's own lexical model, if that was `rubric` alone. Refitting then loses nothing."""
    if rubric is None or model.instrument.is_sst or model.manifest.kind != "lexical":
        return None
    start = TrainingData(model.instrument, rubric=rubric)
    return start if start.fingerprint == model.manifest.training_data_hash else None


def context_of(key: str, first: Context) -> Context:
    """The context of the test with this key, in the app whose first page has the context `first`."""
    tests = first.tests
    if key == PACKAGED:
        return replace(first, key=key, model=load(), rubric=rubric_on_this_machine(), start=None)
    if not key.startswith(WITHOUT_MODEL):
        start = tests.library.start(key)
        return replace(first, key=key, model=tests.library.model(key), rubric=start.rubric, start=start)
    instrument = tests.by_key(tests.review_files()).get(key)
    if instrument is None:
        raise fault("gone")
    return replace(first, key=key, model=first_model(TrainingData(instrument)), rubric=None, start=None)
