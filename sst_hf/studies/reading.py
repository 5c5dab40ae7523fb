"""Reading files of answers for a study, which remembers how its earlier files were read."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from datetime import date
from pathlib import Path
from typing import Any

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.scoring.model import Model
from sst_hf.scoring.reading import read_with
from sst_hf.studies.messages import say
from sst_hf.studies.study import Study
from sst_hf.studies.workbook.edits import export_sheets
from sst_hf.tables import Reading, ReadOptions

_ONCE_ONLY = ("session", "group", "trust_reading", "blanks", "keep")
_BY_COLUMN = ("session_column", "group_column", "score_column")  # a file can be read without these


def read_for(model: Model, files: Sequence[Path], options: ReadOptions) -> Reading:
    """Read answers. A study's own export is refused: its decisions would be lost, or pass for independent scores."""
    for export in filter(export_sheets, files):
        raise InputError(say("add.export", name=export.name))
    return read_with(model, files, options)


def remembered(before: Mapping[str, Any], used: ReadOptions) -> dict[str, Any]:
    """What a study keeps of the options by which it read files: the latest of each, and every kept column."""
    latest = {name: value for name, value in asdict(used).items() if value and name not in _ONCE_ONLY}
    if used.session or used.group:  # the sheet was that session's or group's, and the next may be another's
        latest.pop("sheet", None)
    return {**before, **latest, "keep": list(dict.fromkeys([*before.get("keep", []), *used.keep]))}


def read_more(study: Study, model: Model, files: Sequence[Path], given: ReadOptions) -> tuple[Reading, ReadOptions]:
    """Read files with the `given` options, and as many of the remembered ones as suit them. Returns those used too."""
    settings = study.settings
    given = replace(given, blanks=given.blanks or settings.blanks)
    overridden = {name for name, value in asdict(given).items() if value} | {"keep"}
    overridden |= {f"{name}_column" for name in ("session", "group") if getattr(given, name)}
    if all(file.suffix.lower() in (".csv", ".tsv", ".txt") for file in files):
        overridden.add("sheet")
    extras = [{name: value} for name, value in settings.reading.items() if name not in overridden]
    extras += [{"keep": name} for name in settings.reading.get("keep", []) if name not in given.keep]

    def with_extras(chosen: list[dict[str, Any]]) -> ReadOptions:
        keep = [*given.keep, *(extra["keep"] for extra in chosen if "keep" in extra)]
        values = {name: value for extra in chosen for name, value in extra.items()}
        return replace(replace(given, **values), keep=keep)

    if extras:
        with suppress(InputError):
            return read_for(model, files, with_extras(extras)), with_extras(extras)
    # These files are laid out otherwise. Find a reading, and then take each further option that they can bear.
    chosen = [extra for extra in extras if not any(name == "keep" or name in _BY_COLUMN for name in extra)]
    try:
        reading = read_for(model, files, with_extras(chosen))
    except InputError:
        if not chosen:
            raise
        chosen, reading = [], read_for(model, files, given)
    singly = [{"keep": name} for extra in extras if "," in extra.get("keep", "") for name in extra["keep"].split(",")]
    for extra in [extra for extra in extras + singly if extra not in chosen]:
        with suppress(InputError):
            reading = read_with(model, files, with_extras([*chosen, extra]))
            chosen.append(extra)
    return reading, with_extras(chosen)


def name_for(files: Sequence[Path], answers: pd.DataFrame) -> str:
    """A new study's name: its file's, unless that may be one person's name, which would outlast a withdrawal."""
    shared = len(files) == 1 and answers["participant"].nunique() > 1
    return files[0].stem if shared else f"study {date.today()}"
