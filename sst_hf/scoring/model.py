"""A loaded model: answers in, scores with confidence out."""

import hashlib
import re
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Self, overload

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf import columns, cores
from sst_hf.errors import InputError, ModelError
from sst_hf.instrument import Instrument
from sst_hf.models import Prediction, Scorer, rules, store
from sst_hf.models.locate import locate
from sst_hf.models.manifest import Manifest
from sst_hf.scoring.chunks import chunks_of
from sst_hf.scoring.notes import notes
from sst_hf.text import MAX_ANSWER_LENGTH

CHUNK_CHARACTERS = 100_000  # bounds memory, and paces the progress display
CHUNKS_PER_WORKER = 8  # fewer take less time than a process needs to start
DECIMALS = 4
_SURROGATE = re.compile("[\ud800-\udfff]")

OnProgress = Callable[[int, int], object]  # distinct answers done, and in all


def _as_text(response: object) -> str:
    """An answer as text. Half of an emoji, which no file or table can hold, becomes U+FFFD."""
    text = "" if pd.isna(response) is True else str(response)
    return _SURROGATE.sub("\ufffd", text)


def _distinct_texts(column: pd.Series) -> tuple[NDArray[np.intp], pd.Index]:
    """Each row's number among the column's distinct texts, and those texts."""
    if column.dtype != "str":
        column = pd.Series([_as_text(value) for value in column], dtype="str")
    codes, texts = pd.factorize(column.fillna(""))
    return codes, texts


def _out_of_the_way(table: pd.DataFrame, results: pd.DataFrame) -> pd.DataFrame:
    """A user's table, with new names for the columns that `results` would overwrite."""
    shared = [name for name in results if name in table.columns]
    if len(shared) == len(results.columns):  # it was scored before, so its `score` is no human's
        changed = [name for name in shared if not table[name].equals(results[name])]
        return table.rename(columns={name: columns.kept_name(name, table.columns) for name in changed})
    names = {name: columns.kept_name(name, table.columns) for name in shared}
    if "score" in names and "human_score" not in table.columns:
        names["score"] = "human_score"
    return table.rename(columns=names)


def _check_length(item: str, length: int) -> None:
    if length > MAX_ANSWER_LENGTH:
        raise InputError(f"An answer to {item} has {length:,} characters. The limit is {MAX_ANSWER_LENGTH:,}.")


