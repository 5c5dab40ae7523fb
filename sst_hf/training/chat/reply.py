"""Reading a chat model's reply as people paste it: in parts, cut off, as a table, and with talk around it."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from sst_hf import columns
from sst_hf.errors import InputError
from sst_hf.instrument import Instrument, fold
from sst_hf.tables import read_sheets
from sst_hf.tables.answers.scores import parse_score
from sst_hf.tables.formats.loading import WORKBOOKS, read_bytes
from sst_hf.tables.formats.text import open_text
from sst_hf.text import MAX_ANSWER_LENGTH, normalise
from sst_hf.training.chat.prompt import WORDING, labels, write_prompt
from sst_hf.wording import Message

MAX_CHARACTERS = 2_000_000
SHORTEST_BEGINNING = 10  # characters of a question that may stand for all of it
HEADERS = ["item", "score", "model_written_example"]  # of the table in which people look the examples over

_FIELD_BREAK = re.compile(r"\\?[|｜│]|\t|<br ?/?>| / ")
_LIST_MARK = re.compile(r"^(?:[-*•>]\s|・|\d{1,4}[.)．]\s|#+\s)\s*")
_DECORATION = " \u3000*_`[]［］【】"
_QUOTED = re.compile(r'"([^"]*)"|“([^”]*)”|「([^「」]*)」')
_SCORE_FIRST = re.compile(r"(?i)^\W*((?:score|得点)?\s*\d+\s*(?:点|points?)?)[*\s]*[:：]")
_END = re.compile(r"\W*end\W*")
_GO_ON = re.compile(r"\W*(?:continue|go on|続けて|続き)\W*")


@dataclass(frozen=True)
class Reply:
    """The examples in a reply, and what became of the rest of it."""

    examples: pd.DataFrame  # `columns.WRITTEN`
    missing: list[str]  # the items without any example
    unread: list[str]  # lines that look like examples, but have no item of the test or no score of its scale
    contradicted: list[str]  # answers that were given two scores, and left out
    cut_off: int  # answers that may be unfinished, and were left out

    def say(self, language: str) -> str:
        """A summary in "ja", "en" or "cli"."""
        counts = {"count": len(self.examples), "items": self.examples["item"].nunique()}
        parts = [Message(WORDING, "reply.read", counts)]
        if self.missing:
            parts.append(Message(WORDING, "reply.missing", {"count": len(self.missing), "first": self.missing[0]}))
        if self.unread:
            parts.append(Message(WORDING, "reply.unread", {"count": len(self.unread), "first": self.unread[0][:60]}))
        for key, count in (("reply.contradicted", len(self.contradicted)), ("reply.cut_off", self.cut_off)):
            if count:
                parts.append(Message(WORDING, key, {"count": count}))
        return "\n".join(part.say(language) for part in parts)


def _score(field: str) -> int | None:
    return parse_score(re.sub("^(?:score|得点) ?:? ?", "", normalise(field.strip(_DECORATION))))


def _answer(field: str) -> str:
    text = field.strip(" \u3000*`")
    quoted = _QUOTED.fullmatch(text)
    return quoted[quoted.lastindex or 0] if quoted else text


class _Reader:
    """Takes a reply line by line. An item or a score in a heading holds for the lines below it."""

    def __init__(self, instrument: Instrument) -> None:
        self.instrument = instrument
        self.by_label = {fold(label.strip(_DECORATION)): item for item, label in labels(instrument).items()}
        self.questions = {item.id: fold(item.question or item.id) for item in instrument.items}
        self.rows: list[tuple[str, str, int]] = []
        self.unread: list[str] = []
        self.cut_off = 0
        self.item: str | None = None
        self.listed_score: int | None = None  # of the bullet points that follow
        self.is_open = False  # whether the last answer may have been cut short

    def item_named(self, field: str) -> str | None:
        name = field.strip(_DECORATION)
        known = self.instrument.match(name)
        return self.by_label.get(fold(name)) or (known.id if known and known.id in self.instrument.by_id else None)

    def item_begun(self, field: str) -> str | None:
        """The one item whose question begins so. Chat models shorten long ones."""
        begun = fold(field.strip(_DECORATION).rstrip(".…"))
        fitting = [item for item, question in self.questions.items() if question.startswith(begun)]
        return fitting[0] if len(fitting) == 1 and len(begun) >= SHORTEST_BEGINNING else None

    def add(self, line: str, item: str | None, score: int | None, fields: Iterable[str]) -> None:
        self.item, self.is_open = item, False
        if item is None or score is None or score not in self.instrument.scale:
            self.unread.append(line)
            return
        answers = [_answer(field) for field in fields]
        self.rows += [(item, text, score) for text in answers if 0 < len(text) <= MAX_ANSWER_LENGTH]
        self.is_open = bool(answers) and 0 < len(answers[-1]) <= MAX_ANSWER_LENGTH

    def break_off(self) -> None:
        """The chat model ran out of room here."""
        if self.is_open:
            self.rows.pop()
            self.cut_off += 1
        self.is_open = False

    def read_heading(self, text: str) -> None:
        if (item := self.item_named(text.rstrip(":：")) or self.item_begun(text.rstrip(":："))) is not None:
            self.item, self.listed_score = item, None
        elif (score := _score(text.rstrip(":：*"))) is not None:
            self.listed_score = score
        else:
            bracketed = [self.item_named(name) for name in re.findall(r"[\[【]([^\[\]【】]+)[\]】]", text)]
            named = [*filter(None, bracketed), *(found.id for found in self.instrument.find(text))]
            self.item = named[0] if len(set(named)) == 1 and named[0] in self.instrument.by_id else None
            self.listed_score = None

    def read_fields(self, line: str, fields: list[str]) -> None:
        named = self.item_named(fields[0]) or self.item_begun(fields[0])
        first, second = _score(fields[0]), _score(fields[1])
        if second is not None and len(fields) > 2 and (named or first is None):
            self.add(line, named if fields[0].strip() else self.item, second, fields[2:])
        elif first is not None and self.item:
            self.add(line, self.item, first, fields[1:])
        elif named and len(fields) > 2 and (last := _score(fields[2])) is not None:  # item, answer, score
            self.add(line, named, last, [fields[1], ""])
        elif named or first is not None or second is not None or len(fields) > 4:
            self.add(line, named, None, [])

    def read(self, line: str) -> None:
        text = _LIST_MARK.sub("", line.strip(" \u3000"))
        if _END.fullmatch(normalise(text)):
            self.is_open = False
        elif _GO_ON.fullmatch(normalise(text)):
            self.break_off()
        elif text.strip(" `~-=") and not text.startswith("```"):
            fields = _FIELD_BREAK.split(_SCORE_FIRST.sub(r"\1|", text).removeprefix("|").removeprefix("｜"))
            if len(fields) > 1 and any(field.strip(_DECORATION) for field in fields[1:]):
                self.read_fields(line.strip(), fields)
            elif self.listed_score is not None and re.match(r"\s*(?:[-*•]\s|・|\d+[.)]\s)", line):
                self.add(line.strip(), self.item, self.listed_score, [text])
            else:
                self.read_heading(fields[0])

    def reply(self) -> Reply:
        rows = pd.DataFrame(self.rows, columns=columns.WRITTEN).astype({"item": "str", "response": "str", "label": int})
        rows = rows.assign(key=[normalise(text) for text in rows["response"]]).drop_duplicates(["item", "key", "label"])
        twice = rows.duplicated(["item", "key"], keep=False)
        examples = rows.loc[~twice, columns.WRITTEN].reset_index(drop=True)
        if examples.empty:
            raise InputError(Message(WORDING, "reply.empty", {"label": next(iter(labels(self.instrument).values()))}))
        covered = set(examples["item"])
        missing = [item for item in self.instrument.by_id if item not in covered]
        contradicted = rows[twice].drop_duplicates(["item", "key"])["response"].tolist()
        return Reply(examples, missing, self.unread, contradicted, self.cut_off)


def read_reply(parts: Sequence[str | pd.DataFrame], instrument: Instrument, rubric: pd.DataFrame) -> Reply:
    """The examples in some pasted texts, and in tables with the columns `HEADERS`. The prompt may be in the texts."""
    reader = _Reader(instrument)
    prompt = {normalise(line) for line in write_prompt(instrument, rubric).splitlines() if not line.startswith("[")}
    for part in parts:
        if isinstance(part, str):
            if len(part) > MAX_CHARACTERS:
                raise InputError(Message(WORDING, "reply.too_long", {"limit": MAX_CHARACTERS}))
            for line in part.splitlines():
                if normalise(line) not in prompt:
                    reader.read(line)
            reader.break_off()
            continue
        for item, score, text in part[HEADERS].itertuples(index=False):
            if text.strip():
                reader.add(f"{item} | {score} | {text}", reader.item_named(item), _score(score), [text, ""])
    return reader.reply()


def as_table(examples: pd.DataFrame) -> pd.DataFrame:
    """Examples under `HEADERS`, for people to look over. `read_reply` takes the table back."""
    return examples[["item", "label", "response"]].set_axis(HEADERS, axis=1)


def open_replies(paths: Iterable[Path]) -> list[str | pd.DataFrame]:
    """The `parts` for `read_reply` in text files, and in saved tables of examples."""
    parts: list[str | pd.DataFrame] = []
    for path in paths:
        if path.suffix.lower() not in (".csv", *WORKBOOKS):
            parts.append(open_text(path, read_bytes(path)).read())
        elif tables := [table for table in read_sheets(path).values() if set(HEADERS) <= set(table.columns)]:
            parts += tables
        else:
            raise InputError(Message(WORDING, "reply.no_table", {"name": path.name, "headers": ", ".join(HEADERS)}))
    return parts
