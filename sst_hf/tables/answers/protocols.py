"""One protocol for each person and session. Two people are never merged, and nobody answers twice in silence."""

import unicodedata

import numpy as np
import pandas as pd

from sst_hf.tables.answers import headers
from sst_hf.tables.answers.judging import Job
from sst_hf.tables.answers.summary import ReadingLog
from sst_hf.tables.formats.grid import Mask, Numbers, codes
from sst_hf.tables.messages import counted, listed, question, say, shown
from sst_hf.tables.options import REPEATS, ZERO
from sst_hf.tables.tools import OURS
from sst_hf.text import normalise

_DROPOUT_SHARE = 0.25


def settled(answers: pd.DataFrame, job: Job, log: ReadingLog) -> pd.DataFrame:
    """The answers of all sources, without copies and with repeats settled."""
    if job.options.repeats != "people" and log.tools != {OURS.name}:  # our own output has its people settled
        answers = _with_one_spelling(answers)
    answers = _without_nobodies(answers, job, log)
    if len(log.sources) > 1:
        answers = log.without(answers, _nameless_copies(answers), say("left.copies"))
    if _repeated(answers).any():
        answers = _with_sessions_from_names(answers, log)
        answers = answers if job.scored else log.without(answers, _fillers(answers), say("left.trials"))
        answers = log.without(answers, _copies(answers, job), say("left.copies"))
        answers = _without_repeats(_with_namesakes_apart(answers, job, log), job, log)
    return _without_unreached(answers, job, log)


def _protocols(answers: pd.DataFrame) -> Numbers:
    return codes(*(answers[name] for name in ("participant", "session") if name in answers))


def _repeated(answers: pd.DataFrame, keep: str = "first") -> Mask:
    keys = codes(answers["item"]) * len(answers)
    keys += _protocols(answers)
    if np.diff(np.sort(keys)).all():  # the usual case, for which sorting needs less memory than hashing
        return np.zeros(len(keys), dtype=bool)
    return np.asarray(pd.Series(keys).duplicated(keep))


def _per_protocol(answers: pd.DataFrame, values: Mask | pd.Series, how: str) -> pd.Series:
    return pd.Series(np.asarray(values), answers.index).groupby(_protocols(answers)).transform(how)


def _with_one_spelling(answers: pd.DataFrame) -> pd.DataFrame:
    """IDs that differ only in width, as F002 and Ｆ００２ do, are one."""
    names = answers["participant"].unique().tolist()
    plain = pd.Series([unicodedata.normalize("NFKC", name) for name in names], names)
    shared = plain[plain.duplicated(keep=False)]
    return answers.assign(participant=answers["participant"].replace(shared.to_dict())) if len(shared) else answers


def _without_nobodies(answers: pd.DataFrame, job: Job, log: ReadingLog) -> pd.DataFrame:
    """Where others have IDs, someone with neither an ID nor an answer is a spare row or an unused form."""
    nameless = answers["given_id"] == ""
    if not nameless.any() or nameless.all():
        return answers
    nobody = nameless & _per_protocol(answers, answers["response"] == "", "all") & (not job.scored)
    if (nameless & ~nobody).any():
        log.remarks.append(say("nameless"))
    return log.without(answers, nobody, say("left.nobody"))


def _nameless_copies(answers: pd.DataFrame) -> Mask:
    """People without IDs who come again in a later export, known by a row of varied answers."""
    rows = answers[answers["given_id"].eq("") & answers["participant"].str.contains(r"(?:row|run) \d+$")]
    rows = rows.assign(content=pd.util.hash_pandas_object(rows[["item", "response"]], index=False))
    people = rows.groupby("participant", sort=False).agg(
        content=("content", "sum"), origin=("origin", "first"), size=("item", "size"), varied=("response", "nunique")
    )
    later = people["origin"] != people.groupby("content")["origin"].transform("first")
    copies = people.index[later & (people["varied"] > np.maximum(2, people["size"] / 2))]
    return np.asarray(answers["participant"].isin(copies))


