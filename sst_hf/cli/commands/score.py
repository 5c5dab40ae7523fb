"""Score files of answers, or one answer."""

import argparse
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.cli.reading import add_reading_arguments, reading_options

if TYPE_CHECKING:
    import pandas as pd

    from sst_hf.scoring.model import Model, OnProgress

SAMPLE = Path(__file__).parents[2] / "data" / "sample.csv"
SHOWN_TOTALS = 10
MANY_ROWS = 50_000  # from here on, writing takes long enough to announce


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="*", metavar="FILE", help="CSV, Excel, JSON or parquet files, or folders of them")
    add("-o", "--output", type=Path, metavar="OUT", help="a .csv or .xlsx file (default: only print a summary)")
    add("--sample", action="store_true", help="score a small made-up study")
    add("--item", help="score one answer to this item, such as 鳥-飛行機")
    add("--response", help="the answer to --item")
    add("--explain", action="store_true", help="add the words behind each score, and the nearest criterion")
    add("--rubric", type=Path, metavar="FILE", help="the criteria for --explain")
    add_model_arguments(parser)
    add_reading_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    single = arguments.item is not None
    if single != (arguments.response is not None) or bool(arguments.files) + arguments.sample + single != 1:
        arguments.usage_error("give one of FILE, --sample, and --item with --response")
    if arguments.rubric and not arguments.explain:
        arguments.usage_error("--rubric goes with --explain")

    import pandas as pd

    from sst_hf import tables
    from sst_hf.scoring.cautions import with_cautions
    from sst_hf.scoring.reading import read_with
    from sst_hf.studies.results import caution_lines, score_tables

    files = [SAMPLE] if arguments.sample else arguments.files
    inputs, output = [*files, *filter(None, [arguments.rubric])], arguments.output
    if output:
        tables.check_output(output, inputs)
        tables.check_unedited(output)
    model = load_model(arguments)
    rubric = _rubric(arguments.rubric, model) if arguments.explain else None
    if single:
        answers = pd.DataFrame({"item": [model.instrument.resolve(arguments.item).id], "response": arguments.response})
    else:
        reading = read_with(model, files, reading_options(arguments))
        print(reading.summary, flush=True)
        answers = reading.answers
    if output:
        tables.check_output(output, rows=len(answers))

    with _progress_bar() as progress:
        scored = model.score_answers(answers, progress)
    if not single:
        scored = with_cautions(scored, model)
    if arguments.explain:
        from sst_hf.scoring.reasons import add_reasons

        scored = add_reasons(model, scored, rubric)
    results = score_tables(scored, model, arguments.blanks)
    if single:
        print("\n".join(f"{name}: {value}" for name, value in results["answers"].iloc[0].items() if value != ""))
    else:
        print(_overview(results["totals"], model), *caution_lines(results["totals"]), sep="\n")
    if not model.manifest.is_measured:
        print("This model was never measured against people's scores: these are a first guess, with no interval.")

    if output:
        if len(answers) >= MANY_ROWS:
            print(f"Writing {len(answers):,} rows...", flush=True)
        print(f"Wrote {' and '.join(map(str, tables.write_tables(output, results, inputs)))}.")
    elif not single:
        print("To save every answer's score, add -o scores.xlsx or -o scores.csv.")


def _rubric(path: Path | None, model: "Model") -> "pd.DataFrame | None":
    from sst_hf.corpus.upstream import rubric_on_this_machine
    from sst_hf.tables import read_rubric

    if path:
        return read_rubric(path, model.instrument)
    rubric = rubric_on_this_machine() if model.instrument.is_sst else None
    if rubric is None:
        print("There is no rubric at hand, so nearest_criterion stays empty. Name one with --rubric.")
    return rubric


@contextmanager
def _progress_bar() -> Iterator["OnProgress"]:
    """A bar that appears only once the work has taken a while."""
    bars: list[Any] = []

    def advance(done: int, total: int) -> None:
        if not bars and done < total:
            from tqdm import tqdm

            bars.append(stack.enter_context(tqdm(desc="Scoring", total=total, unit=" answers", delay=1, ascii=True)))
        for bar in bars:
            bar.update(done - bar.n)

    with ExitStack() as stack:
        yield advance


def _overview(totals: "pd.DataFrame", model: "Model") -> str:
    from unicodedata import east_asian_width

    def width(text: str) -> int:
        return sum(1 + (east_asian_width(character) in "WF") for character in text)

    first = totals.head(SHOWN_TOTALS)
    who = first["participant"] + " [" + first["session"] + "]" if "session" in first else first["participant"]
    names = [repr(name[:40])[1:-1] for name in ["participant", *who]]
    columns = ["total", "answered", "empty", "missing", "flagged"]
    rows = [columns, *first[columns].astype(object).fillna("incomplete").to_numpy().tolist()]
    lines = [
        name + " " * (max(map(width, names)) - width(name)) + "".join(f"{cell:>12}" for cell in row)
        for name, row in zip(names, rows, strict=True)
    ]
    if len(totals) > SHOWN_TOTALS:
        lines.append(f"... and {len(totals) - SHOWN_TOTALS:,} more")
    complete, flagged = totals["total"].dropna(), totals["flagged"].sum()
    highest = len(model.instrument.items) * model.instrument.scale[-1]
    mean = f", mean total {complete.mean():.1f} of {highest}" if len(complete) else ""
    facts = f"Complete: {len(complete):,} of {len(totals):,}{mean}. Answers flagged for review: {flagged:,}."
    return "\n".join(["", *lines, "", facts])
