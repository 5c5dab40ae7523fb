"""The packaged scorer, the commands and lexical training, timed beside MeCab and scikit-learn."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import fugashi
import numpy as np
import pandas as pd

from sst_hf.benchmark import studies
from sst_hf.benchmark.timing import Row, Usage, command, python, seconds, timed
from sst_hf.columns import ANSWER
from sst_hf.instrument import SST
from sst_hf.scoring.cautions import with_cautions
from sst_hf.scoring.model import load
from sst_hf.tables import write_tables
from sst_hf.training.data import SCORED_ANSWER, TrainingData
from sst_hf.training.fit import fit

LONG_ANSWERS, LONG_ANSWER_LENGTH = 400, 1000


def generated_study(real: pd.DataFrame, rows: int) -> pd.DataFrame:
    """Complete participants whose answers to an item all differ: each is a real one, joined by another to any item."""
    random, endings = np.random.default_rng(rows), real["response"].drop_duplicates().to_numpy(object)
    people, parts = -(-rows // len(SST.items)), []
    for item in SST.by_id:
        own = real[real["item"] == item].drop_duplicates("response")
        first, second = np.divmod(random.choice(len(own) * len(endings), people, replace=False), len(endings))
        part = own.iloc[first].reset_index(drop=True)
        parts.append(
            part.assign(participant=part.index.astype(str), response=part["response"] + "、" + endings[second])
        )
    return pd.concat(parts).sort_index(kind="stable", ignore_index=True)[SCORED_ANSWER].head(rows)


def _scoring(name: str, folder: Path, repeats: int) -> Usage:
    """The fastest of some runs of `score`, each into a new file of the same kind."""
    runs = []
    for _ in range(repeats):
        output = folder / f"scored-{name}"
        runs.append(command("score", name, "-o", output, folder=folder))
        output.unlink()  # or the next run first checks it for edits
    return min(runs, key=lambda run: run.seconds)


def start_up(study: pd.DataFrame, folder: Path) -> Iterator[Row]:
    """Time scoring one study, where imports dominate. `folder` is for scratch files."""
    study[ANSWER].to_csv(folder / "study.csv", index=False)
    write_tables(folder / "study.xlsx", {"answers": study[ANSWER]})
    bert = python("-c", "from transformers import BertForSequenceClassification", folder=folder, repeats=3).seconds
    yield Row("Importing `BertForSequenceClassification`", f"{bert:.2f} s")
    for suffix in ("csv", "xlsx"):
        ours = _scoring(f"study.{suffix}", folder, repeats=5)
        yield Row(
            f"`score`, Study 1, {suffix} to {suffix}", str(ours), f"{bert / ours.seconds:.1f} × as fast as that import"
        )
    yield Row("`--help`", str(command("--help", folder=folder, repeats=5)))
    model, answers = load(), list(zip(study["item"], study["response"], strict=True))
    each = seconds(lambda: [model.score(*answer) for answer in answers], repeats=2) / len(answers)
    yield Row("One answer through Python, warm", f"{each * 1e3:.2f} ms")


def _mecab_seconds(texts: list[str]) -> float:
    tagger = fugashi.Tagger()
    return seconds(lambda: sum(len(tagger(text)) for text in texts), repeats=2) / len(texts)


def _cautions(answers: pd.DataFrame) -> Row:
    model = load()
    scored, scoring = timed(lambda: model.score_answers(answers))
    taken = seconds(lambda: with_cautions(scored, model))
    return Row(f"The cautions for {len(answers):,} answers", f"{taken:.2f} s", f"{taken / scoring:.2f} × scoring them")


def _explaining(real: pd.DataFrame, folder: Path) -> Iterator[Row]:
    """Each long answer joins real ones to its item. The file is small enough to be scored in one process."""
    random, study = np.random.default_rng(0), generated_study(real, LONG_ANSWERS)[ANSWER]
    texts = real.groupby("item")["response"].unique()
    joined = ("。".join(random.choice(list(texts[item]), LONG_ANSWER_LENGTH)) for item in study["item"])
    study["response"] = [text[:LONG_ANSWER_LENGTH] for text in joined]
    study.to_csv(folder / "long.csv", index=False)
    plain = command("score", "long.csv", "-o", "long-scores.csv", folder=folder)
    yield Row(f"`score`, {LONG_ANSWERS:,} answers of {LONG_ANSWER_LENGTH:,} characters", str(plain))
    usage = command("score", "long.csv", "--explain", "-o", "long-reasons.csv", folder=folder)
    yield Row("The same with `--explain`", str(usage), f"{usage.megabytes / plain.megabytes:.1f} × the memory")


def large_files(real: pd.DataFrame, folder: Path, most: int) -> Iterator[Row]:
    """Time scoring files of up to `most` rows, generated from the `real` answers."""
    usages = []
    for rows in (most // 100, most // 10, most):
        study = generated_study(real, rows)[ANSWER]
        study.to_csv(folder / "large.csv", index=False)
        usage = _scoring("large.csv", folder, repeats=1 if rows == most else 3)
        usages.append(usage)
        growth = f"{usage.seconds / usages[-2].seconds:.1f} × the row above" if len(usages) > 1 else ""
        yield Row(f"`score`, {rows:,} distinct answers, CSV to CSV", str(usage), growth)
    further = (usages[-1].seconds - usages[0].seconds) / (most - most // 100)
    mecab = _mecab_seconds(study["response"].head(100_000).tolist())
    compared = f"{further / mecab:.1f} × MeCab's {mecab * 1e6:.0f} µs"
    yield Row("Each further distinct answer, file to file", f"{further * 1e6:.0f} µs", compared)

    write_tables(folder / "large.xlsx", {"answers": study.head(most // 10)})
    usage = _scoring("large.xlsx", folder, repeats=3)
    compared = f"{usage.seconds / usages[1].seconds:.1f} × CSV to CSV"
    yield Row(f"`score`, {most // 10:,} distinct answers, xlsx to xlsx", str(usage), compared)
    (folder / "people").mkdir()
    for name, rows in study.head(most // 50).groupby("participant"):
        rows.to_csv(folder / "people" / f"{name}.csv", index=False)
    usage = command("score", "people", "-o", "out.csv", folder=folder)
    yield Row(f"`score`, a folder of {most // 1000:,} files", str(usage))
    yield _cautions(study.head(most // 10))
    yield from _explaining(real, folder)


def other_commands(real: pd.DataFrame, folder: Path, most: int) -> Iterator[Row]:
    """Time `train`, `evaluate`, `report`, `dataset`, and keeping a study."""
    yield Row("`train` on `sst_ja`", str(command("train", "--output", "model", folder=folder)))
    for rows in (most // 100, most // 10):
        generated_study(real, rows).to_csv(folder / "scored.csv", index=False)
        usage = command("train", "--data", "scored.csv", "--output", "model", folder=folder)
        yield Row(f"`train`, {rows:,} distinct answers", str(usage))
    yield Row(f"`evaluate`, {rows:,} distinct answers", str(command("evaluate", "scored.csv", folder=folder)))
    yield Row("`evaluate`, Study 1", str(command("evaluate", "--cohort", "study1", folder=folder)))
    generated_study(real, most // 50)[ANSWER].to_csv(folder / "study.csv", index=False)
    usage = command("report", "study.csv", "-o", "report.html", folder=folder)
    yield Row(f"`report`, {most // 1000:,} participants", str(usage))
    yield Row("`dataset`", str(command("dataset", folder=folder)))
    yield from studies.large_study(generated_study(real, most // 5), folder)
    yield studies.desk_refit(TrainingData.from_upstream(), folder)


def answers_per_second(test: pd.DataFrame, folder: Path) -> float:
    """The packaged scorer's rate in a new process, which has scored one answer and met no other word. Best of three."""
    test[ANSWER].to_csv(folder / "test.csv", index=False)
    program = (
        "import pandas, sst_hf, time; model = sst_hf.load(); model.score('道-川', '線');"
        "test = pandas.read_csv('test.csv', keep_default_na=False); start = time.perf_counter(); model.score(test);"
        "print(time.perf_counter() - start, file=open('seconds', 'a'))"
    )
    python("-c", program, folder=folder, repeats=3)
    return len(test) / min(map(float, (folder / "seconds").read_text().split()))


def peer_row(name: str, fitting: float, rate: float, accuracy: float) -> Row:
    return Row(name, f"fits in {fitting:.1f} s, {rate:,.0f} answers/s", f"accuracy {accuracy:.3f}")


def against_tfidf(data: TrainingData, test: pd.DataFrame, rows: pd.DataFrame) -> Iterator[Row]:
    """Experiment 2. `rows` are the answers and criteria of `data`; the peer fits one classifier per item."""
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline

    model, fitting = timed(lambda: fit("lexical", data))
    score = partial(model.score_answers, test)
    accuracy = (score()["model_score"] == test["human_score"]).mean()
    yield peer_row("sst-hf lexical, Experiment 2", fitting, len(test) / seconds(score, 3), accuracy)

    peers = {
        item: make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 3)), LogisticRegression(C=30))
        for item in SST.by_id
    }
    fitting = seconds(lambda: [peers[item].fit(own["response"], own["label"]) for item, own in rows.groupby("item")])

    def right() -> int:
        return sum(
            (peers[item].predict(own["response"]) == own["human_score"]).sum() for item, own in test.groupby("item")
        )

    yield peer_row("scikit-learn TF-IDF, Experiment 2", fitting, len(test) / seconds(right, 3), right() / len(test))
