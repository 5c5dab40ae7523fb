"""Fit a model on scored answers, a rubric, or the published data."""

import argparse
from dataclasses import replace
from pathlib import Path

from sst_hf.cli.reading import add_reading_arguments, reading_options
from sst_hf.errors import require_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--kind", choices=["lexical", "transformer", "ensemble"], default="lexical", help="default: lexical")
    add("--output", type=Path, required=True, metavar="DIR", help="the folder for the model")
    sources = parser.add_argument_group("what to learn from", "With none of these files: the published SST data.")
    add = sources.add_argument
    add("--data", type=Path, nargs="+", action="extend", default=[], metavar="FILE", help="answers with human scores")
    add("--rubric", type=Path, metavar="FILE", help="a table of item, criterion and score")
    add("--instrument", type=Path, metavar="FILE", help="your own test, as written from sst-hf init")
    add(
        "--examples",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="FILE",
        help="a chat model's reply to `sst-hf examples prompt`, or the table made from it",
    )
    add("--language", metavar="CODE", help="ja, en or another language's code (default: told from the text)")
    add = parser.add_argument_group("transformer and ensemble").add_argument
    add("--recipe", help="a recipe's name or YAML file (default: default for the SST, own-test for other tests)")
    add("--base-model", help="the encoder: a Hub ID or a folder")
    add("--epochs", type=int)
    add_reading_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.kind == "lexical" and (arguments.recipe or arguments.base_model or arguments.epochs):
        arguments.usage_error("--recipe, --base-model and --epochs need --kind transformer or ensemble")
    has_own_files = arguments.data or arguments.rubric or arguments.instrument
    if arguments.examples and not has_own_files:
        arguments.usage_error("--examples needs --instrument or --rubric")

    from sst_hf.files import check_replaceable
    from sst_hf.models.manifest import FILE_NAME
    from sst_hf.reports.evaluation import describe_training
    from sst_hf.training.data import TrainingData
    from sst_hf.training.fit import fit_and_save
    from sst_hf.training.transformer.recipe import load_recipe

    check_replaceable(arguments.output, FILE_NAME)
    recipe = None
    if arguments.kind != "lexical":
        recipe = load_recipe(arguments.recipe, base_model=arguments.base_model, epochs=arguments.epochs)
        require_extra("train")
    if has_own_files:
        from sst_hf.scoring.reading import judge_for
        from sst_hf.tables import read_training_files
        from sst_hf.training.chat.reply import open_replies, read_reply

        options = reading_options(arguments)
        instrument, answers, rubric, summary = read_training_files(
            arguments.data, arguments.rubric, arguments.instrument, arguments.language, options, judge_for
        )
        print(summary)
        data = TrainingData(instrument, answers, rubric)
        if arguments.examples:
            reply = read_reply(open_replies(arguments.examples), instrument, rubric)
            print(reply.say("cli"))
            data = replace(data, written=reply.examples)
    else:
        data = TrainingData.from_upstream()
    if recipe and not arguments.recipe and not data.instrument.is_sst:
        recipe = load_recipe("own-test", base_model=arguments.base_model, epochs=arguments.epochs)
    model = fit_and_save(arguments.output, arguments.kind, data, recipe)
    print(f"{describe_training(model.manifest)}\nSaved the model in {arguments.output}")
