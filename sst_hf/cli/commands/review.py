"""Keep a study's review file without the app: add answers, review in Excel, remove a participant, teach the model."""

import argparse
from pathlib import Path

from sst_hf.cli.options import add_model_arguments
from sst_hf.cli.reading import add_reading_arguments

ACTIONS = {
    "add": "Score answers, and add them to the review file, which is created if need be.",
    "status": "Say how far the review has come.",
    "export": "Write the answers with who scored each, the totals, and the log of decisions.",
    "import": "Take the scores that were typed into an export.",
    "remove": "Erase a participant who withdrew, answers and all.",
    "teach": "Teach a lexical model the decisions, and save the result as a new model beside the review file.",
    "rescore": "Score the study with another model or review threshold. Every decision is kept.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subparsers = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)
    actions = {name: subparsers.add_parser(name, help=text, description=text) for name, text in ACTIONS.items()}
    for action in actions.values():
        action.add_argument("study", type=Path, metavar="STUDY.sqlite", help="the review file")
    actions["add"].add_argument("files", type=Path, nargs="+", metavar="FILE", help="answers")
    add_reading_arguments(actions["add"])
    actions["export"].add_argument("-o", "--output", type=Path, required=True, help=".xlsx or .csv")
    actions["import"].add_argument("workbook", type=Path, help="an export, with scores in its new_score column")
    actions["import"].add_argument("--reviewer", default="", metavar="NAME", help="default: your account's name")
    actions["remove"].add_argument("participant", help="their ID, as the export shows it")
    for name in ("add", "teach", "rescore"):
        add_model_arguments(actions[name])


def run(arguments: argparse.Namespace) -> None:
    if arguments.study.suffix.lower() != ".sqlite":
        arguments.usage_error("the review file comes first, and its name ends in .sqlite")

    from sst_hf.cli import review_actions
    from sst_hf.studies.study import Study

    act = getattr(review_actions, "import_" if arguments.action == "import" else arguments.action)
    act(Study(arguments.study), arguments)
