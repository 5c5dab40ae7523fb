"""Compare a model with human scores."""

import argparse
from pathlib import Path

from sst_hf import columns
from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.cli.reading import add_reading_arguments, reading_options
from sst_hf.errors import InputError
from sst_hf.text import normalise


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", type=Path, nargs="*", metavar="FILE", help="answers with human scores")
    add("--cohort", choices=["pilot", "study1", "study2"], help="use a published cohort instead of a file")
    add("--folds", type=int, metavar="N", help="instead: cross-validate the packaged model's training on all cohorts")
    add("--by", action="append", default=[], metavar="COLUMN", help="compare this column's groups; repeatable")
    add("--json", type=Path, metavar="FILE", help="also write every figure, with intervals, to this file")
    add_model_arguments(parser)
    add_reading_arguments(parser)


def _kept_as(typed: str, names: list[str]) -> str:
    """Of a reading's columns, the one that `--by` named."""
    candidates = [name for name in columns.SESSION_AND_GROUP if name in names] + columns.kept(names)
    for name in candidates:
        if normalise(name) in (normalise(typed), normalise(f"input_{typed}")):
            return name
    raise InputError(f"Give --by one column's name as the file spells it: {', '.join(candidates)}.")


def run(arguments: argparse.Namespace) -> None:
    if [bool(arguments.files), bool(arguments.cohort), arguments.folds is not None].count(True) != 1:
        arguments.usage_error("give one of FILE, --cohort and --folds")
    if arguments.folds is not None and (arguments.model or arguments.target_accuracy or arguments.review_share):
        arguments.usage_error("--folds fits its own models, so the model options do not apply")
    if arguments.by and not arguments.files:
        arguments.usage_error("--by names a column of FILE")

    import json
    from dataclasses import replace

    from sst_hf.corpus import upstream
    from sst_hf.files import replacing_file
    from sst_hf.reports.evaluation import describe_evaluation
    from sst_hf.scoring.evaluation import evaluate
    from sst_hf.scoring.reading import read_with
    from sst_hf.tables import check_not_an_input

    if arguments.json:
        check_not_an_input(arguments.json, arguments.files)
    model = load_model(arguments)
    if arguments.files:
        arguments.keep = list(dict.fromkeys(arguments.keep + arguments.by))
        reading = read_with(model, arguments.files, reading_options(arguments), scored=True)
        print(reading.summary)
        answers = reading.answers.drop(columns=columns.PROVENANCE)
        groups = tuple(_kept_as(name, list(answers)) for name in arguments.by)
    else:
        answers = upstream.load_answers(demographics=True)
        answers = answers[answers["cohort"] == arguments.cohort] if arguments.cohort else answers
        groups = ("gender", "age") if answers["age"].any() else ()
    if arguments.folds is not None:
        from sst_hf.training.data import TrainingData
        from sst_hf.training.lexical.cross_validation import cross_validate

        scored = cross_validate(replace(TrainingData.from_upstream(), answers=answers), arguments.folds)
    else:
        scored = model.score_answers(answers)
        if "sst_ja" in model.manifest.trained_on:
            print("This model was fitted on published cohorts: for answers from those, the figures are too high.")
    result = evaluate(scored, model.instrument, groups)
    print(describe_evaluation(result, model.instrument.scale))
    if arguments.json:
        with replacing_file(arguments.json) as draft:
            draft.write_text(json.dumps(result.to_json(), ensure_ascii=False, indent=1), encoding="utf-8")
