"""What an encoder is trained and validated on, and in which batches."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import pandas as pd
import torch
from numpy.typing import NDArray

from sst_hf.errors import InputError
from sst_hf.models.transformer.tokenising import AnswerTokenizer, Tokens
from sst_hf.statistics.agreement import Floats, class_indices
from sst_hf.training.assessment import ENOUGH_ANSWERS
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import given_examples
from sst_hf.training.transformer.extra_rows import extra_rows
from sst_hf.training.transformer.recipe import Recipe

NOTHING_TO_LEARN = "There is nothing to learn from: training needs examples of at least two different scores."
EXTRA_WEIGHT = 0.5  # of a model-written or derived example, beside one that a person scored
PRIOR_CORRECTION = 0.3  # less than all: many made-up zeros resemble no real answer, and so mislead nothing
BATCHES_SORTED_TOGETHER = 12  # more would save little padding, and make every epoch's batches alike


@dataclass(frozen=True)
class Split:
    training: TrainingData
    validation: pd.DataFrame  # `item`, `response`, `human_score`; and `participant`, unless these are criteria
    method: str

    @property
    def has_held_out_answers(self) -> bool:
        return "participant" in self.validation and not self.validation.empty


def _draw(groups: pd.Series, recipe: Recipe) -> NDArray[np.bool_]:
    """Which rows are held out: those of the recipe's share of the groups."""
    group, names = pd.factorize(groups, sort=True)
    count = min(round(recipe.validation_share * len(names)), len(names) - 1)
    return np.asarray(np.random.default_rng(recipe.seed).permutation(len(names))[group] < count)


def _with_authors(answers: pd.DataFrame) -> pd.DataFrame:
    """An answer that names no participant counts as a person of its own."""
    names = answers["participant"].fillna("").astype(str)
    return answers.assign(participant=names.where(names != "", [f"\0{row}" for row in range(len(names))]))


def split_off_validation(data: TrainingData, recipe: Recipe, validation: pd.DataFrame | None) -> Split:
    """Hold out some people, unless `validation` is given. With no people, early stopping gets some criteria."""
    if given_examples(data, written=False)["label"].nunique() < 2 and not recipe.extra_examples:
        raise InputError(NOTHING_TO_LEARN)
    if validation is not None:
        return Split(data, _with_authors(validation), "the validation split")
    answers = _with_authors(data.answers)
    held = _draw(answers["participant"], recipe)
    if held.any():
        named = answers["participant"].tolist() == data.answers["participant"].tolist()
        method = f"{answers['participant'][held].nunique()} held-out {'people' if named else 'people or answers'}"
        return Split(replace(data, answers=data.answers[~held]), answers[held], method)
    held = _draw(data.rubric["criterion"], recipe) & bool(recipe.patience)
    criteria = data.criteria_as_examples()[held].rename(columns={"label": "human_score"})
    return Split(replace(data, rubric=data.rubric[~held]), criteria, "held-out criteria")


@dataclass(frozen=True)
class TokenisedExamples:
    sequences: list[Tokens]
    mass: torch.Tensor  # sequences × scale: the target, times the example's weight

    @classmethod
    def of(
        cls, rows: pd.DataFrame, reader: AnswerTokenizer, merge_duplicates: bool, targets: Floats | None = None
    ) -> Self:
        """Tokenise rows of `item` and `response`, which are to get their `label`, or the probabilities in `targets`.

        If merged, n equal texts are one example of weight √n.
        """
        sequences = reader.tokens(rows["item"].tolist(), rows["response"].tolist())
        scale = reader.instrument.scale
        mass = torch.eye(len(scale))[class_indices(rows["label"], scale)]
        if targets is not None:
            mass = torch.tensor(targets, dtype=mass.dtype)
        if not merge_duplicates:
            return cls(sequences, mass)
        distinct: dict[Tokens, int] = {}
        index = torch.tensor([distinct.setdefault(tokens, len(distinct)) for tokens in sequences], dtype=torch.long)
        merged = torch.zeros(len(distinct), len(scale)).index_add_(0, index, mass)
        return cls(list(distinct), merged / merged.sum(1, keepdim=True).sqrt())

    def __len__(self) -> int:
        return len(self.sequences)

    def __getitem__(self, rows: NDArray[np.intp]) -> Self:
        return replace(self, sequences=[self.sequences[row] for row in rows], mass=self.mass[rows])

    def __add__(self, other: Self) -> Self:
        return replace(self, sequences=self.sequences + other.sequences, mass=torch.cat([self.mass, other.mass]))


