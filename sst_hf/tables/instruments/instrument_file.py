"""Instrument files: a test's items, scale, language and criteria, in YAML or Excel."""

import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf.errors import InputError, OutputError
from sst_hf.files import replacing_file
from sst_hf.instrument import Instrument, Item, fold
from sst_hf.tables.answers import headers
from sst_hf.tables.answers.finding import table_with
from sst_hf.tables.answers.scores import parse_score
from sst_hf.tables.formats.loading import WORKBOOKS, load_grids, read_bytes
from sst_hf.tables.formats.text import open_text
from sst_hf.tables.instruments.naming import item_per_row, new_item
from sst_hf.tables.instruments.rubrics import Criterion, criteria_in, criterion, read_criteria, rubric_table
from sst_hf.tables.limits import MAX_CRITERIA, MAX_ITEMS, MAX_SCALE_POINTS, MAX_YAML_BYTES, check_limit
from sst_hf.tables.messages import listed, shown
from sst_hf.tables.options import DEFAULTS
from sst_hf.tables.writing import write_tables
from sst_hf.text import normalise

FORMAT_VERSION = "1"
YAML = (".yaml", ".yml")
_SETTINGS = ("format_version", "name", "language", "scale")
_TEMPLATE = "instrument.yaml"


def read_instrument(path: Path) -> tuple[Instrument, list[Criterion]]:
    """The file's instrument and criteria. A language or a scale that it does not state is left empty."""
    if path.suffix.lower() not in (*YAML, *WORKBOOKS):
        raise InputError(f"{path.name}: an instrument is a .yaml or .xlsx file. `sst-hf init` writes a template.")
    settings, items, criteria = (_from_yaml if path.suffix.lower() in YAML else _from_workbook)(path)
    if not items:
        raise InputError(f"{path.name} has no items. `sst-hf init` writes a template.")
    check_limit(path.name, len(items), MAX_ITEMS, "items")
    if twice := [name for name, count in Counter(fold(item.id) for item in items).items() if count > 1]:
        raise InputError(f"{path.name} lists the item {shown(twice[0])} twice.")
    name, language = (_text(settings.get(key, ""), f"{path.name}: {key}") for key in ("name", "language"))
    return Instrument(name or path.stem, tuple(items), _scale(settings.get("scale", ""), path), language), criteria


def read_rubric(path: str | Path, instrument: Instrument) -> pd.DataFrame:
    """The criteria in a rubric's table or an instrument file, as `item`, `criterion` and `score`."""
    path = Path(path)
    return rubric_table(read_instrument(path)[1] if path.suffix.lower() in YAML else read_criteria(path), instrument)


def write_template(path: Path) -> None:
    """A small example to edit, as YAML or as a workbook."""
    if path.suffix.lower() not in (*YAML, ".xlsx"):
        raise OutputError(f"Cannot write {path}: the name must end in .yaml or .xlsx.")
    if path.exists():
        raise OutputError(f"{path} exists, and was left as it was. Choose a new name.")
    template = Path(str(files("sst_hf") / "data" / _TEMPLATE))
    if path.suffix.lower() in YAML:
        with replacing_file(path) as draft:
            draft.write_bytes(template.read_bytes())
        return
    test, criteria = read_instrument(template)
    values = [FORMAT_VERSION, test.name, test.language, ", ".join(map(str, test.scale))]
    items = [(item.id, *(item.words or ("", "")), item.question) for item in test.items]
    sheets = {
        "settings": pd.DataFrame({"setting": _SETTINGS, "value": values}),
        "items": pd.DataFrame(items, columns=["item", "word1", "word2", "question"]),
        "criteria": rubric_table(criteria, test),
    }
    write_tables(path, sheets)


def _check_settings(settings: dict[str, Any], allowed: tuple[str, ...], where: str) -> None:
    if (version := settings.get("format_version") or FORMAT_VERSION) != FORMAT_VERSION:
        raise InputError(
            f"{where} has format version {shown(_text(version, where))}, and this sst-hf reads version "
            f"{FORMAT_VERSION}. Upgrade sst-hf."
        )
    if unknown := settings.keys() - set(allowed):
        raise InputError(f"{where}: {shown(min(unknown))} is not a setting. The settings are {listed(allowed)}.")


