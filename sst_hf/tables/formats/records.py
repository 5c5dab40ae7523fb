"""JSON and JSON Lines as a grid: one row per record, with nested objects left as JSON text."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from sst_hf.tables.formats.grid import Grid, cell_text, make_grid
from sst_hf.tables.limits import MAX_CELLS, MAX_JSON_DEPTH, check_limit
from sst_hf.tables.messages import fault

_DECODER = json.JSONDecoder(parse_int=str, parse_constant=lambda _: None)
_SPACE = re.compile(r"\s*")
_SURROGATE = re.compile("[\ud800-\udfff]")


def json_text(value: Any) -> str:
    """A JSON value as a cell. Half of an emoji, which JSON can spell but no file can hold, becomes U+FFFD."""
    return _SURROGATE.sub("\ufffd", cell_text(value))


def json_fields(cell: str) -> list[tuple[str, str]]:
    """The name and text of each plain value in a cell that spells a JSON object or array. Empty for other cells."""
    try:
        if cell.startswith("{'"):  # pandas saved it again, in Python's notation
            return list(_leaves("", ast.literal_eval(cell)))
        return list(_leaves("", _DECODER.decode(cell))) if cell.startswith(("{", "[")) else []
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return []


def _leaves(name: str, value: Any) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict) and value.keys() == {"name", "value"}:  # a form's field
        yield json_text(value["name"]), json_text(value["value"])
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value, 1):
            yield from _leaves(f"{name} {json_text(key)}".strip(), inner)
    else:
        yield name, json_text(value)


def json_grid(path: Path, text: str) -> Grid:
    """The records in a JSON text."""
    try:
        return records_grid(path, chain.from_iterable(map(_table, _documents(text))))
    except RecursionError:
        raise fault("too_deep", source=path.name, limit=MAX_JSON_DEPTH) from None
    except ValueError as error:
        raise fault("not_valid", source=path.name, format="JSON", error=error) from error


def records_grid(path: Path, records: Iterable[dict[str, Any]]) -> Grid:
    """One row for each record, under a header of the fields' names."""
    columns: dict[str, None] = {}
    rows: list[list[str]] = []
    for record in records:
        columns.update(dict.fromkeys(record))
        check_limit(path.name, len(rows) * len(columns), MAX_CELLS, "cells")
        rows.append([json_text(record.get(column)) for column in columns])
    return make_grid(path, chain([list(map(json_text, columns))], rows), first_row=0)


def _documents(text: str) -> Iterator[Any]:
    """One document, or one after another as in JSON Lines."""
    position = 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        document, position = _DECODER.raw_decode(text, space.end())
        level = [document]
        for _ in range(MAX_JSON_DEPTH + 1):
            if not (level := [value for value in level if isinstance(value, dict | list)]):
                break
            level = [value for nest in level for value in (nest.values() if isinstance(nest, dict) else nest)]
        else:
            raise RecursionError
        yield document


def _table(document: Any) -> Iterator[dict[str, Any]]:
    """A document's records, also where it is stored column by column, split as by pandas, or keyed by participant."""
    values = list(document.values()) if isinstance(document, dict) else []
    if values and all(isinstance(value, list) and not _holds_records(value) for value in values):
        if {"columns", "data"} <= document.keys() and all(isinstance(row, list) for row in document["data"]):
            return (dict(zip(map(json_text, document["columns"]), row, strict=False)) for row in document["data"])
        if len(set(map(len, values))) == 1:
            return (dict(zip(document, row, strict=True)) for row in zip(*values, strict=True))
    if values and all(isinstance(value, dict) for value in values) and "".join(values[0]).isdigit():
        return ({name: column.get(index) for name, column in document.items()} for index in values[0])
    by_id = values and all(map(_holds_records, values)) and all(re.search(r"\d", key) for key in document)
    if by_id or (values and all(isinstance(value, dict) for value in values)):
        return chain.from_iterable(_records(value, {"id": key}) for key, value in document.items())
    return _records(document, {})


def _holds_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and (isinstance(value[0], dict) or _holds_records(value[0]))


def _records(value: Any, outer: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Records at any depth. Each inherits the plain fields around it, such as the participant's ID."""
    if isinstance(value, list):
        for element in value:
            yield from _records(element, outer)
    elif isinstance(value, dict) and len(value) == 1 and isinstance(next(iter(value.values())), dict):
        yield from _records(next(iter(value.values())), outer)  # LimeSurvey wraps each record in its ID
    elif isinstance(value, dict):
        is_trial = "trial_type" in value or "sender" in value
        nested = [] if is_trial else [key for key, field in value.items() if _holds_records(field)]
        if not nested:
            yield outer | value
        for key in nested:
            yield from _records(value[key], outer | {name: value[name] for name in value if name not in nested})
