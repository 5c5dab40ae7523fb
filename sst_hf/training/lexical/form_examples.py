"""What the form reader learns from: model-written examples by their kind, and sentence frames filled with them."""

from collections.abc import Iterator
from typing import NamedTuple

import pandas as pd

from sst_hf.instrument import SST
from sst_hf.models.lexical.forms import FORMS
from sst_hf.text.language import PAIR_MARKS, Language
from sst_hf.text.mecab import morphemes
from sst_hf.training.examples import ANY_PAIR, FORM_OF_KIND, written_file
from sst_hf.training.frames import filled_frames

WRITTEN_WEIGHT, FRAME_WEIGHT = 1.0, 0.25


class FormExample(NamedTuple):
    item: str
    prepared: str
    form: str
    weight: float


def _written(language: Language) -> Iterator[FormExample]:
    for item, text, label, kind in written_file().itertuples(index=False):
        prepared = language.prepare_marked(text) if item == ANY_PAIR else language.prepare(text, SST.by_id[item].words)
        marks = sum(mark in prepared for mark in PAIR_MARKS)
        form = FORM_OF_KIND.get(kind) if label == 0 else FORMS[0]
        if form is None and not marks and item != ANY_PAIR and kind not in ("dialect", "speech"):
            form = FORMS[0]  # what it says is wrong, but not how
        # A bare phrase can be told from an answer by its meaning alone
        is_bare = form == "links the words" or len(morphemes(text)) <= 3
        if form == FORMS[0] or (form and (marks or not is_bare)):
            yield FormExample(item, prepared, form, WRITTEN_WEIGHT)


def form_examples(code: str, language: Language) -> pd.DataFrame:
    """All examples for the language with this code, with the fields of a `FormExample` as columns."""
    examples = list(_written(language)) if code == SST.language else []
    for item, text, form in filled_frames(code):
        examples.append(FormExample(item, language.prepare_marked(text), form, FRAME_WEIGHT))
    return pd.DataFrame(examples).drop_duplicates(["item", "prepared"], ignore_index=True)
