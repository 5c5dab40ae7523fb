"""Cutting many answers into runs of a similar size in characters, which is what time and memory follow."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike


def chunks_of(lengths: ArrayLike, characters: int) -> list[slice]:
    """Runs of answers with these `lengths`, of about so many `characters` each. There is always at least one."""
    passed = (np.asarray(lengths, dtype=int) + 1).cumsum() // characters
    ends = [*(np.flatnonzero(np.diff(passed)) + 1).tolist(), len(passed)]
    return [slice(start, end) for start, end in pairwise([0, *ends])]
