"""The kinds of model that the experiments compare, each as a way from training data to a model."""

import hashlib
import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any

from sst_hf import __version__
from sst_hf.errors import require_extra
from sst_hf.scoring.model import Model
from sst_hf.text.language import language_for
from sst_hf.training.assessment import make_manifest
from sst_hf.training.data import TrainingData

LEXICAL = ("lexical", "lexical-no-examples")
_PACKAGE = Path(__file__).parent.parent
_EXAMPLES = "data/*.tsv"


@dataclass(frozen=True)
class Learner:
    name: str
    fit: Callable[[TrainingData, Path], Model]  # the path is a folder for checkpoints
    settings: dict[str, Any]  # shown with the results, so never a local path
    trains: bool = True

    @cached_property
    def fingerprint(self) -> str:
        return _digest([repr((__version__, sorted(self.settings.items()))).encode()])


def _digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:12]


def _hash_of_files(*patterns: str) -> str:
    return _digest(path.read_bytes() for pattern in patterns for path in sorted(_PACKAGE.glob(pattern)))


def _lexical_code() -> str:
    """The lexical scorer has no recipe: its settings, rules and examples are files of this package."""
    return _hash_of_files("text/*.py", "text/*/*.yaml", "models/*.py", "scoring/model.py", "training/*.py", _EXAMPLES)


def _shown(value: Any) -> Any:
    """A model's folder becomes its name and a hash that changes with its files."""
    if isinstance(value, dict):
        return {key: _shown(inner) for key, inner in value.items()}
    if not (isinstance(value, str) and (folder := Path(value)).is_dir()):
        return value
    files = sorted((file.name, file.stat().st_size, file.stat().st_mtime_ns) for file in folder.glob("*.*"))
    return f"{folder.resolve().name} (local, {_digest([repr(files).encode()])})"


def _as_name(text: str) -> str:
    return re.sub(r"[^\w.-]+", "-", text)


def _libraries() -> dict[str, str]:
    return {library: version(library) for library in ("torch", "transformers")}


def _lexical(name: str) -> Learner:
    from sst_hf.training.lexical.fit import fit_lexical

    examples = name == "lexical"
    settings = {"kind": "lexical", "model-written and derived examples": examples, "code": _lexical_code()}
    return Learner(name, lambda data, _: fit_lexical(data, assess=False, examples=examples), settings)


def _with_recipe(kind: str, recipe_name: str | None) -> Learner:
    require_extra("train")
    from sst_hf.training.ensemble import fit_ensemble
    from sst_hf.training.transformer.fit import fit_transformer
    from sst_hf.training.transformer.recipe import load_recipe

    recipe = load_recipe(recipe_name)
    settings = {"kind": kind} | asdict(recipe) | {"base_model": _shown(recipe.base_model)} | _libraries()
    if recipe.extra_examples:
        settings["examples"] = _hash_of_files(_EXAMPLES)
    if kind == "ensemble":
        settings["code"] = _lexical_code()
    fit = fit_ensemble if kind == "ensemble" else fit_transformer
    name = _as_name(f"{kind}-{Path(recipe_name).stem}") if recipe_name else kind
    return Learner(name, lambda data, checkpoints: fit(data, recipe, checkpoints), settings)


def named(model: str) -> Learner:
    """A kind, a recipe's name or file, or `ensemble:RECIPE`."""
    if model in LEXICAL:
        return _lexical(model)
    kind, _, recipe = model.partition(":")
    if kind in ("transformer", "ensemble"):
        return _with_recipe(kind, recipe or None)
    return _with_recipe("transformer", model)


def judge(model: str) -> Learner:
    require_extra("train")
    from sst_hf.experiments.judge import Judge

    def prepare(data: TrainingData, _: Path) -> Model:
        rules = list(language_for(data.instrument.language).profile.zero_rules)  # all waived: the judge alone decides
        manifest = replace(make_manifest("judge", data, None), waived_rules=dict.fromkeys(data.instrument.by_id, rules))
        return Model(Judge.load(model, data), manifest)

    code = _hash_of_files("experiments/judge.py")
    settings = {"kind": "zero-shot judge", "model": _shown(model), "code": code} | _libraries()
    return Learner(_as_name(f"judge-{Path(model).name}"), prepare, settings, trains=False)