def _with_sessions_from_names(answers: pd.DataFrame, log: ReadingLog) -> pd.DataFrame:
    """Files or sheets that are all named like `pre` and `post` are sessions."""
    for names in ([source.sheet for source in log.sources], log.labels):
        found = [headers.pattern("session").fullmatch(normalise(name)) for name in names]
        sessions = [match["name"] for match in found if match]
        if "session" not in answers and len(sessions) == len(names) and len(set(sessions)) > 1:
            log.remarks.append(say("sessions_from_names", names=listed(list(dict.fromkeys(sessions)))))
            return answers.assign(session=pd.array(sessions, dtype="str").take(answers["origin"].to_numpy()))
    return answers


def _fillers(answers: pd.DataFrame) -> Mask:
    """A trial's other rows, such as its fixation: those without words, where the rest hold each item once."""
    worded = answers["response"].isin(list(filter(headers.is_wording, answers["response"].unique())))
    runs = codes(_protocols(answers), answers["run"])
    trials = pd.Series(codes(runs, answers["item"]), answers.index)
    again = trials[worded].duplicated().reindex(answers.index, fill_value=False)
    ranked = trials.iloc[np.lexsort([answers["response"] != "", ~worded])]
    return np.asarray(ranked.duplicated().reindex(answers.index) & ~again.groupby(runs).transform("any"))


def _attempts(answers: pd.DataFrame, people: Numbers) -> Numbers:
    """Each answer's attempt, from 1. A new one starts when an item comes round again; if sorted, with each repeat."""
    by_repeat = answers.groupby([people, "item"]).cumcount() + 1
    state: dict[int, tuple[int, set[str]]] = {}
    numbers = []
    for person, item in zip(people.tolist(), answers["item"].tolist(), strict=True):
        attempt, seen = state.get(person) or (1, set())
        state[person] = attempt, seen = (attempt + 1, set()) if item in seen else (attempt, seen)
        seen.add(item)
        numbers.append(attempt)
    by_run = pd.Series(numbers, index=answers.index)
    in_runs = by_run.groupby(people).transform("max") == by_repeat.groupby(people).transform("max")
    return np.asarray(by_run.where(in_runs, by_repeat))


def _copies(answers: pd.DataFrame, job: Job) -> Mask:
    """Attempts that say nothing more than another by the same person: a cumulative export, or a less finished copy."""
    involved = np.asarray(_per_protocol(answers, _repeated(answers), "any"))
    own = answers[involved]
    protocols = _protocols(own)
    takes = codes(protocols, own["origin"])
    if not job.scored and job.options.repeats not in ("separate", "people"):
        takes = codes(takes, _attempts(own, takes))
    pairs, items, filled = codes(own["item"], own["response"]), codes(own["item"]), np.asarray(own["response"] != "")
    scores = np.asarray(own["human_score"] != "") if "human_score" in own else np.zeros(len(own), dtype=bool)
    worth = np.column_stack([filled, scores, ~own["unfinished"], np.ones(len(own))])
    rows = pd.Series(takes).groupby(takes).indices.values()
    kept: dict[int, list[tuple[set[int], set[int]]]] = {}
    copies = np.zeros(len(own), dtype=bool)
    for take in sorted(rows, key=lambda take: (-worth[take].sum(axis=0)).tolist()):
        said, asked = set(pairs[take][filled[take]].tolist()), set(items[take].tolist())
        others = kept.setdefault(protocols[take[0]], [])
        copies[take] = any(said <= other_said and asked & other_asked for other_said, other_asked in others[:20])
        others += [] if copies[take[0]] else [(said, asked)]
    involved = involved.copy()
    involved[involved] = copies
    return involved