def _text(value: Any, where: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{where}: plain text is expected. Put quotation marks around text that has a colon.")
    return value.strip()


def _texts(value: Any, where: str) -> list[str]:
    return [_text(element, where) for element in (value if isinstance(value, list) else [value])]


def _scale(value: Any, path: Path) -> tuple[int, ...]:
    """A scale written as a list, as `0, 1, 2` or as `0-2`."""
    if not (text := normalise(", ".join(_texts(value, f"{path.name}: scale"))).strip("[]")):
        return ()
    if ends := re.fullmatch(r"(-?\d{1,6}) ?(?:[-–~〜]|to|\.\.) ?(-?\d{1,6})", text):
        points: list[int | None] = list(range(int(ends[1]), int(ends[2]) + 1))
    else:
        points = list(map(parse_score, re.split("[,、; ]+", text)))
    scale = tuple(sorted({point for point in points if point is not None}))
    if len(scale) < len(points) or not 2 <= len(scale) <= MAX_SCALE_POINTS:
        raise InputError(
            f"{path.name}: the scale {shown(text)} must be 2 to {MAX_SCALE_POINTS} whole numbers, such as 0, 1, 2."
        )
    return scale


def _load_yaml(path: Path) -> Any:
    import yaml

    class Loader(yaml.BaseLoader):  # keeps `no` and `007` as text, and builds no objects
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            mapping = super().construct_mapping(node, deep)
            if len(mapping) < len(node.value):
                raise InputError(f"{path.name}, line {node.start_mark.line + 1}: a key is written twice.")
            return mapping

    check_limit(path.name, len(data := read_bytes(path)), MAX_YAML_BYTES, "bytes")
    try:
        return yaml.load(open_text(path, data).read(), Loader)
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path.name} is not valid YAML: {' '.join(str(error).split())}") from error


def _from_yaml(path: Path) -> tuple[dict[str, Any], list[Item], list[Criterion]]:
    settings = _load_yaml(path)
    if not isinstance(settings, dict):
        raise InputError(f"{path.name} is not an instrument file. `sst-hf init` writes a template.")
    _check_settings(settings, (*_SETTINGS, "items"), path.name)
    if not isinstance(entries := settings.get("items") or [], list):
        raise InputError(f"{path.name}: items must be a list, with a dash in front of each.")
    items, criteria = [], []
    for number, entry in enumerate(entries, 1):
        where = f"{path.name}, item {number}"
        entry = entry if isinstance(entry, dict) else {"id": entry}
        _check_settings(entry, ("id", "words", "question", "criteria"), where)
        name, question = (_text(entry.get(key, ""), where) for key in ("id", "question"))
        items.append(item := new_item(name, _texts(entry.get("words", []), where), question))
        if not item.id or not isinstance(by_score := entry.get("criteria") or {}, dict):
            raise InputError(f"{where} needs an id, words or a question, and its criteria listed under their scores.")
        for score, texts in by_score.items():
            criteria += [criterion(where, item, text, score) for text in _texts(texts, where) if text]
            check_limit(path.name, len(criteria), MAX_CRITERIA, "criteria")
    return settings, items, criteria


def _from_workbook(path: Path) -> tuple[dict[str, Any], list[Item], list[Criterion]]:
    """Sheets are told by their headers, so they may be renamed."""
    settings: dict[str, Any] = {}
    items: list[Item] = []
    criteria: list[Criterion] = []
    for grid in load_grids(path):
        if grid.cells.shape[1] > 1 and headers.key(grid.cells[0, 0]) in ("setting", "設定"):
            settings |= {normalise(key).replace(" ", "_"): value.strip() for key, value in grid.cells[1:, :2]}
        elif (found := criteria_in(grid)) is not None:
            criteria += found
        elif table := table_with(grid, "item"):
            items += filter(None, item_per_row(table, DEFAULTS))
    _check_settings(settings, _SETTINGS, path.name)
    return settings, items or list(dict.fromkeys(item for _, item, _, _ in criteria)), criteria
