"""Our fine-tuning and scoring, timed beside stock `Trainer` and `pipeline`.

`test` has `item`, `response` and `human_score`. Accuracies are the networks' own, without the scoring guide's rules.
"""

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
from sst_hf.training.transformer.extra_rows import extra_rows
from sst_hf.training.transformer.fit import fine_tune, predict_answers
from sst_hf.training.transformer.recipe import Recipe

PAPER_STAND_IN = "google-bert/bert-base-multilingual-cased"  # the size of the paper's BERT, and as many layers
BATCH_SIZES = (1, 4, 8, 16, 32, 64)
STOCK_BATCH_SIZE = 32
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
    """The recipe as it is, from loading the encoder to the calibrated scorer."""
    fitted, seconds = timed(lambda: fine_tune(data, recipe, None, None))
    return Timing("sst-hf training", seconds, len(data.answers) + len(data.rubric), _accuracy(fitted.scorer, test))


class _Deadline(TrainerCallback):  # type: ignore[misc]
    """Ends training after so many seconds. The learning rate falls to 0 by then, as it would over a number of steps."""

    def __init__(self, seconds: float) -> None:
        self.start, self.seconds = perf_counter(), seconds

    def on_step_begin(self, args: Any, state: Any, control: Any, optimizer: Any, **_: Any) -> None:
        share_left = max(0.0, 1 - (perf_counter() - self.start) / self.seconds)
        for group in optimizer.param_groups:
            group["lr"] = args.learning_rate * share_left
        control.should_training_stop = share_left == 0


def time_stock_training(
    data: TrainingData, test: pd.DataFrame, recipe: Recipe, seconds: float, learning_rate: float = 1e-4
) -> Timing:
    """What `Trainer` makes of the recipe's whole encoder, its input and its examples, within `seconds`.

    It pads each batch of 32 to its longest row, holds nobody out and saves nothing.
    """
    given = given_examples(data, written=False)
    rows = pd.concat([given, extra_rows(data, given, recipe).rows], ignore_index=True)
    deadline = _Deadline(seconds)
    with quiet_transformers(), TemporaryDirectory() as folder:
        scorer = _stock_scorer(recipe.base_model_for(data.instrument.language), data.instrument, recipe.input_format)
        sequences = scorer.reader.tokens(rows["item"].tolist(), rows["response"].tolist())
        labels = class_indices(rows["label"], data.instrument.scale).tolist()
        examples = [{"input_ids": list(ids), "label": label} for ids, label in zip(sequences, labels, strict=True)]
        arguments = TrainingArguments(
            folder,
            max_steps=10**9,
            per_device_train_batch_size=STOCK_BATCH_SIZE,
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
            callbacks=[deadline],
        )
        trainer.remove_callback(PrinterCallback)
        steps = trainer.train().global_step
    spent = perf_counter() - deadline.start
    scorer.network.eval()
    return Timing(f"Trainer, {steps:,} steps", spent, len(rows), _accuracy(scorer, test))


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