@dataclass(frozen=True)
class Curriculum:
    """Every epoch's batches. They follow from the recipe alone, so all processes and a resumed run agree on them."""

    given: TokenisedExamples
    extra: TokenisedExamples
    validation: TokenisedExamples
    extra_per_epoch: int
    recipe: Recipe

    @classmethod
    def of(cls, split: Split, reader: AnswerTokenizer, recipe: Recipe) -> Self:
        """Tokenise the split's examples, and the extra ones that the recipe asks for."""
        given = given_examples(split.training, written=False)
        (rows, targets), merge = extra_rows(split.training, given, recipe), recipe.merge_duplicates
        training = TokenisedExamples.of(given, reader, merge)
        validation = TokenisedExamples.of(split.validation.assign(label=split.validation["human_score"]), reader, merge)
        extra = TokenisedExamples.of(rows, reader, merge, targets)
        extra = replace(extra, mass=extra.mass * EXTRA_WEIGHT)
        if ((training + extra).mass.sum(0) > 0).sum() < 2:
            raise InputError(NOTHING_TO_LEARN)
        return cls(training, extra, validation, min(recipe.extra_examples, len(extra)), recipe)

    @property
    def fingerprint(self) -> str:
        parts = [(part.sequences, part.mass.tolist()) for part in (self.given, self.extra, self.validation)]
        return hashlib.sha256(repr((parts, self.recipe)).encode()).hexdigest()

    def steps(self, epochs: int) -> int:
        """The number of batches in the first `epochs`."""
        return epochs * math.ceil((len(self.given) + self.extra_per_epoch) / self.recipe.batch_size)

    @property
    def class_weights(self) -> torch.Tensor:
        totals = self.given.mass.sum(0) + self.extra.mass[: self.extra_per_epoch].sum(0)
        return totals.sum() / totals.clamp(min=1) if self.recipe.class_weights else torch.ones_like(totals)

    def prior_correction(self, answers: pd.DataFrame, scale: tuple[int, ...]) -> torch.Tensor:
        """What to add to the logits, so that they expect each score as often as people's `answers` get it.

        Extra examples hold far more zeros than real answers do. Without them, or with few answers, this is 0.
        """
        if not self.extra_per_epoch or self.recipe.class_weights or len(answers) < ENOUGH_ANSWERS:
            return torch.zeros(len(scale))
        labels = answers.drop_duplicates(["item", "response"])["human_score"]
        real = 1 + torch.eye(len(scale))[class_indices(labels, scale)].sum(0)
        trained = 1 + self.given.mass.sum(0) + self.extra.mass.mean(0) * self.extra_per_epoch
        return PRIOR_CORRECTION * (real.log().log_softmax(0) - trained.log().log_softmax(0))

    def batches(self, epoch: int) -> Iterator[TokenisedExamples]:
        """One epoch's shuffled batches: all given examples, and the next extra ones in turn."""
        size, random = self.recipe.batch_size, np.random.default_rng([self.recipe.seed, epoch])
        turn = np.arange(self.extra_per_epoch) + epoch * self.extra_per_epoch
        examples = self.given + self.extra[turn % max(1, len(self.extra))]
        order = random.permutation(len(examples))
        if self.recipe.group_by_length:
            lengths = np.array([len(examples.sequences[row]) for row in order])
            order = order[np.lexsort((lengths, np.arange(len(order)) // (size * BATCHES_SORTED_TOGETHER)))]
        for start in random.permutation(np.arange(0, len(order), size)):
            yield examples[order[start : start + size]]
