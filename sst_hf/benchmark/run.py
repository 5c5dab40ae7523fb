"""The benchmark's parts, in one table."""

import json
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from sst_hf.benchmark import lexical
from sst_hf.benchmark.timing import Row
from sst_hf.errors import SSTError
from sst_hf.training.data import TrainingData
from sst_hf.training.examples import given_examples
from sst_hf.training.transformer.recipe import load_recipe

TRAINER_ALLOWANCE = 3  # stock `Trainer` gets so many times as long as our training took


def _setfit(python: Path, rows: pd.DataFrame, test: pd.DataFrame, folder: Path) -> Row:
    rows.to_csv(folder / "train.csv", index=False)
    test.to_csv(folder / "test.csv", index=False)
    command: list[str | Path] = [python.absolute(), "-P", Path(__file__).with_name("setfit_peer.py")]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SSTError(f"SetFit failed: {done.stderr[-2000:]}")
    return lexical.peer_row("SetFit (MiniLM), Experiment 2", *json.loads((folder / "setfit.json").read_bytes()))


def _against_bert(test: pd.DataFrame, folder: Path) -> Iterator[Row]:
    from sst_hf.benchmark.transformers import time_paper_bert

    bert = time_paper_bert(test)
    yield Row(bert.name, f"{bert.answers / bert.seconds:,.0f} answers/s")
    rate = lexical.answers_per_second(test, folder)
    compared = f"{rate * bert.seconds / bert.answers:.0f} × BERT-base"
    yield Row("The packaged scorer, same answers, first call", f"{rate:,.0f} answers/s", compared)


def _transformer_scoring(model: Path, test: pd.DataFrame) -> Iterator[Row]:
    from sst_hf.benchmark.transformers import time_scoring

    timings = time_scoring(model, test)
    for timing in timings:
        measured = f"{timing.answers / timing.seconds:,.0f} answers/s, accuracy {timing.accuracy:.3f}"
        yield Row(timing.name, measured, f"{timings[0].seconds / timing.seconds:.1f} × `pipeline`")


def _transformer_training(data: TrainingData, test: pd.DataFrame, recipe: str | None) -> Iterator[Row]:
    from sst_hf.benchmark.transformers import time_our_training, time_stock_training

    ours = time_our_training(data, test, load_recipe(recipe))
    yield Row(ours.name, f"{ours.seconds:.0f} s, accuracy {ours.accuracy:.3f}")
    stock = time_stock_training(data, test, load_recipe(recipe), TRAINER_ALLOWANCE * ours.seconds)
    verdict = "still less accurate" if (stock.accuracy or 0) < (ours.accuracy or 0) else "at least as accurate"
    compared = f"{verdict} in {stock.seconds / ours.seconds:.1f} × the time"
    yield Row(stock.name, f"{stock.seconds:.0f} s, accuracy {stock.accuracy:.3f}", compared)


def benchmark(
    parts: Sequence[str], most: int, model: Path | None, recipe: str | None, setfit_python: Path | None
) -> Iterator[Row]:
    """Run the named parts, and yield each row of the table when it is ready. `most` is the largest file's rows."""
    everything = TrainingData.from_upstream()
    real = everything.answers
    data = replace(everything, answers=real[real["cohort"] == "pilot"])
    study = real[real["cohort"] == "study1"]
    test, rows = study.drop_duplicates(["item", "response"]), given_examples(data, written=False)
    yield from (Row("Work", "Measured", "Compared"), Row("---", "---", "---"))
    with TemporaryDirectory() as name:
        folder = Path(name)
        if "start-up" in parts:
            yield from lexical.start_up(study, folder)
        if "large" in parts:
            yield from lexical.large_files(real, folder, most)
        if "commands" in parts:
            yield from lexical.other_commands(real, folder, most)
        if "tfidf" in parts:
            yield from lexical.against_tfidf(data, test, rows)
        if setfit_python:
            yield _setfit(setfit_python, rows, test, folder)
        if "bert" in parts:
            yield from _against_bert(test, folder)
        if model:
            yield from _transformer_scoring(model, test)
        if "trainer" in parts:
            yield from _transformer_training(data, test, recipe)
