"""Keep a study's review file without the app: add people and sessions, review in Excel, teach the model."""

import argparse
from pathlib import Path

from sst_hf.cli.commands.report import add_measures_arguments
from sst_hf.cli.options import add_model_arguments
from sst_hf.cli.reading import add_reading_arguments

ACTIONS = {
    "add": "Score answers, and add them to the review file, which is created if need be.",
    "status": "Say how far the review has come, and how the raters agree.",
    "export": "Write the answers with who scored each, the totals, and the log of decisions.",
    "import": "Take the scores that were typed into an export.",
    "undo": "Take back your last decision or import.",
    "audit": "Draw a random sample of answers, for raters to score blind.",
    "measures": "Join other measures, such as a vocabulary score, from a file with a row per ID.",
    "exclude": "Leave a person out of the statistics, and keep their data.",
    "remove": "Erase a participant who withdrew, with all their sessions.",
    "set": "Change what blanks mean, or which answers are reviewed.",
    "teach": "Teach a lexical model the decisions, and save the result as a new model beside the review file.",
    "rescore": "Score the study with another model or review threshold. Every decision is kept.",
}


def _settlement(text: str) -> tuple[str, str]:
    participant, _, choice = text.rpartition("=")
    if choice not in ("same", "session", "new", "skip"):
        raise argparse.ArgumentTypeError("the choice must be same, session, new or skip")
    return participant, choice


def add_arguments(parser: argparse.ArgumentParser) -> None:
    subparsers = parser.add_subparsers(title="actions", dest="action", metavar="ACTION", required=True)
    actions = {name: subparsers.add_parser(name, help=text, description=text) for name, text in ACTIONS.items()}
    for action in actions.values():
        action.add_argument("study", type=Path, metavar="STUDY.sqlite", help="the review file")

    add = actions["add"].add_argument
    add("files", type=Path, nargs="+", metavar="FILE", help="answers")
    add("--session", metavar="NAME", help="these files are this session, such as pre or post")
    add("--group", metavar="NAME", help="these people are in this group")
    unclear = "what unclear people are: same, session, new or skip; repeatable"
    add("--settle", type=_settlement, action="append", default=[], metavar="[ID=]CHOICE", help=unclear)
    add("--dry-run", action="store_true", help="only show who is new, known, changed or withdrawn")
    add_reading_arguments(actions["add"])

    add = actions["export"].add_argument
    add("-o", "--output", type=Path, required=True, help=".xlsx or .csv")
    add("--blind", choices=["audit", "flagged", "all"], help="only these answers, with no score, for a rater")
    add("--rubric", type=Path, metavar="FILE", help="criteria to show (default: the SST's, if they are at hand)")

    actions["import"].add_argument("workbook", type=Path, help="an export, with scores in its new_score column")
    for name in ("import", "undo"):
        actions[name].add_argument("--reviewer", default="", metavar="NAME", help="default: your account's name")
    actions["audit"].add_argument("--size", type=int, default=100, metavar="N", help="answers to draw (default: 100)")
    actions["measures"].add_argument("file", type=Path, help="a table with an ID column, and columns of numbers")
    add_measures_arguments(actions["measures"])
    for name in ("exclude", "remove"):
        actions[name].add_argument("participant", help="their ID, as the export shows it")
    either = actions["exclude"].add_mutually_exclusive_group(required=True)
    either.add_argument("--reason", metavar="TEXT", help="why, for the Methods paragraph")
    either.add_argument("--undo", action="store_true", help="include them again")
    add = actions["set"].add_argument
    add("--blanks", choices=["zero", "missing"], help="zero: blanks mean 'could not answer', and everyone gets a total")
    add("--review", choices=["flagged", "all"], help="which answers need review")
    for name in ("add", "teach", "rescore"):
        add_model_arguments(actions[name])


def run(arguments: argparse.Namespace) -> None:
    if arguments.study.suffix.lower() != ".sqlite":
        arguments.usage_error("the review file comes first, and its name ends in .sqlite")

    from sst_hf.cli import review_actions
    from sst_hf.studies.study import Study

    getattr(review_actions, f"run_{arguments.action}")(Study(arguments.study), arguments)
