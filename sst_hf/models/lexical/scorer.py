"""The lexical scorer: hashed word weights, read in two ways, and a small layer that turns both into probabilities.

For a scale of K scores, each word has K *votes*, which add up over the answer, and K - 1 log-odds that it alone
*reaches* each score above the lowest, of which the best word's dominate, as the best feature does in the guide.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError
from safetensors.numpy import load, save

from sst_hf.instrument import Instrument
from sst_hf.models import SOUNDS_ALIKE, Prediction, Scorer
from sst_hf.models.lexical.canaries import check_canaries
from sst_hf.models.lexical.features import WORD_PAIRS, Familiarity, Features, extract
from sst_hf.models.lexical.forms import FormReader
from sst_hf.models.lexical.rubric_match import RubricMatch
from sst_hf.models.lexical.weights import WeightTable
from sst_hf.models.manifest import Manifest
from sst_hf.statistics.agreement import Floats
from sst_hf.text.language import PAIR_MARKS, Language

FILE_NAME = "lexical.safetensors"
TENSORS = ("keys", "weights", "last_layer", "trained", "base_rates")
BASE_LOG_ODDS = -2.0  # of a word without weights
FAMILIAR_SHARE = 0.25  # an answer is unfamiliar unless more of its words than this were seen with its item
BY_SOUND_WEIGHT = 0.2  # of a word that is known by its sound alone
DOUBTFUL_SHARE = 0.3  # of an answer's words that are known by their sound alone
MISTYPED_CHANCE = 0.55  # that an answer with half its words so is a wrong kanji, which the guide scores 0


def reach_odds(log_odds: NDArray[np.floating]) -> NDArray[np.floating]:
    """The odds that each word alone reaches each score, from its summed weights."""
    return np.exp(np.minimum(log_odds + BASE_LOG_ODDS, 30))


def evidence_names(classes: int, language: Language) -> list[str]:
    """The names of the last layer's inputs, in order."""
    votes = [f"votes {index}" for index in range(classes)]
    reaches = [f"reaches {index}" for index in range(1, classes)]
    return [*votes, *reaches, *language.words.evidence, "constant"]


def evidence(features: Features, outputs: NDArray[np.floating], known: Familiarity, language: Language) -> Floats:
    """Answers × `evidence_names`, from each word's votes and reaches, and what is known of it."""
    classes = (outputs.shape[1] + 1) // 2
    outputs = outputs * np.where(known.by_sound, BY_SOUND_WEIGHT, 1).astype(np.float32)[:, None]
    per_word = [outputs[:, :classes], reach_odds(outputs[:, classes:]), features.words.negated, *known]
    sums = features.per_answer(np.column_stack(per_word))
    votes, odds, negated_count, known_count, by_sound_count = np.split(sums, [classes, -3, -2, -1], axis=1)
    count = np.maximum(features.word_count, 1)[:, None]
    offered = {
        "length": np.log(np.minimum(count, 30)),
        "wordless": features.word_count == 0,
        "negated share": negated_count / count,
        "known share": known_count / count,
        "sound-alike share": by_sound_count / count,
        **features.cues,
    }
    reaches = np.log(odds + np.exp(2 * BASE_LOG_ODDS)) / 4
    chosen = [offered[name] for name in language.words.evidence]
    return np.column_stack([votes / np.sqrt(count), reaches, *chosen, np.ones_like(count)])


def conclude(evidence: Floats, logits: Floats, language: Language) -> Prediction:
    """The prediction for answers with this evidence, of which the last layer made `logits`."""
    odds = np.exp(logits - logits.max(1, keepdims=True))
    columns = dict(zip(evidence_names(logits.shape[1], language), evidence.T, strict=True))
    by_sound, probabilities = columns.get("sound-alike share", np.zeros(len(odds))), odds / odds.sum(1, keepdims=True)
    probabilities[by_sound >= 0.5] *= 1 - MISTYPED_CHANCE
    probabilities[by_sound >= 0.5, 0] += MISTYPED_CHANCE
    doubts = np.full(len(evidence), "", dtype=object)
    doubts[by_sound >= DOUBTFUL_SHARE] = SOUNDS_ALIKE
    return Prediction(probabilities, columns["known share"] <= FAMILIAR_SHARE, doubts)


