"""The rows that an encoder learns from besides those that people scored, and the targets that they are to get."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from sst_hf import columns
from sst_hf.instrument import SST
from sst_hf.models import Scorer
from sst_hf.models.lexical.forms import FORMS
from sst_hf.statistics.agreement import Floats, class_indices
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import DERIVED_PER_ITEM, extra_examples, with_pair
from sst_hf.training.frames import filled_frames
from sst_hf.training.lexical.fit import fit_lexical
from sst_hf.training.negations import conjugated_negations
from sst_hf.training.transformer.recipe import Recipe

MOST_ZEROS = 1.0  # among the extra examples, for each example that earns points
FRAME_SHARE = 0.6  # of the filled frames, which are long and would crowd out the written examples
LONGEST_NEGATED = 10  # characters. A longer answer may have another feature, which keeps its points
POLITE_EVERY = 5  # so many negated phrases, one is also given in its polite form


class ExtraRows(NamedTuple):
    rows: pd.DataFrame  # `columns.EXAMPLE`
    targets: Floats | None  # rows × scale, if they have a teacher


def _probabilities(teacher: Scorer, rows: pd.DataFrame) -> Floats:
    return teacher.predict(rows["item"].tolist(), rows["response"].tolist()).probabilities


def _framed(items: list[str], teacher: Scorer) -> pd.DataFrame:
    """Filled sentence frames for these items of the SST. Only the teacher knows what a proper answer earns."""
    frames = pd.DataFrame(frame for frame in filled_frames(SST.language) if frame.item in items)
    texts = [with_pair(text, SST.by_id[item].words) for item, text in zip(frames["item"], frames["text"], strict=True)]
    rows = frames.assign(response=texts, origin="frame")
    taught = np.array(SST.scale)[_probabilities(teacher, rows).argmax(1)]
    rows["label"] = np.where(rows["form"] == FORMS[0], taught, SST.scale[0])
    return rows[columns.EXAMPLE].sample(frac=FRAME_SHARE, random_state=0)


def _negated(rows: pd.DataFrame, teacher: Scorer, lowest: int) -> pd.DataFrame:
    """Conjugated negations of the short rows that earn points, where the teacher agrees that they earn none."""
    rewarded = rows[(rows["label"] > lowest) & (rows["response"].str.len() <= LONGEST_NEGATED)]
    rewarded = rewarded[rewarded["origin"] != "respelled"].drop_duplicates(["item", "response"])
    denials = [
        (item, text, lowest, "negated")
        for number, (item, phrase) in enumerate(zip(rewarded["item"], rewarded["response"], strict=True))
        for text in conjugated_negations(phrase)[: 1 + (number % POLITE_EVERY == 0)]
    ]
    negated = pd.DataFrame(denials, columns=columns.EXAMPLE).groupby("item").head(DERIVED_PER_ITEM)
    return negated[_probabilities(teacher, negated).argmax(1) == 0] if denials else rows.head(0)


def extra_rows(data: TrainingData, given: pd.DataFrame, recipe: Recipe) -> ExtraRows:
    """Shuffled. None repeats one of the `given` texts, and made-up zeros are limited by the rows with points.

    With a teacher, their labels are mixed with the lexical scorer's probabilities, which follow people more.
    """
    if not recipe.extra_examples:
        return ExtraRows(given.head(0), None)
    scale, tables = data.instrument.scale, [given, extra_examples(data)]
    teacher = fit_lexical(data, assess=False).scorer if recipe.teacher_share else None
    if teacher and data.instrument.is_sst:
        tables.append(_negated(pd.concat(tables), teacher, scale[0]))
        tables.append(_framed(given["item"].unique().tolist(), teacher))
    rows = pd.concat(tables, ignore_index=True)
    rows = rows[(rows.index < len(given)) | ~rows.duplicated(["item", "response"])]
    extra = rows[len(given) :].sample(frac=1, random_state=recipe.seed)
    is_zero = extra["label"] == scale[0]
    surplus = is_zero & (is_zero.cumsum() > MOST_ZEROS * (rows["label"] > scale[0]).sum())
    extra = extra[~surplus].head(recipe.extra_examples * recipe.epochs)
    if teacher is None or extra.empty:
        return ExtraRows(extra, None)
    labels = np.eye(len(scale))[class_indices(extra["label"], scale)]
    return ExtraRows(extra, recipe.teacher_share * _probabilities(teacher, extra) + (1 - recipe.teacher_share) * labels)
