"""The options that say who sees an upload, and the scripts' --push-to-hub."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from sst_hf.errors import InputError, SSTError

if TYPE_CHECKING:
    from sst_hf.scoring.evaluation import SplitEvaluation


def add_visibility_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("--public", action="store_true", default=None, help="make the repository public, with all its history")
    add("--private", action="store_false", default=None, dest="public", help="create it private; refuse a public one")


def add_push_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--push-to-hub", metavar="REPO", help="then publish the model there, as USER/NAME")
    add_visibility_arguments(parser)


def check_push(arguments: argparse.Namespace, trained_on: str) -> None:
    """Find a missing token or permission before the slow work. This creates the repository."""
    if arguments.push_to_hub is None:
        if arguments.public is not None:
            raise InputError("--public and --private need --push-to-hub.")
        return
    from sst_hf.hub.repository import Repository
    from sst_hf.hub.uploads import why_private
    from sst_hf.models.manifest import FILE_NAME

    Repository(arguments.push_to_hub, arguments.public).prepare("model", FILE_NAME, why_private(trained_on))


def push(arguments: argparse.Namespace, folder: Path, evaluation: "SplitEvaluation | None" = None) -> None:
    """Publish the model in `folder`, and its evaluation if given, where --push-to-hub says."""
    repo = arguments.push_to_hub
    if repo is None:
        return
    from sst_hf.hub.repository import Repository
    from sst_hf.hub.uploads import model_upload

    try:
        print(Repository(repo, arguments.public).push(model_upload(repo, folder, evaluation=evaluation)))
    except SSTError as error:
        if evaluation is not None:
            raise
        flag = {None: "", True: " --public", False: " --private"}[arguments.public]
        again = f'sst-hf publish model {repo} --model "{folder}"{flag}'
        raise type(error)(f"{error}\nThere is no need to train again. Run: {again}") from error
