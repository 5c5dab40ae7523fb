"""Many answers as flat arrays of the words that carry their meaning."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from sst_hf.text.language import Language, Role, Token


@dataclass(frozen=True)
class Words:
    tokens: list[Token]  # the distinct ones
    token: NDArray[np.intp]  # per word: its index in `tokens`
    answer: NDArray[np.intp]  # per word, ascending
    negated: NDArray[np.bool_]  # per word: whether its clause is denied
    sequence: NDArray[np.intp]  # all tokens in order, with grammar and each answer's end, as indices in `tokens`


def find_words(prepared: Sequence[str], language: Language) -> Words:
    """The words of texts that `language.prepare` made, without their grammar and politeness."""
    numbers: dict[str, int] = defaultdict(count().__next__)  # a new token gets the next number
    token = np.fromiter(map(numbers.__getitem__, language.split(prepared)), dtype=np.intp)
    tokens = [language.describe(token) for token in numbers]
    role = np.array([token.role for token in tokens], dtype=np.int8)[token]
    is_word = role == Role.WORD.value
    answer = (role == Role.END.value).cumsum()
    wordless = np.bincount(answer, is_word) == 0
    if wordless[:-1].any():  # then its grammar is all that an answer says, as in "no"
        is_word |= wordless[answer] & ((role == Role.WRAPPING.value) | (role == Role.NEGATION.value))
        role[is_word] = Role.WORD
    clause = (role >= Role.BREAK.value).cumsum()[is_word]
    word_answer = answer[is_word]

    # A negation belongs to the clause of the word next to it in the same answer. Two cancel out.
    negations = (role == Role.NEGATION.value).nonzero()[0]
    negated = np.zeros(len(clause), dtype=bool)
    if len(negations) and len(clause):
        neighbour = is_word.cumsum()[negations] - (not language.words.negation_comes_first)
        neighbour = neighbour[np.append(word_answer, -1)[neighbour] == answer[negations]]
        negated = np.bincount(clause[neighbour], minlength=clause[-1] + 1)[clause] % 2 == 1
    return Words(tokens, token[is_word], word_answer, negated, token)
