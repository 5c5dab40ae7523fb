"""Our fine-tuning and scoring, timed beside stock `Trainer` and `pipeline`.

`test` has `item`, `response` and `human_score`. Accuracies are the networks' own, without the scoring guide's rules.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    PrinterCallback,
    Trainer,
    TrainerCallback,
    TrainingArguments,
    pipeline,
    set_seed,
)

from sst_hf.benchmark.timing import timed
from sst_hf.instrument import SST, Instrument
from sst_hf.models.manifest import Manifest
from sst_hf.models.transformer.scorer import TransformerScorer, quiet_transformers
from sst_hf.models.transformer.tokenising import AnswerTokenizer
from sst_hf.statistics.agreement import class_indices
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import given_examples
from sst_hf.training.transformer.fit import fine_tune, predict_answers
from sst_hf.training.transformer.recipe import Recipe

PAPER_STAND_IN = "google-bert/bert-base-multilingual-cased"  # the size of the paper's BERT, and as many layers
BATCH_SIZES = (1, 4, 8, 16, 32, 64)
PROBED_ANSWERS = 128  # on which each batch size is tried


@dataclass(frozen=True)
class Timing:
    name: str
    seconds: float
    answers: int  # trained on, or scored
    accuracy: float | None


def _accuracy(scorer: TransformerScorer, test: pd.DataFrame) -> float:
    predicted = predict_answers(scorer, test).probabilities.argmax(1)
    return float(np.mean(predicted == class_indices(test["human_score"], scorer.reader.instrument.scale)))


def _stock_scorer(name: str, instrument: Instrument, input_format: str) -> TransformerScorer:
    set_seed(0)
    network = AutoModelForSequenceClassification.from_pretrained(name, num_labels=len(instrument.scale))
    tokenizer = AutoTokenizer.from_pretrained(name)
    return TransformerScorer(network, AnswerTokenizer.for_network(network, tokenizer, instrument, input_format))


def time_our_training(data: TrainingData, test: pd.DataFrame, recipe: Recipe) -> Timing:
    """On the rows that `Trainer` gets: none held out, and no extra examples."""
    fitted, seconds = timed(lambda: fine_tune(data, replace(recipe, extra_examples=0, validation_share=0), None, None))
    return Timing("sst-hf training", seconds, len(data.answers) + len(data.rubric), _accuracy(fitted.scorer, test))


def time_stock_training(
    data: TrainingData, test: pd.DataFrame, recipe: Recipe, epochs: int = 5, learning_rate: float = 1e-4
) -> list[Timing]:
    """The recipe's whole encoder and input under `Trainer`: the time so far and the accuracy, after each epoch.

    It pads each batch of 32 to its longest row and saves nothing. The clock stops while it is tested.
    """
    start, rows = perf_counter(), given_examples(data, written=False)
    timings: list[Timing] = []

    class Stopwatch(TrainerCallback):  # type: ignore[misc]
        def on_epoch_end(self, *_: Any, **__: Any) -> None:
            nonlocal start
            seconds = perf_counter() - start
            scorer.network.eval()
            timings.append(Timing(f"Trainer, epoch {len(timings) + 1}", seconds, len(rows), _accuracy(scorer, test)))
            start = perf_counter() - seconds

    with quiet_transformers(), TemporaryDirectory() as folder:
        scorer = _stock_scorer(recipe.base_model_for(data.instrument.language), data.instrument, recipe.input_format)
        sequences = scorer.reader.tokens(rows["item"].tolist(), rows["response"].tolist())
        labels = class_indices(rows["label"], data.instrument.scale).tolist()
        examples = [{"input_ids": list(ids), "label": label} for ids, label in zip(sequences, labels, strict=True)]
        arguments = TrainingArguments(
            folder,
            num_train_epochs=epochs,
            per_device_train_batch_size=32,
            learning_rate=learning_rate,
            weight_decay=0.01,
            save_strategy="no",
            disable_tqdm=True,
            dataloader_pin_memory=False,
        )
        trainer = Trainer(
            scorer.network,
            arguments,
            train_dataset=examples,
            processing_class=scorer.reader.tokenizer,
            callbacks=[Stopwatch()],
        )
        trainer.remove_callback(PrinterCallback)
        trainer.train()
    return timings


def training_speedup(ours: Timing, stock: Sequence[Timing]) -> float | None:
    """Against the time in which `Trainer` reaches its best accuracy. None if ours falls short of that accuracy."""
    target = max(timing.accuracy or 0 for timing in stock)
    if (ours.accuracy or 0) < target:
        return None
    return next(timing.seconds for timing in stock if timing.accuracy == target) / ours.seconds


def _time_pipeline(name: str, classify: Any, scorer: TransformerScorer, test: pd.DataFrame) -> tuple[Timing, list[str]]:
    texts = scorer.reader.texts(list(test["item"]), list(test["response"]))
    probe = texts[:: max(1, len(texts) // PROBED_ANSWERS)]
    classify(probe[:8])
    best = min(BATCH_SIZES, key=lambda size: timed(lambda: classify(probe, batch_size=size))[1])
    results, seconds = timed(lambda: classify(texts, batch_size=best))
    return Timing(f"{name}, batches of {best}", seconds, len(texts), None), [result["label"] for result in results]


def time_scoring(folder: Path, test: pd.DataFrame) -> list[Timing]:
    """One saved transformer: under `pipeline` at its best batch size, under sst-hf, and quantised."""
    scorer = TransformerScorer.load(folder, Manifest.read(folder))
    with quiet_transformers():
        classify = pipeline("text-classification", model=str(folder))
    stock, labels = _time_pipeline("pipeline", classify, scorer, test)
    timings = [replace(stock, accuracy=float(np.mean(np.array(labels, dtype=int) == test["human_score"].to_numpy())))]
    for name, ours in (("sst-hf scoring", scorer), ("sst-hf scoring, quantised", scorer.quantised())):
        predict_answers(ours, test.head(8))
        accuracy, seconds = timed(partial(_accuracy, ours, test))
        timings.append(Timing(name, seconds, len(test), accuracy))
    return timings


def time_paper_bert(test: pd.DataFrame, base_model: str = PAPER_STAND_IN) -> Timing:
    """The paper's input under `pipeline` at its best batch size. The classifier is untrained, so has no accuracy."""
    with quiet_transformers():
        scorer = _stock_scorer(base_model, SST, "paper")
        classify = pipeline("text-classification", model=scorer.network, tokenizer=scorer.reader.tokenizer)
    return _time_pipeline("BERT-base under pipeline", classify, scorer, test)[0]
