"""What the rubric match knows of a language's words. The lists are in `rubric_words.yaml`."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from sst_hf.text.language import PAIR_MARKS, language_for
from sst_hf.text.words import find_words


@dataclass(frozen=True)
class RubricWords:
    """All words are lemmas."""

    slight: frozenset[str]  # they say little of a criterion
    numbers: dict[str, frozenset[str]]  # each spelling of a number, with all of them
    synonyms: dict[str, frozenset[str]]


@cache
def rubric_words(code: str) -> RubricWords:
    """The lists of the language with this code. They are empty for one that has none."""
    listed = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes()).get(code, {})

    def lemmas(texts: list[str]) -> frozenset[str]:
        words = find_words(texts, language_for(code))
        return frozenset(words.tokens[token].lemma for token in words.token)

    def groups(name: str) -> dict[str, frozenset[str]]:
        found: dict[str, frozenset[str]] = {}
        for written in listed.get(name, "").split():
            group = lemmas(written.split("="))
            found |= {lemma: group.union(found.get(lemma, ())) for lemma in group}
        return found

    return RubricWords(
        lemmas(listed.get("slight", "").split()).union(PAIR_MARKS), groups("numbers"), groups("synonyms")
    )
