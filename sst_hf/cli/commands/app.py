"""Open the app in a browser: try answers, score a study, review it, and get its report."""

import argparse
import sys
from pathlib import Path

from sst_hf.cli.options import add_model_arguments, load_model
from sst_hf.errors import require_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("review_files", type=Path, nargs="*", metavar="STUDY.sqlite", help="review files to offer, wherever they are")
    add("--port", type=int, metavar="N", help="on 127.0.0.1 (default: 7860, or the next free one)")
    add("--studies", type=Path, metavar="DIR", help="the folder for new review files (default: ~/sst-hf-studies)")
    add("--rubric", type=Path, metavar="FILE", help="criteria to show: an instrument file, or a rubric's table")
    add("--no-browser", action="store_true", help="do not open a browser")
    add_model_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    if arguments.port is not None and not 0 < arguments.port < 2**16:
        arguments.usage_error("--port must be from 1 to 65535")

    require_extra("app")
    from sst_hf.app import build_app, launch
    from sst_hf.tables import read_rubric

    model = load_model(arguments)
    rubric = read_rubric(arguments.rubric, model.instrument) if arguments.rubric else None
    app = build_app(model, rubric=rubric, studies=arguments.studies, review_files=arguments.review_files)
    launch(app, port=arguments.port, open_browser=sys.stdout.isatty() and not arguments.no_browser)
