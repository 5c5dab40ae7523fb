"""A coarse record of the protocols that a model was trained on, so that they never pass for held-out ones.

The record is a salt, then a word for each protocol. A word has one hexadecimal digit for every two answers: four bits
of their salted hash. A sixteenth of all possible texts share each digit, so no answer can be read from it. It holds no
ID and no score. A protocol is recognised by most of its digits together, even after a few edits.
"""

import hashlib
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.instrument import Instrument

PUBLISHED = Path(__file__).parents[1] / "data" / "published_protocols.txt"  # the record of the SST's three cohorts
DIGITS = "0123456789abcdef-"  # the last stands where either answer is blank or absent
ABSENT = len(DIGITS) - 1
FEWEST_DIGITS = 5  # fewer would agree by chance
AGREEING_SHARE = 0.7
UNCHECKED_SHARE = 0.1  # of answers, that may lie in protocols too short to be recognised
CHUNK = 1000


def _digits(answers: pd.DataFrame, protocols: NDArray[np.intp], instrument: Instrument, salt: str) -> NDArray[np.intp]:
    """A row of digits for each protocol."""
    items = pd.Index(sorted(instrument.by_id))
    codes, responses = pd.factorize(answers["response"].fillna(""))
    keys = np.array(["".join(unicodedata.normalize("NFKC", text).lower().split()) for text in responses], dtype=object)
    texts = np.full((protocols.max(initial=-1) + 1, len(items)), "", dtype=object)
    texts[protocols, items.get_indexer(answers["item"])] = keys[codes]

    def digit(first: str, second: str) -> int:
        both = f"{salt} {first} {second}".encode(errors="replace")
        return hashlib.sha256(both).digest()[0] % ABSENT if first and second else ABSENT

    rows = [list(map(digit, row[::2], row[1::2])) for row in texts.tolist()]
    return np.array(rows, dtype=np.intp).reshape(len(texts), len(items) // 2)


def training_record(answers: pd.DataFrame, instrument: Instrument, salt: str) -> str | None:
    """The record of a model's training answers. None if their protocols are too short to be recognised."""
    answers = answers[answers["item"].isin(instrument.by_id)]
    if answers.empty:
        return salt
    sitting = answers.groupby(["participant", "item"], dropna=False).cumcount()
    protocols = answers.groupby([answers["participant"], sitting], dropna=False).ngroup().to_numpy()
    digits = _digits(answers, protocols, instrument, salt)
    checkable = (digits != ABSENT).sum(1) >= FEWEST_DIGITS
    if (~checkable[protocols]).mean() > UNCHECKED_SHARE:
        return None
    return " ".join([salt, *sorted("".join(DIGITS[digit] for digit in row) for row in digits[checkable].tolist())])


def _one_hot(digits: NDArray[np.intp]) -> NDArray[np.float32]:
    return np.asarray((digits[..., None] == np.arange(ABSENT)).reshape(len(digits), -1), dtype=np.float32)


def in_record(
    record: str, answers: pd.DataFrame, protocols: NDArray[np.intp], instrument: Instrument
) -> NDArray[np.bool_] | None:
    """Per answer, whether its protocol is in the record. `protocols` numbers them. None if they are too short."""
    salt, *words = record.split()
    if not words or answers.empty:
        return np.zeros(len(answers), dtype=bool)
    if (np.bincount(protocols)[protocols] < 2 * FEWEST_DIGITS).mean() > UNCHECKED_SHARE:
        return None
    digits = _digits(answers, protocols, instrument, salt)
    trained = np.array([[DIGITS.index(digit) for digit in word] for word in words])
    known, present = _one_hot(trained).T, (trained != ABSENT).T.astype(np.float32)
    found = []
    for chunk in np.array_split(digits, len(digits) // CHUNK + 1):
        agreeing, compared = _one_hot(chunk) @ known, (chunk != ABSENT).astype(np.float32) @ present
        found.append(((agreeing >= FEWEST_DIGITS) & (agreeing >= AGREEING_SHARE * compared - 1e-3)).any(1))
    return np.asarray(np.concatenate(found)[protocols])
