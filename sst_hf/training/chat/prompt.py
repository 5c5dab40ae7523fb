"""The prompt that asks a chat model for example answers. It holds the items and the rubric, and nobody's answer."""

from pathlib import Path

import pandas as pd

from sst_hf.instrument import Instrument, Item
from sst_hf.wording import LANGUAGES, Wording

WORDING = Path(__file__).with_name("wording.yaml")
ANSWERS_PER_PAIR = 200
ANSWERS_PER_QUESTION = 50
LONGEST_LABEL = 40


def labels(instrument: Instrument) -> dict[str, str]:
    """Each item's ID, with its name in the prompt and the reply: that ID, or `#3` for a third item with a long one."""

    def is_plain(name: str) -> bool:
        return len(name) <= LONGEST_LABEL and not set(name) & set("|｜[]\t\n")

    return {name: name if is_plain(name) else f"#{number}" for number, name in enumerate(instrument.by_id, 1)}


def _describe(item: Item, label: str, criteria: pd.DataFrame, say: Wording) -> str:
    lines = [f"[{label}]"]
    if item.words:
        lines.append(say("prompt.pair", first=item.words[0], second=item.words[1]))
    if item.question or not item.words:
        lines.append(say("prompt.question", question=item.question or item.id))
    for points, texts in reversed(list(criteria.groupby("points")["criterion"])):
        lines.append(say("prompt.criteria", score=points, criteria=" / ".join(texts.drop_duplicates())))
    return "\n".join(lines)


def write_prompt(instrument: Instrument, rubric: pd.DataFrame) -> str:
    """The text to paste into a chat model: in Japanese for a Japanese test, and otherwise in English."""
    say = Wording(instrument.language if instrument.language in LANGUAGES else "en", (WORDING,))
    requests = []
    if any(item.words for item in instrument.items):
        requests.append(say("prompt.pairs", count=ANSWERS_PER_PAIR))
    if not all(item.words for item in instrument.items):
        requests.append(say("prompt.questions", count=ANSWERS_PER_QUESTION))
    items = [
        _describe(instrument.by_id[name], label, rubric[rubric["item"] == name], say)
        for name, label in labels(instrument).items()
    ]
    return say(
        "prompt",
        scale=", ".join(map(str, instrument.scale)),
        language=say("prompt.language", code=instrument.language),
        requests="\n".join(requests),
        items="\n" + "\n\n".join(items),
    )
