"""Fitting the lexical scorer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.corpus.splits import folds_by_group
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument
from sst_hf.models.lexical.features import extract
from sst_hf.models.lexical.scorer import LexicalScorer, conclude, evidence, evidence_names
from sst_hf.scoring.model import Model
from sst_hf.statistics.agreement import Floats, class_indices
from sst_hf.text.language import Language, language_for
from sst_hf.training.assessment import HeldOut, make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import DERIVED, WRITTEN, derived_examples, given_examples
from sst_hf.training.lexical.design import Design
from sst_hf.training.lexical.forms import packaged_form_reader, trusted
from sst_hf.training.lexical.privacy import RUBRIC, storable, without_names
from sst_hf.training.lexical.rubric_match import fit_rubric_match, needs_rubric_match
from sst_hf.training.lexical.solvers import fit_last_layer, fit_weights

FOLDS = 5

# Origin: its weight in fitting the words, and in fitting the last layer
WEIGHTS = {
    "answer": (1.0, 1.0),
    "criterion": (1.0, 0.3),
    "accepted": (0.5, 0.0),  # a study's unreviewed answers, when a model is taught
    "chat": (0.5, 0.3),  # a lab's own model-written examples, which may be the only wrong answers that it has
    "written": (0.15, 0.012),
    "general": (0.15, 0.05),
    "respelled": (0.1, 0.0),
    "negated": (0.15, 0.03),
    "off-topic": (0.1, 0.05),
}
WORDY, WORDY_WEIGHT = 3, 0.4  # a written example with more words than this says less about each
# Made-up zeros must not swamp a small training set: each kind's weight is at most this share of the other rows'.
MADE_UP_ZEROS = ["general", "negated", "off-topic"]
MADE_UP_SHARE = (0.05, 0.025)


def _row_weights(origin: pd.Series) -> Floats:
    weights = pd.DataFrame(WEIGHTS).T.mul(counts := origin.value_counts(), axis=0).dropna()
    made_up = weights.index.isin(MADE_UP_ZEROS)
    weights[made_up] = np.minimum(weights[made_up], (weights[~made_up].sum().to_numpy() * MADE_UP_SHARE).clip(1))
    return np.asarray(weights.div(counts, axis=0).loc[origin])


@dataclass(frozen=True)
class Examples:
    """Rows (`item`, `response`, `label`, `origin`), over the features of their distinct texts."""

    rows: pd.DataFrame
    instrument: Instrument
    language: Language
    text: NDArray[np.intp]  # per row
    weights: Floats  # per row and layer
    design: Design

    @classmethod
    def of(cls, rows: pd.DataFrame, instrument: Instrument, language: Language) -> Self:
        """The rows with their features, as `language` reads them."""
        grouped = rows.groupby(["item", "response"])
        texts = grouped.size().index
        items, responses = (texts.get_level_values(level).tolist() for level in range(2))
        design = Design.of(extract(items, responses, instrument, language))
        text, weights = grouped.ngroup().to_numpy(), _row_weights(rows["origin"])
        wordy = (rows["origin"] == "written").to_numpy() & (design.features.word_count[text] > WORDY)
        return cls(rows, instrument, language, text, weights * np.where(wordy, WORDY_WEIGHT, 1)[:, None], design)

    def mass(self, chosen: NDArray[np.bool_], layer: int = 0) -> Floats:
        """Texts × classes: the chosen rows' weight. A text that n people gave counts as √n."""
        mass = np.zeros((len(self.design.features.word_count), len(self.instrument.scale)))
        classes = class_indices(self.rows["label"], self.instrument.scale)
        np.add.at(mass, (self.text[chosen], classes[chosen]), self.weights[chosen, layer])
        mass /= np.sqrt(np.maximum(mass.sum(1, keepdims=True), 1))
        return mass

    def storable(self, chosen: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Per key: whether the chosen rows may give it a weight."""
        return storable(self.design, self.text[chosen], self.rows["source"].to_numpy()[chosen])


def training_rows(data: TrainingData, without: Sequence[str] = ()) -> pd.DataFrame:
    """All that the scorer learns from, each row with its `fold`, `source` and `origin`, which is none of `without`."""
    rows = given_examples(data, forms=False)
    rows = rows[~rows["origin"].isin(without)].reset_index(drop=True)
    # Criteria are held out too. A rubric is often written from the very answers at hand, and would flatter them.
    rows["fold"] = np.random.default_rng(0).permutation(len(rows)) % FOLDS
    if data.answers["participant"].nunique() > 1:
        rows.loc[rows["origin"] == "answer", "fold"] = folds_by_group(data.answers["participant"], FOLDS)
    rows["source"] = np.where(rows["origin"] == "criterion", RUBRIC, len(data.answers) + np.arange(len(rows)))
    rows.loc[rows["origin"] == "answer", "source"] = pd.factorize(data.answers["participant"], use_na_sentinel=False)[0]
    rows = without_names(rows, language_for(data.instrument.language))
    derived = derived_examples(rows, data.instrument)
    rows = pd.concat([rows, derived[~derived["origin"].isin(without)]], ignore_index=True)
    if rows["label"].nunique() < 2 and not needs_rubric_match(data):
        raise InputError("There is nothing to learn from: training needs examples of at least two different scores.")
    return rows


@dataclass(frozen=True)
class CrossFit:
    """Each row's evidence from word weights that were fitted without its fold. The last layer learns from this."""

    examples: Examples
    evidence: Floats
    mass: Floats

    @classmethod
    def of(cls, examples: Examples) -> Self:
        """Fit word weights once for each fold."""
        design, fold, classes = examples.design, examples.rows["fold"].to_numpy(), len(examples.instrument.scale)
        found = np.zeros((len(fold), len(evidence_names(classes, examples.language))))
        mass = np.zeros((len(fold), classes))
        for held in np.unique(fold):
            trained, tested = examples.mass(fold != held), np.flatnonzero(fold == held)
            outputs = design.words @ fit_weights(design, trained, examples.storable(fold != held))
            known = design.familiarity(trained.sum(1) > 0, examples.language)
            per_text = evidence(design.features, outputs, known, examples.language)
            found[tested] = per_text[examples.text[tested]]
            texts, first = np.unique(examples.text[tested], return_index=True)
            mass[tested[first]] = examples.mass(fold == held, layer=1)[texts]
        return cls(examples, found, mass)

    def scorer(self) -> LexicalScorer:
        """The scorer fitted on all rows."""
        rows, design, instrument = self.examples.rows, self.examples.design, self.examples.instrument
        everything = np.ones(len(rows), dtype=bool)
        stored = self.examples.storable(everything)
        weights = fit_weights(design, self.examples.mass(everything), stored).astype(np.float16)
        order = np.flatnonzero(stored)[design.keys[stored].argsort()]
        counts = 1 + self.examples.mass(rows["origin"].isin(["answer", "criterion"]).to_numpy()).sum(0)
        return LexicalScorer(
            instrument=instrument,
            language=self.examples.language,
            keys=design.keys[order],
            weights=weights[order],
            last_layer=fit_last_layer(self.evidence, self.mass),
            trained=np.isin(list(instrument.by_id), rows["item"].unique().tolist()),
            base_rates=counts / counts.sum(),
        )

    def held_out(self, answers: pd.DataFrame) -> HeldOut | None:
        """The predictions for the human-scored rows, which are `answers`."""
        if answers["participant"].nunique() < 2:
            return None
        fold, human = self.examples.rows["fold"].to_numpy(), (self.examples.rows["origin"] == "answer").to_numpy()
        logits, language = np.zeros(self.mass.shape), self.examples.language
        for held in range(FOLDS):
            tested = fold == held
            logits[tested] = self.evidence[tested] @ fit_last_layer(self.evidence[~tested], self.mass[~tested])
        method = f"{len(set(fold[human]))} folds grouped by participant"
        return HeldOut(answers, conclude(self.evidence[human], logits[human], language), method)


def with_forms(
    scorer: LexicalScorer, held_out: HeldOut | None, answers: pd.DataFrame
) -> tuple[LexicalScorer, HeldOut | None]:
    """The scorer with its language's form reader, if there is one, and the held-out predictions likewise."""
    instrument, language, reader = scorer.instrument, scorer.language, packaged_form_reader(scorer.instrument)
    if reader is None or answers.empty:
        return replace(scorer, forms=reader), held_out
    items = answers["item"].tolist()
    forms = reader.read(items, extract(items, answers["response"].tolist(), instrument, language).words, instrument)
    reader = trusted(reader, forms, answers["human_score"] == instrument.scale[0])
    if held_out is not None:
        held_out = replace(held_out, prediction=reader.weigh(held_out.prediction, forms))
    return replace(scorer, forms=reader), held_out


def fit_scorer(data: TrainingData, assess: bool = True, examples: bool = True) -> tuple[LexicalScorer, HeldOut | None]:
    """The scorer of `fit_lexical`, and with `assess` its predictions for each fold of people, made without them."""
    rows = training_rows(data, without=() if examples else WRITTEN + DERIVED)
    fitted = CrossFit.of(Examples.of(rows, data.instrument, language_for(data.instrument.language)))
    scorer, matched = fitted.scorer(), needs_rubric_match(data)
    held_out = fitted.held_out(data.answers) if assess or matched else None
    if matched:
        match, held_out = fit_rubric_match(data, held_out)
        scorer = replace(scorer, rubric_match=match)
    if examples:
        scorer, held_out = with_forms(scorer, held_out, data.answers)
    return scorer, held_out if assess else None


def fit_lexical(data: TrainingData, assess: bool = True, examples: bool = True) -> Model:
    """`assess` measures the model on held-out people. `examples` adds the model-written and derived examples."""
    scorer, held_out = fit_scorer(data, assess, examples)
    return Model(scorer, make_manifest("lexical", data, held_out))
