"""How the SST's totals fell in the published cohorts, as their authors scored them (Oka, Kusumi & Utsumi, 2024)."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

# Cohort: how many people had each total, on the 20 pairs of the final test
# fmt: off
COUNTS = {
    "pilot": {5: 1, 18: 1, 19: 1, 20: 1, 21: 1, 22: 3, 24: 3, 25: 3, 26: 5, 27: 3, 28: 7, 29: 11, 30: 11, 31: 11,
              32: 11, 33: 2, 34: 4, 35: 1},
    "study1": {17: 1, 19: 2, 20: 2, 21: 2, 22: 1, 23: 5, 24: 1, 25: 3, 26: 12, 27: 7, 28: 8, 29: 13, 30: 21, 31: 9,
               32: 5, 33: 3, 34: 4, 36: 1},
    "study2": {20: 1, 23: 1, 24: 5, 25: 3, 26: 4, 27: 7, 28: 8, 29: 8, 30: 12, 31: 14, 32: 10, 33: 3, 34: 2, 38: 1,
               39: 1},
}
# fmt: on
REFERENCE = ("pilot", "study1")  # Study 2 is a retest: 77 of its 80 people had taken Study 1

# Study 2's total minus Study 1's, for the people who took both
RETEST_PEOPLE, RETEST_GAIN, RETEST_GAIN_SD = 77, 1.26, 2.92


def cohort_totals(*cohorts: str) -> NDArray[np.int_]:
    return np.concatenate([np.repeat(list(COUNTS[cohort]), list(COUNTS[cohort].values())) for cohort in cohorts])


def percentile(total: int, among: ArrayLike | None = None) -> int:
    """The percentile rank `among` some totals, by default the reference cohorts'. Equal totals count half."""
    reference = cohort_totals(*REFERENCE) if among is None else np.asarray(among)
    return round(100 * float((reference < total).mean() + (reference <= total).mean()) / 2)