@dataclass(frozen=True, repr=False)
class Model:
    scorer: Scorer
    manifest: Manifest

    def __repr__(self) -> str:
        return f"<sst-hf model {self.identity} for {self.instrument.name}>"

    @property
    def instrument(self) -> Instrument:
        return self.manifest.instrument

    @cached_property
    def identity(self) -> str:
        """A short name that changes whenever the weights or the language profile do."""
        fingerprint = repr((self.manifest.training_data_hash, sorted(self.manifest.checksums.items())))
        fingerprint += self.manifest.profile_hash
        return f"{self.manifest.kind}-{hashlib.sha256(fingerprint.encode()).hexdigest()[:10]}"

    def save(self, folder: str | Path) -> Self:
        """Write the model, and return it as it would be loaded."""
        return replace(self, manifest=store.save(self.scorer, self.manifest, Path(folder)))

    def quantised(self) -> Self:
        """The same model with its transformer, if any, in reduced precision: faster, and slightly different."""
        return replace(self, scorer=self.scorer.quantised())

    def with_review(self, *, target_accuracy: float | None = None, review_share: float | None = None) -> Self:
        """The same model with the threshold that met one of these two aims on held-out people."""
        aims = [aim for aim in (target_accuracy, review_share) if aim is not None]
        if not aims:
            return self
        if len(aims) > 1 or not 0 <= aims[0] <= 1:
            raise InputError("Give either a target accuracy or a review share, as a number from 0 to 1.")
        curve = self.manifest.review_curve
        if not curve:
            raise ModelError("This model was never measured on held-out people, so its review threshold cannot move.")
        if target_accuracy is not None:
            point = next((point for point in curve if point.accuracy >= target_accuracy), curve[-1])
        else:
            point = min(curve, key=lambda point: abs(point.share - aims[0]))
        return replace(self, manifest=replace(self.manifest, review_threshold=point.threshold))

    @overload
    def score(self, item: str, response: str) -> dict[str, Any]: ...
    @overload
    def score(self, item: Sequence[str], response: Sequence[str]) -> pd.DataFrame: ...
    @overload
    def score(self, item: pd.DataFrame, *, progress: OnProgress | None = None) -> pd.DataFrame: ...
    def score(self, item: Any, response: Any = None, *, progress: OnProgress | None = None) -> Any:
        """Score one answer (a dict comes back), two parallel lists, or a DataFrame with `item` and `response`.

        A DataFrame keeps its rows, index and columns. Its own `score` becomes `human_score`, and any other column
        that has a result's name gets `input_` in front.
        """
        if isinstance(item, pd.DataFrame):
            return self._score_table(item, progress)
        if isinstance(item, str) and not pd.api.types.is_list_like(response):
            item, response = self.instrument.resolve(_as_text(item)).id, _as_text(response)
            _check_length(item, len(response))
            scored = self._score_distinct(([item], [response]))
            results = {columns.UNREVIEWED_NAMES.get(name, name): column.item() for name, column in scored.items()}
            return {"item": item, "response": response} | results
        if not (pd.api.types.is_list_like(item) and pd.api.types.is_list_like(response)) or len(item) != len(response):
            raise InputError("Give an item and a response, two lists of one length, or a pandas DataFrame.")
        return self._score_table(
            pd.DataFrame({"item": list(map(_as_text, item)), "response": list(map(_as_text, response))}), progress
        )

    def _score_table(self, table: pd.DataFrame, progress: OnProgress | None) -> pd.DataFrame:
        for name in ("item", "response"):
            if name not in table.columns:
                raise InputError(f"The table has no column {name!r}. Its columns are {list(table.columns)}.")
        if table.columns.has_duplicates:
            raise InputError(f"The table has two columns named {table.columns[table.columns.duplicated()][0]!r}.")
        scored = self.score_answers(table[["item", "response"]], progress)
        results = scored.drop(columns=["item", "response"]).rename(columns=columns.UNREVIEWED_NAMES)
        table = _out_of_the_way(table, results)
        return table.assign(item=scored["item"].array, **{name: column.array for name, column in results.items()})

    def score_answers(self, answers: pd.DataFrame, progress: OnProgress | None = None) -> pd.DataFrame:
        """One of the package's own tables of answers, with `columns.model_results` added."""
        item_codes, typed_items = _distinct_texts(answers["item"])
        response_codes, typed_responses = _distinct_texts(answers["response"])
        items = np.empty(len(typed_items), dtype=object)
        for code, typed in enumerate(typed_items):
            try:
                items[code] = self.instrument.resolve(typed).id
            except InputError as error:
                raise InputError(f"Row {answers.index[np.argmax(item_codes == code)]}: {error}") from None
        rows, pairs = pd.factorize(response_codes * len(items) + item_codes)
        response_of_pair, item_of_pair = np.divmod(pairs, max(len(items), 1))
        scored = self._score_in_chunks(items[item_of_pair], typed_responses[response_of_pair], progress)
        item_ids = pd.array(items, dtype="str").take(item_codes)
        return answers.assign(item=item_ids, **{name: column[rows] for name, column in scored.items()})

    def _score_in_chunks(
        self, items: NDArray[np.object_], responses: pd.Index, progress: OnProgress | None
    ) -> dict[str, NDArray[Any]]:
        lengths = np.asarray(responses.str.len(), dtype=int)
        if len(lengths):
            _check_length(items[lengths.argmax()], lengths.max())
        chunks, results = chunks_of(lengths, CHUNK_CHARACTERS), []
        tasks = ((items[chunk].tolist(), responses[chunk].tolist()) for chunk in chunks)
        is_lexical = self.manifest.kind == "lexical"  # a transformer uses every core by itself
        workers = cores.workers_for(len(chunks), CHUNKS_PER_WORKER) if is_lexical else 1
        with closing(cores.map_on_cores(self._score_distinct, tasks, workers)) as scored:
            for chunk, result in zip(chunks, scored, strict=True):
                results.append(result)
                if progress:
                    progress(chunk.stop, len(items))
        return {name: np.concatenate([result.pop(name) for result in results]) for name in list(results[0])}

    def _score_distinct(self, answers: tuple[list[str], list[str]]) -> dict[str, NDArray[Any]]:
        items, responses = answers
        manifest, scale = self.manifest, np.array(self.instrument.scale)
        nothing = Prediction(np.empty((0, len(scale))), np.empty(0, dtype=bool))
        prediction = self.scorer.predict(items, responses) if items else nothing
        findings = rules.examine(items, responses, self.instrument, manifest.language, manifest.waived_rules)
        prediction = rules.overrule(prediction, findings)
        probabilities = prediction.probabilities
        confidence = probabilities.max(1).round(DECIMALS)
        flagged, note = notes(prediction, confidence, findings, manifest)
        return {
            "model_score": scale[probabilities.argmax(1)],
            "confidence": confidence,
            "flagged": flagged,
            **dict(zip(columns.probabilities(self.instrument.scale), probabilities.round(DECIMALS).T, strict=True)),
            "expected_score": (probabilities @ scale).round(DECIMALS),
            "note": note,
        }


def load(model: str | Path | None = None, revision: str | None = None) -> Model:
    """Load a model folder, a Hub ID, or by default the packaged model."""
    return Model(*store.load(locate(model, revision)))
