"""Reading files with a model as the judge of whether answers suit their items."""

from dataclasses import fields
from functools import cache
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf import columns
from sst_hf.instrument import SST, Instrument
from sst_hf.scoring.model import Model, load
from sst_hf.tables import Judge, Paths, Reading, ReadOptions, read
from sst_hf.tables.messages import fault, listed

_packaged = cache(load)


def judge_for(test: Model | Instrument) -> Judge | None:
    """A quick judge of a test's answers: the model if it is lexical, or else the packaged one if it knows the items."""
    instrument = test if isinstance(test, Instrument) else test.instrument
    own = test if isinstance(test, Model) and test.manifest.kind == "lexical" else None
    if own is None and not instrument.by_id.keys() <= SST.by_id.keys():
        return None

    def judge(items: list[str], responses: list[str]) -> NDArray[np.float64]:
        model = own or _packaged()
        scale = np.array(model.instrument.scale)
        expected = model.scorer.predict(items, responses).probabilities @ scale
        return np.asarray((expected - scale[0]) / (scale[-1] - scale[0]), dtype=float)

    return judge


def read_with(model: Model, paths: Paths, options: ReadOptions, scored: bool = False) -> Reading:
    """Read files or folders of answers to the model's test, as `tables.read` does, and let the model check them."""
    return read(paths, model.instrument, options, scored, judge_for(model))


def read_answers(paths: Paths, instrument: Instrument | Model = SST, **options: Any) -> pd.DataFrame:
    """Read files or folders into one row per answer: `participant`, `item` and `response`, all text.

    `instrument` may be a loaded model. The options are those of `ReadOptions`, such as `keep=["group"]`. Human scores,
    if the file has them, come as `score`. `.attrs["summary"]` says what was understood and what was left out.
    """
    known = {field.name for field in fields(ReadOptions)}
    if unknown := options.keys() - known:
        raise fault("option.unknown", name=min(unknown), options=listed(sorted(known), 20))
    test = instrument if isinstance(instrument, Instrument) else instrument.instrument
    reading = read(paths, test, ReadOptions(**options), judge=judge_for(instrument))
    answers = reading.answers.drop(columns=columns.PROVENANCE).rename(columns={"human_score": "score"})
    answers.attrs["summary"] = reading.summary
    return answers
