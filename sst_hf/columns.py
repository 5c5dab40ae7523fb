"""Each table's columns, and the one rule for a user's column of the same name.

Inside the package a score is a `model_score`, a `human_score` (it came with the file) or a `person_score` (it was
decided here). A criterion earns `points`, and a training example has a `label`. `flagged` is the model's doubt.
Only tables that users see have a plain `score`, which is the one that counts, and `needs_review`.
"""

import re
from collections.abc import Collection, Iterable, Sequence

ANSWER = ["participant", "item", "response"]
PROVENANCE = ["source", "given_id", "unfinished", "seconds"]  # what the reader knows of an answer; never shown
SESSION_AND_GROUP = ["session", "group"]  # absent from a table that has none
RATERS = ["rater1", "rater2"]
RUBRIC = ["item", "criterion", "points"]
EXAMPLE = ["item", "response", "label", "origin"]
WRITTEN = ["item", "response", "label"]  # examples that a chat model wrote
REASONS = ["reason", "nearest_criterion"]
DECISION = ["person_score", "reviewer", "decided_at"]
TOTALS = ["total", "total_low", "total_high", "status", "answered", "empty", "missing", "flagged", "caution"]
NEW_SCORE = "new_score"  # where a person types in a study's workbook
TYPED_SCORES = [NEW_SCORE, "score", "person_score"]  # and where they may
ROW_KEY = "row_key"  # ties a workbook's row to its study, and to what the row showed when it was written
STUDY = ["scored_by", "disputed", "rater_scores", "exclusion_reason", "item_criteria", NEW_SCORE, ROW_KEY]

# What users call the model's columns, in a table that nobody has reviewed
UNREVIEWED_NAMES = {"model_score": "score", "flagged": "needs_review"}


def probabilities(scale: Sequence[int]) -> list[str]:
    """The columns with each score's probability, such as `p0`, `p1` and `p2`."""
    return [f"p{score}" for score in scale]


def model_results(scale: Sequence[int]) -> list[str]:
    """The columns that a model adds to a table of answers, in their order."""
    return ["model_score", "confidence", "flagged", *probabilities(scale), "expected_score", "note"]


_OURS = frozenset([*ANSWER, *RATERS, *REASONS, *DECISION, *TOTALS, *model_results([]), *UNREVIEWED_NAMES.values()]) | {
    *PROVENANCE,
    *SESSION_AND_GROUP,
    *STUDY,
    "human_score",
}


def is_ours(name: str) -> bool:
    """Whether any table of answers or totals has a column of this name."""
    return name in _OURS or bool(re.fullmatch(r"p-?\d+", name))


def kept(names: Iterable[str]) -> list[str]:
    """Those of a table's columns that were copied from the user's files."""
    return [name for name in names if not is_ours(name)]


def kept_name(name: str, taken: Collection[object] = ()) -> str:
    """The name under which a user's column is kept: its own, or with `input_` in front if that is ours or `taken`."""
    while is_ours(name) or name in taken:
        name = f"input_{name}"
    return name
