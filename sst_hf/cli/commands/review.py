"""Keep a study's review file without the app: add answers, review in Excel, remove a participant, teach the model."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.cli.reading import add_reading_arguments, reading_options

if TYPE_CHECKING:
    from sst_hf.studies.study import Study

Action = Callable[["Study", argparse.Namespace], None]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, function: Action) -> argparse.ArgumentParser:
        subparser = actions.add_parser(name, help=function.__doc__, description=function.__doc__)
        subparser.add_argument("study", type=Path, metavar="STUDY.sqlite", help="the review file")
        subparser.set_defaults(action=function)
        return subparser

    adding = action("add", _add)
    adding.add_argument("files", type=Path, nargs="+", metavar="FILE", help="answers")
    add_reading_arguments(adding)
    action("status", _status)
    action("export", _export).add_argument("-o", "--output", type=Path, required=True, help=".xlsx or .csv")
    importing = action("import", _import)
    importing.add_argument("workbook", type=Path, help="an export, with scores in its new_score column")
    importing.add_argument("--reviewer", default="", metavar="NAME", help="default: your account's name")
    action("remove", _remove).add_argument("participant", help="their ID, as the export shows it")
    for with_model in (adding, action("teach", _teach), action("rescore", _rescore)):
        add_model_arguments(with_model)


def run(arguments: argparse.Namespace) -> None:
    from sst_hf.studies.database import SUFFIX
    from sst_hf.studies.study import Study

    if arguments.study.suffix.lower() != SUFFIX:
        arguments.usage_error(f"the review file comes first, and its name ends in {SUFFIX}")
    arguments.action(Study(arguments.study), arguments)


def _status(study: "Study", arguments: argparse.Namespace) -> None:
    """Say how far the review has come."""
    from sst_hf.studies.cards import progress

    now = progress(study)
    print(
        f"Answers: {now.answers:,}, scored with {study.model.identity}. Scored by a person: {now.by_person:,}. "
        f"Distinct flagged answers left: {now.flagged_left:,} of {now.flagged:,}."
        + (f" Estimated errors left: {now.expected_errors:,.0f}." if study.model.miss_rate is not None else "")
    )


def _add(study: "Study", arguments: argparse.Namespace) -> None:
    """Score answers, and add them to the review file, which is created if need be."""
    from sst_hf.studies import workflow

    model = load_model(arguments)
    reading = workflow.read_for(model, arguments.files, reading_options(arguments))
    print(reading.summary)
    if study.path.exists():
        added = workflow.add(study, reading.answers, model)
        print(f"New answers: {added.answers:,}. Participants left out because they withdrew: {added.withdrawn:,}.")
    else:
        workflow.start(study.path, study.path.stem, reading.answers, model)
    _status(study, arguments)


def _export(study: "Study", arguments: argparse.Namespace) -> None:
    """Write the answers with who scored each, the totals, and the log of decisions."""
    from sst_hf.studies import workflow
    from sst_hf.studies.workbook import check_overwritable
    from sst_hf.tables import write_tables

    check_overwritable(study, arguments.output)
    print("Wrote", *write_tables(arguments.output, workflow.sheets(study.outcome(), study), [study.path]))


def _import(study: "Study", arguments: argparse.Namespace) -> None:
    """Take the scores that were typed into an export."""
    from sst_hf.studies.workbook import import_edits

    result = import_edits(study, arguments.workbook, arguments.reviewer)
    print(f"Decisions imported: {result.decisions:,}. Already there: {result.unchanged:,}.")
    if result.unknown_rows:
        print("Left out, since the study has no such answer: rows", *result.unknown_rows)
    if result.outdated_rows:
        print("Left out, since they were decided otherwise in the app after the export: rows", *result.outdated_rows)
    _status(study, arguments)


def _remove(study: "Study", arguments: argparse.Namespace) -> None:
    """Erase a participant who withdrew, answers and all."""
    count = study.remove(arguments.participant)
    print(f"Answers erased: {count}. Your original files, earlier exports and taught models are yours to delete.")


def _teach(study: "Study", arguments: argparse.Namespace) -> None:
    """Teach a lexical model the decisions, and save the result as a new model beside the review file."""
    from sst_hf.studies import workflow

    lesson, folder = workflow.teach_decisions(study, load_model(arguments))
    print(
        f"On {lesson.held_out:,} decided answers, each held out from its teaching, the new model agrees with the "
        f"reviewer on {lesson.accuracy_after:.1%} and the old one on {lesson.accuracy_before:.1%}.\n"
        f'To go on with it: sst-hf review rescore "{study.path}" --model "{folder}"'
    )


def _rescore(study: "Study", arguments: argparse.Namespace) -> None:
    """Score the study with another model or review threshold. Every decision is kept."""
    from sst_hf.studies import workflow

    workflow.rescore(study, load_model(arguments))
    _status(study, arguments)
