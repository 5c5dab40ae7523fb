"""The three cohorts and the rubric as clean tables. Worker IDs do not leave this module."""

import pandas as pd
from python_calamine import CalamineError

from sst_hf.corpus import source
from sst_hf.errors import InputError
from sst_hf.instrument import SST

# Cohort: its columns for participant, score, rater1 and rater2
_COLUMNS = {
    "pilot": ("id", "FinalRating", "Classification_oka", "Classification_ksm"),
    "study1": ("ID", "FinalRating", "point_oka", "point_ksm"),
    "study2": ("ID", "FR", "point_oka", "point_ksm"),
}
COHORTS = tuple(_COLUMNS)


def _read(name: str, columns: dict[str, str]) -> pd.DataFrame:
    path = source.fetch(name)
    try:
        sheet = pd.read_excel(path, engine="calamine", dtype=str, keep_default_na=False, usecols=list(columns))
    except (CalamineError, ValueError) as error:
        raise InputError(f"{path} is not the authors' {name} workbook: {error}") from error
    return sheet.rename(columns=columns)[list(columns.values())]


def _with_item_ids(table: pd.DataFrame) -> pd.DataFrame:
    """Spell the pairs as the instrument does, and drop the rows that have none, such as instructions."""
    ids = {typed: item.id for typed in table["item"].unique() if (item := SST.match(typed))}
    return table.assign(item=table["item"].map(ids)).dropna(subset="item")


def _read_cohort(cohort: str) -> pd.DataFrame:
    columns = dict(zip(_COLUMNS[cohort], ("participant", "human_score", "rater1", "rater2"), strict=True))
    table = _with_item_ids(_read(cohort, columns | {"word_pair": "item", "answer": "response"}))
    for column in ("human_score", "rater1", "rater2"):
        table[column] = pd.to_numeric(table[column], errors="coerce").astype("Int64")
    on_scale = table["human_score"].isin(SST.scale)  # Study 1 has a stray 9
    table["human_score"] = table["human_score"].where(on_scale, table["rater1"]).astype(int)
    return table.assign(cohort=cohort)


def load_answers(*, retired: bool = False, demographics: bool = False) -> pd.DataFrame:
    """All scored answers: `cohort`, `participant`, `item`, `response`, `human_score`, `rater1` and `rater2` (often NA).

    `retired` adds the pilot's rows on the four dropped pairs. `demographics` adds Study 1's `gender` and `age`.
    """
    table = pd.concat(map(_read_cohort, COHORTS), ignore_index=True)
    table = table[["cohort", "participant", "item", "response", "human_score", "rater1", "rater2"]]
    if demographics:
        people = _read("demographics", {"ID": "participant", "Sex": "gender", "Age": "age"})
        people = people.assign(cohort="study1", age=pd.to_numeric(people["age"]))
        people["gender"] = people["gender"].map({"1": "male", "2": "female"})  # the paper counts 52 men, as code 1 does
        table = table.merge(people, how="left", on=["cohort", "participant"])
    table["participant"] = [f"P{number + 1:03}" for number in table["participant"].factorize()[0]]
    return table if retired else table[table["item"].isin(SST.by_id)].reset_index(drop=True)


def load_rubric() -> pd.DataFrame:
    """The 413 criteria, one of them twice: `item`, `criterion`, `points`."""
    table = _with_item_ids(_read("rubric", {"word_pair": "item", "scoring_key": "criterion", "point": "points"}))
    return table.astype({"points": int}).reset_index(drop=True)


def rubric_on_this_machine() -> pd.DataFrame | None:
    """The rubric if it can be had without a download."""
    return load_rubric() if source.local_path("rubric").is_file() else None
