"""The kinds of model that the experiments compare, each as a way from training data to a model."""

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sst_hf import __version__
from sst_hf.errors import require_extra
from sst_hf.scoring.model import Model
from sst_hf.text.language import language_for
from sst_hf.training.assessment import make_manifest
from sst_hf.training.data import TrainingData
from sst_hf.training.fit import fit
from sst_hf.training.transformer.recipe import load_recipe

LEXICAL = ("lexical", "lexical-no-examples")
_PACKAGE = Path(__file__).parent.parent
# What shapes a model's predictions, besides its rows and its recipe
_MODEL_CODE = (
    "text/**/*",
    "models/**/*",
    "training/**/*",
    "scoring/model.py",
    "corpus/splits.py",
    "data/*.tsv",
    "data/forms/*",
)


@dataclass(frozen=True)
class Learner:
    name: str
    fit: Callable[[TrainingData, Path], Model]  # the path is a folder for checkpoints
    settings: dict[str, Any]  # shown with the results, so never a local path
    trains: bool = True
    transformer: "Learner | None" = None  # of an ensemble: the learner that fits its transformer alone
    side_by_side: bool = False  # whether several fits may run at once, each in a process of its own

    @cached_property
    def fingerprint(self) -> str:
        return _digest([repr((__version__, sorted(self.settings.items()))).encode()])


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def _hash_of_files(*patterns: str, without: str = "") -> str:
    """A hash of the package's files that match. The recipes are left out, and so are folders named `without`."""
    paths = sorted(path for pattern in patterns for path in _PACKAGE.glob(pattern) if path.is_file())
    skipped = {"__pycache__", "recipes", without}
    return _digest(path.read_bytes() for path in paths if skipped.isdisjoint(path.relative_to(_PACKAGE).parts))


def _shown(value: Any) -> Any:
    """A model's folder becomes its name and a hash that changes with its files."""
    if isinstance(value, dict):
        return {key: _shown(inner) for key, inner in value.items()}
    folder = Path(value)
    if not folder.is_dir():
        return value
    files = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in folder.glob("*.*"))
    return f"{folder.resolve().name} (local, {_digest([repr(files).encode()])})"


def _as_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text)


def _libraries() -> dict[str, str]:
    return {library: version(library) for library in ("torch", "transformers")}


def _fit_lexical(examples: bool, data: TrainingData, _: Path) -> Model:
    return fit("lexical", data, assess=False, examples=examples)


def named(model: str) -> Learner:
    """The learner that `--model` names: a kind, a recipe's name or file, or `ensemble:RECIPE`."""
    settings: dict[str, Any]
    if model in LEXICAL:
        examples, code = model == "lexical", _hash_of_files(*_MODEL_CODE, without="transformer")
        settings = {"kind": "lexical", "model-written and derived examples": examples, "code": code}
        return Learner(model, partial(_fit_lexical, examples), settings, side_by_side=True)
    require_extra("train")
    kind, _, recipe_name = model.partition(":")
    if kind not in ("transformer", "ensemble"):
        kind, recipe_name = "transformer", model
    recipe = load_recipe(recipe_name)
    code = _hash_of_files(*_MODEL_CODE)
    settings = {"kind": kind, **asdict(recipe), "base_model": _shown(recipe.base_model), **_libraries(), "code": code}
    name = _as_name(f"{kind}-{Path(recipe_name).stem}") if recipe_name else kind
    alone = named(f"transformer:{recipe_name}") if kind == "ensemble" else None
    return Learner(name, lambda data, checkpoints: fit(kind, data, recipe, checkpoints), settings, transformer=alone)


def judge(model: str) -> Learner:
    """The learner that only prompts the chat model `model`, a Hub ID or a folder."""
    require_extra("train")
    from sst_hf.experiments.judge import Judge

    def prepare(data: TrainingData, _: Path) -> Model:
        rules = list(language_for(data.instrument.language).profile.zero_rules)  # all waived: the judge alone decides
        manifest = replace(make_manifest("judge", data, None), waived_rules=dict.fromkeys(data.instrument.by_id, rules))
        return Model(Judge.load(model, data), manifest)

    code = _hash_of_files("experiments/judge.*", "scoring/model.py")
    settings = {"kind": "zero-shot judge", "model": _shown(model), "code": code} | _libraries()
    return Learner(_as_name(f"judge-{Path(model).name}"), prepare, settings, trains=False)
