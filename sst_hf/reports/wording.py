"""Sentences in Japanese and English, from a YAML file that maps each key to both."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from sst_hf.instrument import Instrument

LANGUAGES = ("ja", "en")
REPORT_WORDING = Path(__file__).parent / "templates" / "study_wording.yaml"


@cache
def sentences(*files: Path) -> dict[str, dict[str, str]]:
    return {key: both for file in files for key, both in yaml.safe_load(file.read_bytes()).items()}


def default_language(instrument: Instrument) -> str:
    return "ja" if instrument.language == "ja" else "en"


@dataclass(frozen=True)
class Wording:
    language: str
    files: tuple[Path, ...] = (REPORT_WORDING,)

    def __call__(self, key: str, /, **values: Any) -> str:
        return sentences(*self.files)[key][self.language].format(**values)

    def __contains__(self, key: str) -> bool:
        return key in sentences(*self.files)

    def unformatted(self, prefix: str) -> dict[str, str]:
        """The sentences whose keys start with `prefix`, for a script in the page to fill in."""
        found = sentences(*self.files).items()
        return {key.removeprefix(prefix): both[self.language] for key, both in found if key.startswith(prefix)}

    def test_name(self, instrument: Instrument) -> str:
        return self("sst") if instrument.is_sst else instrument.name