@dataclass(frozen=True)
class LexicalScorer(Scorer):
    instrument: Instrument
    language: Language
    keys: NDArray[np.uint32]  # ascending
    weights: NDArray[np.float16]  # per key: votes, then reaches
    last_layer: NDArray[np.float32]
    trained: NDArray[np.bool_]  # per item of the instrument
    base_rates: Floats  # of the scores: all that can be said for an item without training rows
    rubric_match: RubricMatch | None = None  # for a lab's own test with a rubric
    forms: FormReader | None = None  # for word pairs in a language that has one

    @cached_property
    def _untrained(self) -> set[str]:
        return {item for item, trained in zip(self.instrument.by_id, self.trained, strict=True) if not trained}

    @cached_property
    def _table(self) -> WeightTable:
        return WeightTable(self.keys, self.weights)

    def weights_of(self, keys: NDArray[np.uint32]) -> NDArray[np.float32]:
        """The row of weights for each key: zeros for an unknown one."""
        return self._table.weights_of(keys)

    def read_words(self, features: Features) -> tuple[NDArray[np.float32], Familiarity]:
        """Each word's votes and reaches, and what is known of it."""
        terms, pairs = features.terms, features.terms.starts + WORD_PAIRS[:, None]
        rows = self._table.rows(terms.keys)
        rows[pairs] = -1
        weighted = self._table.weights(rows) * terms.values[:, None]
        outputs = np.add.reduceat(weighted, terms.starts).take(features.term, axis=0)
        for keys, values in zip(features.pair_keys, terms.values[pairs], strict=True):
            outputs += self.weights_of(keys) * values[features.term, None]
        return outputs, features.familiarity(rows >= 0, terms.starts[features.term], self.language)

    def predict(self, items: Sequence[str], responses: Sequence[str]) -> Prediction:
        features = extract(items, responses, self.instrument, self.language)
        found = evidence(features, *self.read_words(features), self.language)
        prediction = conclude(found, found @ self.last_layer, self.language)
        if self._untrained:
            prediction.probabilities[[item in self._untrained for item in items]] = self.base_rates
        if self.rubric_match:
            prediction = self.rubric_match.weigh(prediction, items, features.words)
        if self.forms:
            prediction = self.forms.weigh(prediction, self.forms.read(items, features.words, self.instrument))
        return prediction

    def driving_words(self, items: Sequence[str], responses: Sequence[str], classes: Sequence[int]) -> list[list[str]]:
        """Per answer, up to three words that vote most clearly for the given index into the scale."""
        features = extract(items, responses, self.instrument, self.language)
        words, votes = features.words, self.read_words(features)[0][:, : len(self.instrument.scale)]
        support = votes[np.arange(len(votes)), np.asarray(classes)[words.answer]] - votes.mean(1)
        driving: list[list[str]] = [[] for _ in items]
        for word in np.argsort(-support, kind="stable")[: (support > 0.05).sum()]:
            answer, text = words.answer[word], words.tokens[words.token[word]].surface
            if text in PAIR_MARKS:
                text = self.instrument.by_id[items[answer]].words[PAIR_MARKS.index(text)]
            text += " (negated)" * bool(words.negated[word])
            if len(driving[answer]) < 3 and text not in driving[answer]:
                driving[answer].append(text)
        return driving

    def save(self, folder: Path) -> None:
        tensors = {name: np.ascontiguousarray(getattr(self, name)) for name in TENSORS}
        (folder / FILE_NAME).write_bytes(save(tensors | (self.forms.tensors() if self.forms else {})))
        if self.rubric_match:
            self.rubric_match.save(folder)

    @classmethod
    def load(cls, folder: Path, manifest: Manifest) -> Self:
        """The scorer saved in `folder`. Weights that do not fit `manifest` raise a ValueError."""
        try:
            tensors = load((folder / FILE_NAME).read_bytes())
        except SafetensorError as error:
            raise ValueError(f"{FILE_NAME}: {error}") from error
        keys, weights, last_layer, trained, base_rates = (tensors[name] for name in TENSORS)
        classes = len(manifest.instrument.scale)
        if (
            weights.shape != (len(keys), 2 * classes - 1)
            or last_layer.shape != (len(evidence_names(classes, manifest.language)), classes)
            or (trained.shape, base_rates.shape) != ((len(manifest.instrument.items),), (classes,))
            or not (keys[1:] > keys[:-1]).all()
            or not np.isfinite(last_layer).all()
        ):
            raise ValueError(f"{FILE_NAME} does not fit the manifest.")
        check_canaries(manifest.language, manifest.canary_checksum)
        scorer = cls(manifest.instrument, manifest.language, keys, weights, last_layer, trained, base_rates)
        scorer.predict([manifest.instrument.items[0].id], [""])  # so that an unknown evidence column shows now
        forms = FormReader.from_tensors(tensors) if "form_keys" in tensors else None
        return replace(scorer, rubric_match=RubricMatch.load(folder, manifest), forms=forms)
