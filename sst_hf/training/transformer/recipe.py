"""Recipes: how an encoder is fine-tuned. A recipe is a YAML file, and the keys that it omits are the default's."""

import difflib
import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

import yaml

from sst_hf.errors import InputError

FOLDER = Path(__file__).with_name("recipes")
OTHER_LANGUAGES = "other"


def _key(expected: str, accepts: Callable[[Any], bool], *, optional: bool = False) -> Any:
    def check(value: Any) -> bool:
        return optional if value is None else accepts(value)

    return field(metadata={"expected": expected + (", or null" if optional else ""), "accepts": check})


def _count(least: int, *, optional: bool = False) -> Any:
    return _key(f"a whole number from {least}", lambda x: type(x) is int and least <= x < 2**31, optional=optional)


def _fraction(*, optional: bool = False) -> Any:
    return _key("a number from 0 to below 1", lambda x: type(x) in (int, float) and 0 <= x < 1, optional=optional)


def _rate(*, optional: bool = False) -> Any:
    return _key("a number above 0", lambda x: type(x) in (int, float) and 0 < x < math.inf, optional=optional)


def _switch() -> Any:
    return _key("true or false", lambda x: type(x) is bool)


def _choice(*choices: str, optional: bool = False) -> Any:
    return _key(" or ".join(choices), lambda x: x in choices, optional=optional)


def _names_models(value: Any) -> bool:
    names = value.values() if isinstance(value, dict) and OTHER_LANGUAGES in value else [value]
    return all(isinstance(name, str) and name for name in names)


_MODELS = _key(f"a Hub ID or a folder, or one for each language and for `{OTHER_LANGUAGES}`", _names_models)


@dataclass(frozen=True)
class Recipe:
    """recipes/default.yaml explains each key."""

    base_model: str | dict[str, str] = _MODELS
    mecab_dictionary: str | None = _choice("ipadic", "unidic_lite", optional=True)
    input_format: str = _choice("compact", "paper")
    layers: int | None = _count(1, optional=True)
    trained_layers: int | None = _count(1, optional=True)
    epochs: int = _count(1)
    batch_size: int = _count(1)
    learning_rate: float = _rate()
    head_learning_rate: float | None = _rate(optional=True)
    warmup: float = _fraction()
    weight_decay: float = _fraction()
    dropout: float | None = _fraction(optional=True)
    label_smoothing: float = _fraction()
    class_weights: bool = _switch()
    merge_duplicates: bool = _switch()
    group_by_length: bool = _switch()
    extra_examples: int = _count(0)
    validation_share: float = _fraction()
    patience: int | None = _count(1, optional=True)
    mixed_precision: bool = _switch()
    seed: int = _count(0)

    def __post_init__(self) -> None:
        for key in fields(self):
            if not key.metadata["accepts"](value := getattr(self, key.name)):
                raise InputError(f"The recipe's {key.name} must be {key.metadata['expected']}, not {value!r}.")

    def base_model_for(self, language: str) -> str:
        if isinstance(self.base_model, str):
            return self.base_model
        return self.base_model.get(language, self.base_model[OTHER_LANGUAGES])


KEYS = tuple(key.name for key in fields(Recipe))


def recipe_names() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def _read(name_or_path: str | Path) -> dict[Any, Any]:
    path = Path(name_or_path)
    if not path.is_file():
        path = FOLDER / f"{str(name_or_path).removesuffix('.yaml')}.yaml"
        if path.parent != FOLDER or not path.is_file():
            raise InputError(f"There is no recipe {name_or_path}. Give a YAML file, or {', '.join(recipe_names())}.")
    try:
        values = yaml.safe_load(path.read_bytes()) or {}
    except (OSError, yaml.YAMLError) as error:
        raise InputError(f"Cannot read the recipe {path}: {error}") from error
    if not isinstance(values, dict):
        raise InputError(f"The recipe {path} must be lines of `key: value`.")
    return values


def load_recipe(name_or_path: str | Path | None = None, **overrides: Any) -> Recipe:
    """A packaged recipe by name, or a YAML file. Overrides that are None are ignored, like options left out."""
    return make_recipe(name_or_path, {key: value for key, value in overrides.items() if value is not None})


def make_recipe(name_or_path: str | Path | None, overrides: dict[str, Any]) -> Recipe:
    """As `load_recipe`, but an override may set a key to None."""
    values = _read(FOLDER / "default.yaml") | (_read(name_or_path) if name_or_path else {}) | overrides
    for key, value in values.items():
        if key not in KEYS:
            nearest = difflib.get_close_matches(str(key), KEYS, n=1, cutoff=0)[0]
            raise InputError(f"A recipe has no key {key!r}. The nearest is {nearest}.")
        if isinstance(value, Path):
            values[key] = str(value)
        elif isinstance(value, str) and key != "base_model":
            with suppress(ValueError):  # PyYAML reads 2e-4, which has no point, as text
                values[key] = float(value)
    return Recipe(**values)
