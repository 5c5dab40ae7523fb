"""The results folder. `PUBLIC_FILES` hold aggregate figures alone. Everything else is under `private/`."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from sst_hf import __version__
from sst_hf.experiments.summary import ERROR_COLUMNS, Summary
from sst_hf.files import check_replaceable, replacing_file
from sst_hf.statistics.agreement import Agreement
from sst_hf.tables import write_tables

FORMAT_VERSION = 1
JSON_FILE, PAGE_FILE, MARKDOWN_FILE = PUBLIC_FILES = ("results.json", "index.html", "results.md")
ERRORS_FILE = "private/errors-quoting-answers.csv"


@dataclass(frozen=True)
class ModelResults:
    settings: dict[str, Any]
    conditions: dict[str, Summary]

    @property
    def described_settings(self) -> str:
        return ", ".join(f"{key}: {value}" for key, value in self.settings.items())


@dataclass(frozen=True)
class Results:
    """The content of `JSON_FILE`."""

    sst_hf: str  # the version
    data_hash: str
    raters: dict[str, Agreement]  # by cohort
    models: dict[str, ModelResults]

    def to_json(self) -> dict[str, Any]:
        return asdict(self) | {"raters": {cohort: found.to_json() for cohort, found in self.raters.items()}}


def read_record(path: Path) -> dict[str, Any] | None:
    """A stored JSON object. None if it is missing, damaged or of another format: the work is then done again."""
    try:
        record = json.loads(path.read_bytes())
        return dict(record) if record["format_version"] == FORMAT_VERSION else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def write_record(path: Path, record: dict[str, Any], indent: int | None = None) -> None:
    stored = json.dumps({"format_version": FORMAT_VERSION} | record, ensure_ascii=False, indent=indent, allow_nan=False)
    with replacing_file(path) as draft:
        draft.write_text(stored + "\n", encoding="utf-8")


@dataclass(frozen=True)
class ResultsFolder:
    """Holds several models side by side. It shows only what each one's latest settings gave on the present data."""

    path: Path
    data_hash: str
    raters: dict[str, Agreement]

    def open(self) -> None:
        """Refuse a folder that is not ours, and otherwise make it ready for a run."""
        check_replaceable(self.path, JSON_FILE)
        self.assemble()
        with replacing_file(self.private(".gitignore")) as draft:
            draft.write_text("*\n", encoding="utf-8")

    def private(self, *parts: str) -> Path:
        return self.path.joinpath("private", *parts)

    def start_model(self, name: str, fingerprint: str, settings: dict[str, Any]) -> bool:
        """Record a model's settings, and return whether its name stood for other settings before."""
        path = self.private("figures", f"{name}.json")
        before = read_record(path)
        write_record(path, {"fingerprint": fingerprint, "settings": settings})
        return before is not None and before["fingerprint"] != fingerprint

    def add(self, name: str, fingerprint: str, condition: str, summary: Summary, errors: list[Any]) -> None:
        """Store a model's figures and errors for one condition."""
        record = {"made_from": [fingerprint, self.data_hash], "summary": asdict(summary), "errors": errors}
        write_record(self.private("figures", name, f"{condition}.json"), record)

    def _current_records(self, name: str, fingerprint: str) -> Iterator[tuple[str, dict[str, Any]]]:
        for path in sorted(self.private("figures", name).glob("[!.]*.json")):
            record = read_record(path)
            if record and record["made_from"] == [fingerprint, self.data_hash]:
                yield path.stem, record

    def assemble(self) -> Results:
        """Gather every model's finished conditions into `JSON_FILE` and `ERRORS_FILE`, and return the former."""
        models: dict[str, ModelResults] = {}
        errors = []
        for path in sorted(self.private("figures").glob("[!.]*.json"), key=lambda path: path.stem):
            name, model = path.stem, read_record(path)
            if model is None:
                continue
            for condition, record in self._current_records(name, model["fingerprint"]):
                found = models.setdefault(name, ModelResults(model["settings"], {}))
                found.conditions[condition] = msgspec.convert(record["summary"], Summary)
                errors += [{"model": name, "condition": condition} | error for error in record["errors"]]
        results = Results(__version__, self.data_hash, self.raters, models)
        write_record(self.path / JSON_FILE, results.to_json(), indent=1)
        table = pd.DataFrame(errors, columns=["model", "condition", *ERROR_COLUMNS])
        write_tables(self.path / ERRORS_FILE, {"errors": table})
        return results
