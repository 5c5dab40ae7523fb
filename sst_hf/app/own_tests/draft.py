"""A test as the page's form holds it, and the way between that and the files that training reads."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import pandas as pd
import yaml

from sst_hf.errors import InputError
from sst_hf.tables import read_training_files
from sst_hf.training.chat.reply import HEADERS
from sst_hf.training.data import TrainingData
from sst_hf.wording import Message

WORDING = Path(__file__).with_name("wording.yaml")

ByScore = dict[str, list[str]]  # texts under their score, which JSON needs as text


def fault(key: str, **values: Any) -> InputError:
    """An error with the sentence `own.fault.<key>`."""
    return InputError(Message(WORDING, f"own.fault.{key}", values))


def _by_item_and_score(rows: pd.DataFrame) -> dict[str, ByScore]:
    found: dict[str, ByScore] = {}
    for item, text, score in rows.itertuples(index=False):
        found.setdefault(item, {}).setdefault(str(score), []).append(text)
    return found


def _tidy(by_score: ByScore) -> ByScore:
    kept = {score: [text.strip() for text in texts if text.strip()] for score, texts in by_score.items()}
    return {score: texts for score, texts in kept.items() if texts}


@dataclass
class DraftItem:
    id: str = ""  # empty if the words or the question name it
    words: list[str] = field(default_factory=list)
    question: str = ""
    criteria: ByScore = field(default_factory=dict)
    examples: ByScore = field(default_factory=dict)  # model-written

    @property
    def typed_words(self) -> list[str]:
        """The words that are not blank."""
        return [word.strip() for word in self.words if word.strip()]

    @property
    def is_named(self) -> bool:
        """Whether it has an ID, a word or a question."""
        return bool(self.id.strip() or self.typed_words or self.question.strip())

    @property
    def is_blank(self) -> bool:
        """Whether nothing at all was typed in it."""
        return not (self.is_named or _tidy(self.criteria) or _tidy(self.examples))


@dataclass
class Draft:
    name: str = ""
    language: str = ""  # empty: told from the text
    scale: list[int] = field(default_factory=lambda: [0, 1, 2])
    items: list[DraftItem] = field(default_factory=lambda: [DraftItem()])

    @classmethod
    def of(cls, test: TrainingData) -> Self:
        """The form's content for a test with its rubric and model-written examples."""
        criteria, examples = _by_item_and_score(test.rubric), _by_item_and_score(test.written)
        items = []
        for item in test.instrument.items:
            name = "" if item.id in ("-".join(item.words), item.question) else item.id
            texts = criteria.get(item.id, {}), examples.get(item.id, {})
            items.append(DraftItem(name, list(item.words), item.question, *texts))
        return cls(test.instrument.name, test.instrument.language, list(test.instrument.scale), items)

    @property
    def filled(self) -> list[DraftItem]:
        """The items in which anything was typed."""
        return [item for item in self.items if not item.is_blank]

    def _check(self) -> None:
        if not self.name.strip():
            raise fault("name")
        if len(self.scale) < 2:
            raise fault("scale")
        if not self.filled:
            raise fault("no_items")
        for number, item in enumerate(self.items, 1):
            if not item.is_blank and (not item.is_named or len(item.typed_words) == 1):
                raise fault("item", number=number)
            if off_scale := {*_tidy(item.criteria), *_tidy(item.examples)} - set(map(str, self.scale)):
                raise fault("off_scale", number=number, score=min(off_scale))

    def write(self, path: Path) -> TrainingData:
        """Write an instrument file, and return the test as read from it. That has no examples."""
        self._check()
        items = [
            {"id": item.id, "words": item.typed_words, "question": item.question, "criteria": _tidy(item.criteria)}
            for item in self.filled
        ]
        settings = {"format_version": 1, "name": self.name, "language": self.language, "scale": self.scale}
        stored = settings | {"items": [{key: value for key, value in item.items() if value} for item in items]}
        path.write_text(yaml.safe_dump(stored, allow_unicode=True, sort_keys=False), encoding="utf-8")
        return read_test(path)

    def examples(self, test: TrainingData) -> pd.DataFrame:
        """The examples as a table for `read_reply`. `test` is what `write` returned."""
        rows = [
            (item.id, score, text)
            for item, drafted in zip(test.instrument.items, self.filled, strict=True)
            for score, texts in _tidy(drafted.examples).items()
            for text in texts
        ]
        return pd.DataFrame(rows, columns=HEADERS)


def read_test(path: Path) -> TrainingData:
    """The items and the rubric in an instrument file, or in a rubric's CSV file."""
    rubric_file, instrument_file = (path, None) if path.suffix.lower() == ".csv" else (None, path)
    instrument, _, rubric, _ = read_training_files(None, rubric_file, instrument_file, None)
    if instrument.is_sst:
        raise fault("is_sst")
    return TrainingData(instrument, rubric=rubric)
