"""Instrument files: a test's items, scale, language and criteria, in YAML or Excel."""

import re
from collections import Counter
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

import msgspec
import pandas as pd

from sst_hf.errors import OutputError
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
from sst_hf.tables.messages import fault, say, shown
from sst_hf.tables.options import DEFAULTS
from sst_hf.tables.writing import write_tables
from sst_hf.text import normalise

FORMAT_VERSION = "1"
YAML = (".yaml", ".yml")
_TEMPLATES = {"en": "instrument.yaml", "ja": "instrument_ja.yaml"}


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    """An item as it is written. An empty value arrives as an empty text."""

    id: str = ""
    words: list[str] | str = ""
    question: str = ""
    criteria: dict[str, list[str] | str] | Literal[""] = ""


class _Settings(msgspec.Struct, forbid_unknown_fields=True):
    format_version: str = ""
    name: str = ""
    language: str = ""
    scale: list[str] | str = ""
    items: list[_Entry | str] | Literal[""] = ""


def read_instrument(path: Path) -> tuple[Instrument, list[Criterion]]:
    """The file's instrument and criteria. A language or a scale that it does not state is left empty."""
    if path.suffix.lower() not in (*YAML, *WORKBOOKS):
        raise fault("test.suffix", source=path.name)
    settings, items, criteria = (_from_yaml if path.suffix.lower() in YAML else _from_workbook)(path)
    if not items:
        raise fault("test.no_items", source=path.name)
    check_limit(path.name, len(items), MAX_ITEMS, "items")
    if twice := [name for name, count in Counter(fold(item.id) for item in items).items() if count > 1]:
        raise fault("test.item_twice", source=path.name, item=shown(twice[0]))
    scale = _scale(", ".join(_listed(settings.scale)), path)
    return Instrument(settings.name.strip() or path.stem, tuple(items), scale, settings.language.strip()), criteria


def read_rubric(path: str | Path, instrument: Instrument) -> pd.DataFrame:
    """The criteria in a rubric's table or an instrument file, as `item`, `criterion` and `points`."""
    path = Path(path)
    return rubric_table(read_instrument(path)[1] if path.suffix.lower() in YAML else read_criteria(path), instrument)


def write_template(path: Path, language: str = "en") -> None:
    """A small example to edit, as YAML or as a workbook, in "en" or "ja"."""
    if path.suffix.lower() not in (*YAML, ".xlsx"):
        raise OutputError(say("test.template_suffix", path=path))
    if path.exists():
        raise OutputError(say("test.exists", path=path))
    template = Path(str(files("sst_hf") / "data" / _TEMPLATES[language]))
    if path.suffix.lower() in YAML:
        with replacing_file(path) as draft:
            draft.write_bytes(template.read_bytes())
        return
    test, criteria = read_instrument(template)
    values = [FORMAT_VERSION, test.name, test.language, ", ".join(map(str, test.scale))]
    items = [(item.id, *(item.words or ("", "")), item.question) for item in test.items]
    sheets = {
        "settings": pd.DataFrame({"setting": _Settings.__struct_fields__[:4], "value": values}),
        "items": pd.DataFrame(items, columns=["item", "word1", "word2", "question"]),
        "criteria": rubric_table(criteria, test),
    }
    write_tables(path, sheets)


def _checked(written: Any, path: Path) -> _Settings:
    version = written.get("format_version") if isinstance(written, dict) else None
    if version and version != FORMAT_VERSION:
        raise fault("test.version", source=path.name, version=shown(str(version)), known=FORMAT_VERSION)
    try:
        return msgspec.convert(written, _Settings)
    except msgspec.ValidationError as error:
        raise fault("test.invalid", source=path.name, error=error) from error


def _listed(value: list[str] | str) -> list[str]:
    return list(filter(None, map(str.strip, [value] if isinstance(value, str) else value)))


def _scale(written: str, path: Path) -> tuple[int, ...]:
    """A scale written as `0, 1, 2` or as `0-2`."""
    if not (text := normalise(written).strip("[]")):
        return ()
    if ends := re.fullmatch(r"(-?\d{1,6}) ?(?:[-–~〜]|to|\.\.) ?(-?\d{1,6})", text):
        points: list[int | None] = list(range(int(ends[1]), int(ends[2]) + 1))
    else:
        points = list(map(parse_score, re.split("[,、; ]+", text)))
    scale = tuple(sorted({point for point in points if point is not None}))
    if len(scale) < len(points) or not 2 <= len(scale) <= MAX_SCALE_POINTS:
        raise fault("test.scale", source=path.name, scale=shown(text), most=MAX_SCALE_POINTS)
    return scale


def _load_yaml(path: Path) -> Any:
    import yaml

    class Loader(yaml.BaseLoader):  # keeps `no` and `007` as text, and builds no objects
        def construct_mapping(self, node: Any, deep: bool = False) -> Any:
            mapping = super().construct_mapping(node, deep)
            if len(mapping) < len(node.value):
                raise fault("test.key_twice", source=path.name, line=node.start_mark.line + 1)
            return mapping

    check_limit(path.name, len(data := read_bytes(path)), MAX_YAML_BYTES, "bytes")
    try:
        return yaml.load(open_text(path, data).read(), Loader)
    except (yaml.YAMLError, RecursionError) as error:
        raise fault("not_valid", source=path.name, format="YAML", error=" ".join(str(error).split())) from error


def _from_yaml(path: Path) -> tuple[_Settings, list[Item], list[Criterion]]:
    settings, items, criteria = _checked(_load_yaml(path), path), [], []
    for number, written in enumerate(settings.items, 1):
        where = say("where.item", source=path.name, number=number)
        entry = _Entry(written) if isinstance(written, str) else written
        items.append(new_item(entry.id, _listed(entry.words), entry.question))
        if not items[-1].id:
            raise fault("test.nameless", where=where)
        for score, texts in (entry.criteria or {}).items():
            criteria += [criterion(where, items[-1], text, score) for text in _listed(texts)]
            check_limit(path.name, len(criteria), MAX_CRITERIA, "criteria")
    return settings, items, criteria


def _from_workbook(path: Path) -> tuple[_Settings, list[Item], list[Criterion]]:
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
    return _checked(settings, path), items or list(dict.fromkeys(one.item for one in criteria)), criteria
