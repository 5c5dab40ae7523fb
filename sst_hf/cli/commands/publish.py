"""Publish a model, the dataset, the experiments' results or the app to the Hugging Face Hub."""

import argparse
from pathlib import Path

from sst_hf.cli.pushing import add_visibility_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(title="what to publish", dest="kind", metavar="KIND", required=True)

    def add_kind(name: str, description: str) -> argparse.ArgumentParser:
        kind = kinds.add_parser(name, help=description, description=description)
        kind.add_argument("repo", metavar="REPO", help="the Hub repository, as USER/NAME; created if need be")
        kind.add_argument("--dry-run", type=Path, metavar="DIR", help="write the upload there, and send nothing")
        add_visibility_arguments(kind)
        return kind

    add = add_kind("model", "A model and its card. Private if it was trained on your own data.").add_argument
    add("--model", help="a model folder or Hub ID (default: the packaged model)")
    add("--revision", help="a branch, tag or commit of that Hub model")
    add = add_kind("dataset", "Every config of sst_ja. Private, since its source states no licence.").add_argument
    add("--folder", type=Path, help="as written by sst-hf dataset (default: build it anew)")
    add = add_kind("results", "The figures, tables and plots of sst-hf reproduce, without its errors.").add_argument
    add("--folder", type=Path, default=Path("results"), help="default: ./results")
    add = add_kind("space", "The app in its public mode, as a Gradio Space.").add_argument
    add("--with-transformers", action="store_true", help="install what a transformer or ensemble model needs")


def run(arguments: argparse.Namespace) -> None:
    from sst_hf.hub import uploads
    from sst_hf.hub.repository import Repository, publish

    repository = Repository(arguments.repo, arguments.public)
    if arguments.kind == "model":
        upload = uploads.model_upload(arguments.repo, arguments.model, arguments.revision)
    elif arguments.kind == "dataset":
        upload = uploads.dataset_upload(arguments.repo, arguments.folder)
    elif arguments.kind == "results":
        upload = uploads.results_upload(arguments.folder)
    else:
        upload = uploads.space_upload(with_transformers=arguments.with_transformers)
    print(publish(upload, repository, arguments.dry_run))
