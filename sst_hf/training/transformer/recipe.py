"""Recipes: how an encoder is fine-tuned. A recipe is a YAML file, and the keys that it omits are the default's."""

import difflib
import sys
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
import yaml
from msgspec import Meta

from sst_hf.errors import InputError

FOLDER = Path(__file__).with_name("recipes")
OTHER_LANGUAGES = "other"

Name = Annotated[str, Meta(min_length=1)]
Count = Annotated[int, Meta(ge=1, lt=2**31, description="a whole number from 1")]
CountOrZero = Annotated[int, Meta(ge=0, lt=2**31, description="a whole number from 0")]
Fraction = Annotated[float, Meta(ge=0, lt=1, description="a number from 0 to below 1")]
Rate = Annotated[float, Meta(gt=0, le=sys.float_info.max, description="a number above 0")]
Switch = Annotated[bool, Meta(description="true or false")]
_MODELS = f"a Hub ID or a folder, or one for each language and for `{OTHER_LANGUAGES}`"


@dataclass(frozen=True)
class Recipe:
    """recipes/default.yaml explains each key."""

    base_model: Annotated[Name | dict[str, Name], Meta(description=_MODELS)]
    mecab_dictionary: Annotated[Literal["ipadic", "unidic_lite"], Meta(description="ipadic or unidic_lite")] | None
    input_format: Annotated[Literal["compact", "paper"], Meta(description="compact or paper")]
    item_tokens: Switch
    trim_vocabulary: Switch
    layers: Count | None
    trained_layers: Count | None
    epochs: Count
    batch_size: Count
    learning_rate: Rate
    head_learning_rate: Rate | None
    embedding_learning_rate: Rate | None
    warmup: Fraction
    weight_decay: Fraction
    dropout: Fraction | None
    label_smoothing: Fraction
    class_weights: Switch
    merge_duplicates: Switch
    group_by_length: Switch
    extra_examples: CountOrZero
    teacher_share: Fraction
    validation_share: Fraction
    patience: Count | None
    mixed_precision: Switch
    seed: CountOrZero

    def __post_init__(self) -> None:
        if isinstance(self.base_model, dict) and OTHER_LANGUAGES not in self.base_model:
            raise InputError(f"The recipe's base_model must be {_MODELS}.")

    def base_model_for(self, language: str) -> str:
        if isinstance(self.base_model, str):
            return self.base_model
        return self.base_model.get(language, self.base_model[OTHER_LANGUAGES])


KEYS = {key.name: key.type for key in fields(Recipe)}


def recipe_names() -> list[str]:
    """The names of the packaged recipes."""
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


def _checked(key: str, value: Any) -> Any:
    if key not in KEYS:
        nearest = difflib.get_close_matches(str(key), KEYS, n=1, cutoff=0)[0]
        raise InputError(f"A recipe has no key {key!r}. The nearest is {nearest}.")
    try:  # not strictly, because PyYAML reads 2e-4, which has no point, as text
        return msgspec.convert(str(value) if isinstance(value, Path) else value, KEYS[key], strict=False)
    except msgspec.ValidationError:
        schema = msgspec.json.schema(KEYS[key])
        expected = schema.get("description") or f"{schema['anyOf'][0]['description']}, or null"
        raise InputError(f"The recipe's {key} must be {expected}, not {value!r}.") from None


def load_recipe(name_or_path: str | Path | None = None, **overrides: Any) -> Recipe:
    """A packaged recipe by name, or a YAML file. Overrides that are None are ignored, like options left out."""
    return make_recipe(name_or_path, {key: value for key, value in overrides.items() if value is not None})


def make_recipe(name_or_path: str | Path | None, overrides: dict[str, Any]) -> Recipe:
    """As `load_recipe`, but an override may set a key to None."""
    values = _read(FOLDER / "default.yaml") | (_read(name_or_path) if name_or_path else {}) | overrides
    return Recipe(**{key: _checked(key, value) for key, value in values.items()})
