"""The files that a model learns from, and the instrument that they imply."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from pathlib import Path

import pandas as pd

from sst_hf import columns
from sst_hf.instrument import SST, Instrument, Item
from sst_hf.tables.answers.items import ItemFinder
from sst_hf.tables.answers.judging import Job, Judge
from sst_hf.tables.answers.reading import read_files
from sst_hf.tables.answers.scores import infer_scale
from sst_hf.tables.answers.sources import Paths, open_files
from sst_hf.tables.instruments.instrument_file import read_instrument
from sst_hf.tables.instruments.naming import distinct_items, items_in_answers
from sst_hf.tables.instruments.rubrics import read_criteria, rubric_table
from sst_hf.tables.limits import MAX_SCALE_POINTS
from sst_hf.tables.messages import counted, fault, say, shown
from sst_hf.tables.options import DEFAULTS, ReadOptions
from sst_hf.text import normalise

_NAME = "this test"
# Language: its script's letters, and the share of all letters at which a text counts as written in it
_SCRIPTS = {"ja": ("[ぁ-ヿｦ-ﾟ]", 0.05), "ko": ("[가-힣]", 0.3), "zh": ("[一-鿿]", 0.3), "en": ("[A-Za-z]", 0.99)}
_UNDETERMINED = "und"


def read_training_files(
    data_paths: Paths | None,
    rubric_path: str | Path | None,
    instrument_path: str | Path | None,
    language: str | None,
    options: ReadOptions = DEFAULTS,
    judge_for: Callable[[Instrument], Judge | None] = lambda _: None,
) -> tuple[Instrument, pd.DataFrame, pd.DataFrame, str]:
    """The instrument, the scored answers, the rubric and a summary. Any file may be absent, and its table empty.

    What an instrument file does not state comes from the others: the items, the scale, and the language.
    """
    language = language and _language_code(language)
    stated, criteria = read_instrument(Path(instrument_path)) if instrument_path else (None, [])
    language = language or (stated and stated.language and _language_code(stated.language)) or None
    criteria += read_criteria(Path(rubric_path)) if rubric_path else []
    files = list(open_files(data_paths, options, language or "")) if data_paths else []
    if stated is None:
        answered = [item for file in files for grid in file.grids for item in items_in_answers(grid, options)]
        stated = Instrument(_NAME, _items([one.item for one in criteria], answered, options), (), "")
    instrument = _with_retired(stated)
    known = {0, *(one.points for one in criteria)} if criteria else set()

    def scale_of(scores: pd.Series) -> tuple[int, ...]:
        return instrument.scale or _checked(_sst_scale(infer_scale(scores, known), instrument.items))

    if files:
        reading = read_files(files, Job(ItemFinder(instrument), options, True, judge_for(instrument)), scale_of)
        instrument, lines = reading.instrument, [reading.summary]
        answers = reading.answers.drop(columns=columns.PROVENANCE)
    else:
        instrument, lines = replace(instrument, scale=scale_of(pd.Series(dtype="Int64"))), []
        answers = pd.DataFrame(columns=[*columns.ANSWER, "human_score"]).astype({"human_score": int})
    rubric = rubric_table(criteria, instrument)

    texts = [*answers["response"][:5000], *rubric["criterion"][:5000], *(item.question for item in instrument.items)]
    instrument = replace(instrument, language=language or _language_of(texts, instrument.items))
    if instrument.is_sst:
        instrument = SST if instrument.language == SST.language else replace(SST, language=instrument.language)
    lines.append(_describe(instrument, len(rubric), len(criteria) - len(rubric)))
    return instrument, answers, rubric, "\n".join(lines)


def _items(in_rubric: list[Item], answered: list[Item], options: ReadOptions) -> tuple[Item, ...]:
    """The rubric's items, and any further ones that were answered."""
    rubric = Instrument(_NAME, tuple(distinct_items(in_rubric)), (), "")
    known = {item: rubric.match(item.id) for item in set(answered)}
    if options.item_order or (in_rubric and not any(known.values())):
        answered = []  # they are numbers that stand for items, or else a fault that reading will name
    return tuple(distinct_items([*in_rubric, *(known[item] or item for item in answered)])) or SST.items


def _with_retired(instrument: Instrument) -> Instrument:
    """Beside all 20 pairs of the SST and nothing else, the four that it dropped are retired."""
    allowed = {*SST.items, *(SST.retired if instrument.name == _NAME else ())}  # a file that lists them means them
    if set(SST.items) <= set(instrument.items) <= allowed:
        return replace(instrument, items=SST.items, retired=SST.retired)
    return instrument


def _sst_scale(scale: tuple[int, ...], items: Iterable[Item]) -> tuple[int, ...]:
    """The SST's pairs keep its whole scale, though a small file may not use every score."""
    return SST.scale if set(scale) <= set(SST.scale) and set(items) <= {*SST.items, *SST.retired} else scale


def _checked(scale: tuple[int, ...]) -> tuple[int, ...]:
    if not 2 <= len(scale) <= MAX_SCALE_POINTS:
        raise fault("test.scores_used", number=len(scale), most=MAX_SCALE_POINTS)
    return scale


def _language_code(language: str) -> str:
    found = re.fullmatch(r"([a-z]{2,3})([-_][a-z0-9]+)*", normalise(language))
    if not found or found[1] == "jp":
        raise fault("test.language", language=shown(language))
    return {"jpn": "ja", "eng": "en"}.get(found[1], found[1])


def _language_of(texts: list[str], items: Iterable[Item]) -> str:
    if set(items) <= {*SST.items, *SST.retired}:
        return SST.language
    letters = re.sub(r"[\W\d_]", "", "".join([*texts, *(word for item in items for word in item.words)]))
    shares = (
        (code, len(re.findall(script, letters)) >= least * len(letters)) for code, (script, least) in _SCRIPTS.items()
    )
    return next((code for code, enough in shares if enough and letters), _UNDETERMINED)


def _describe(instrument: Instrument, criteria: int, retired: int) -> str:
    name = "" if instrument.name == _NAME else f"{instrument.name}, "
    about = {"items": counted(len(instrument.items), "item"), "scale": ", ".join(map(str, instrument.scale))}
    line = say("test.described", name=name, language=instrument.language, criteria=criteria, **about)
    return f"{line} {say('test.retired', number=retired)}" if retired else str(line)