def _with_namesakes_apart(answers: pd.DataFrame, job: Job, log: ReadingLog) -> pd.DataFrame:
    """An ID is not one person if a tool counted it in each file, or if files of one person share it, as in a demo."""
    choice = job.options.repeats
    alone = answers.groupby("origin")["participant"].transform("nunique") == 1
    own_file = ~answers["origin"].isin([n for n, source in enumerate(log.sources) if source.sheet])
    apart = answers[(answers["counted"] | (answers["given_id"] == "") | (alone & own_file)) | (choice == "people")]
    apart = apart.drop_duplicates([name for name in ("participant", "session", "item", "origin") if name in apart])
    shared = apart.loc[_repeated(apart), "participant"].unique()
    if choice in ("first", "last", "separate") or not len(shared):
        return answers
    log.remarks.append(say("kept_apart", ids=counted(len(shared), "id")))
    suffixes = pd.array([f" ({label})" for label in log.labels], dtype="str").take(answers["origin"].to_numpy())
    names = answers["participant"]
    return answers.assign(participant=names.mask(names.isin(shared), names + suffixes))


def _without_repeats(answers: pd.DataFrame, job: Job, log: ReadingLog) -> pd.DataFrame:
    choice, repeated = job.options.repeats, _repeated(answers)
    if choice in ("first", "last"):
        return log.without(answers, _repeated(answers, choice), say(f"left.{choice}"))
    if not repeated.any():
        return answers
    if choice is None:
        _ask_about_repeats(answers, repeated, job, log)
        return answers
    attempts = pd.Series(_attempts(answers, _protocols(answers)), answers.index).astype("str")
    name = "participant" if choice == "people" else "session"
    if name in answers:
        answers = answers.assign(**{name: answers[name].mask(attempts != "1", answers[name] + " (" + attempts + ")")})
        return _without_repeats(answers, job, log)  # in case a new name was already someone's
    by_source = answers.assign(session=pd.array(log.labels, dtype="str").take(answers["origin"].to_numpy()))
    whole_groups = answers.groupby("origin")["participant"].nunique().min() > 1
    return by_source if whole_groups and not _repeated(by_source).any() else answers.assign(session=attempts)


def _ask_about_repeats(answers: pd.DataFrame, repeated: Mask, job: Job, log: ReadingLog) -> None:
    """Scored answers may repeat, but not as two versions on two sheets."""
    keys = codes(_protocols(answers), answers["item"])
    first, again = answers.iloc[np.argmax(keys == keys[repeated.argmax()])], answers.iloc[repeated.argmax()]
    one, other = (log.sources[answer["origin"]] for answer in (first, again))
    few = answers.loc[repeated, "participant"].nunique() < answers["participant"].nunique() / 2
    if one.path == other.path and one.sheet != other.sheet and (few or job.scored):
        sheets = {one.sheet: [first["response"]], other.sheet: [again["response"]]}
        raise question(say("two_sheets", source=one.path.name, sheets=listed(list(sheets))), "sheet", sheets)
    if not job.scored:
        places = {"first": log.where(first), "again": log.where(again)}
        problem = say("twice", participant=shown(again["participant"]), item=again["item"], **places)
        samples = {"first": [first["response"]], "last": [again["response"]]}
        raise question(problem, "repeats", {choice: samples.get(choice, []) for choice in REPEATS})


def _without_unreached(answers: pd.DataFrame, job: Job, log: ReadingLog) -> pd.DataFrame:
    """A blank was never reached if the tool says that its person left, or if it is one of many missing-value codes."""
    if job.options.blanks == ZERO:
        log.remarks.append(say("blanks_zero"))
        return answers.assign(unfinished=False)
    unreached = answers["unfinished"] & (answers["response"] == "")
    if answers["coded"].any():
        share = _per_protocol(answers, answers["coded"], "mean")
        unreached |= answers["coded"] & (share >= _DROPOUT_SHARE) & (share < 1)
    return log.without(answers, np.asarray(unreached), say("left.unreached"))
