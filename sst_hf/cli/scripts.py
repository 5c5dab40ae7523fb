"""The options and output of scripts/train.py and scripts/evaluate.py."""

import argparse
import json
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import yaml

from sst_hf.cli import exit_code
from sst_hf.cli.pushing import add_push_arguments, check_push, push
from sst_hf.errors import require_extra
from sst_hf.files import check_replaceable, replacing_file
from sst_hf.training.transformer.recipe import KEYS, make_recipe, recipe_names

DEFAULT_OUTPUT = Path("runs", "transformer")
KINDS = {"transformer": "a transformer alone", "ensemble": "an ensemble of a transformer and the lexical scorer"}


def _parser(description: str, default_config: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, allow_abbrev=False)
    parser.add_argument("--config", help=f"a config of sst_ja (default: {default_config})")
    parser.add_argument("--fold", type=int, help="for a config with folds: which one, from 0")
    add_push_arguments(parser)
    return parser


def _recipe_value(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError:
        return text


def _train_parser() -> argparse.ArgumentParser:
    parser = _parser("Fine-tune an encoder on sst_ja. An interrupted run resumes when it is started again.", "default")
    parser.add_argument("recipe", nargs="?", help=f"a YAML file, or one of {', '.join(recipe_names())}")
    parser.add_argument(
        "--kind",
        choices=list(KINDS),
        help="default: ensemble, which scores best; but transformer if a recipe or any of its keys is given",
    )
    parser.add_argument("--output", type=Path, default=DEFAULT_OUTPUT, help=f"default: {DEFAULT_OUTPUT}")
    overrides = parser.add_argument_group("overrides of the recipe's keys")
    for key in KEYS:
        flags = dict.fromkeys([f"--{key.replace('_', '-')}", f"--{key}"])
        convert = str if key == "base_model" else _recipe_value
        overrides.add_argument(*flags, type=convert, default=argparse.SUPPRESS, metavar="X")
    return parser


def _evaluate_parser() -> argparse.ArgumentParser:
    parser = _parser("Measure a model of any kind on sst_ja.", "the one that the model was trained on")
    parser.add_argument("--model", help=f"a folder or Hub ID (default: {DEFAULT_OUTPUT}, or else the packaged model)")
    parser.add_argument("--split", choices=["train", "validation", "test"], default="test")
    parser.add_argument("--output", type=Path, metavar="FILE", help="write all figures to this JSON file")
    return parser


def _is_first_process() -> bool:
    return os.environ.get("RANK", "0") == "0"


def _train(arguments: argparse.Namespace) -> None:
    from sst_hf.models.manifest import FILE_NAME

    overrides = {key: value for key, value in vars(arguments).items() if key in KEYS}
    recipe = make_recipe(arguments.recipe, overrides)
    # Whoever chooses a recipe wants to know what its network can do, which the lexical scorer would hide.
    kind = arguments.kind or ("transformer" if arguments.recipe or overrides else "ensemble")
    check_replaceable(arguments.output, FILE_NAME)
    require_extra("train")
    if _is_first_process():
        check_push(arguments, "sst_ja")
        if (arguments.output / FILE_NAME).is_file():
            print(f"This run will replace the model in {arguments.output}. To keep it, stop now and give --output.")
        print(f"Training {KINDS[kind]}.", flush=True)
    from sst_hf.reports.evaluation import describe_training
    from sst_hf.training.runs import ConfigFold, train_on

    chosen = ConfigFold(arguments.config or "default", arguments.fold)
    model = train_on(chosen, kind, recipe, arguments.output)
    if _is_first_process():
        print(f"{describe_training(model.manifest)}\nSaved the model in {arguments.output}")
        push(arguments, arguments.output)


def _evaluate(arguments: argparse.Namespace) -> None:
    require_extra("train")
    from sst_hf.models.locate import locate
    from sst_hf.scoring.model import load

    name = arguments.model or (DEFAULT_OUTPUT if DEFAULT_OUTPUT.is_dir() else None)
    if name is None and _is_first_process():
        print(f"There is no {DEFAULT_OUTPUT} here, as scripts/train.py writes it: evaluating the packaged model.")
    folder = locate(name)
    model = load(folder)
    if _is_first_process():
        check_push(arguments, model.manifest.trained_on)
    from sst_hf.reports.evaluation import describe_evaluation
    from sst_hf.training.runs import evaluate_on

    result = evaluate_on(model, arguments.config, arguments.fold, arguments.split)
    if _is_first_process():
        print(describe_evaluation(result.evaluation, model.instrument.scale, result))
        if arguments.output:
            with replacing_file(arguments.output) as draft:
                draft.write_text(json.dumps(result.to_json(), indent=1) + "\n", encoding="utf-8")
        push(arguments, folder, result)


def _use_all_cores() -> None:
    """Without `--cpu`, `accelerate launch` expects a GPU and allows a lone process one thread. Undo that default."""
    launched_alone = os.environ.get("ACCELERATE_USE_CPU") == "False" and "RANK" not in os.environ
    if launched_alone and os.environ.get("OMP_NUM_THREADS") == "1":
        import psutil  # type: ignore[import-untyped]  # comes with accelerate

        with suppress(psutil.Error):
            launcher = psutil.Process(os.getppid())
            if "OMP_NUM_THREADS" not in launcher.environ() and "cpu_threads" not in " ".join(launcher.cmdline()):
                del os.environ["OMP_NUM_THREADS"]


def _run(work: Callable[[argparse.Namespace], None], arguments: argparse.Namespace) -> int:
    _use_all_cores()  # before torch is imported
    code = exit_code(lambda: work(arguments), "The same command resumes training from the last finished epoch.")
    if code == 0:
        from sst_hf.training.transformer.processes import leave_group_at_exit

        leave_group_at_exit()
    return code


def train(argv: Sequence[str] | None = None) -> int:
    """Run scripts/train.py with these arguments, and return its exit code."""
    return _run(_train, _train_parser().parse_args(argv))


def evaluate(argv: Sequence[str] | None = None) -> int:
    """Run scripts/evaluate.py with these arguments, and return its exit code."""
    return _run(_evaluate, _evaluate_parser().parse_args(argv))
