"""Sentences in Japanese and English. A YAML file maps each key to its `ja` and `en` text, with `{fields}` to fill."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

LANGUAGES = ("ja", "en")


def parse_yaml(text: str) -> Any:
    """The content of YAML that the package itself holds."""
    import yaml  # here, so that `--help` starts without it

    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def load_yaml(file: Path) -> Any:
    """The content of one of the package's own YAML files."""
    return parse_yaml(file.read_text(encoding="utf-8"))


@cache
def sentences(*files: Path) -> dict[str, dict[str, str]]:
    """The files' keys, each with its text by language."""
    return {key: texts for file in files for key, texts in load_yaml(file).items()}


@dataclass(frozen=True)
class Wording:
    """The sentences of some files in one language. Call it with a key and the values of the sentence's fields."""

    language: str
    files: tuple[Path, ...]

    def __call__(self, key: str, /, **values: Any) -> str:
        return sentences(*self.files)[key][self.language].format(**values)

    def __contains__(self, key: str) -> bool:
        return key in sentences(*self.files)

    def unformatted(self, prefix: str) -> dict[str, str]:
        """The sentences whose keys start with `prefix`, for a script in the page to fill in."""
        found = sentences(*self.files).items()
        return {key.removeprefix(prefix): texts[self.language] for key, texts in found if key.startswith(prefix)}


@dataclass(frozen=True)
class Message:
    """A sentence whose language is chosen when it is shown. A value may be another message.

    `str()` gives the terminal's text: the entry's `cli` text, which may name options, or else its English one.
    """

    file: Path
    key: str
    values: Mapping[str, Any]

    def say(self, language: str) -> str:
        """The text in "ja" or "en" for the app, or in "cli" for the terminal."""
        texts = sentences(self.file)[self.key]
        values = {
            name: value.say(language) if isinstance(value, Message) else value for name, value in self.values.items()
        }
        return texts.get(language, texts["en"]).format(**values)

    def __str__(self) -> str:
        return self.say("cli")
