"""What adding some answers would do to a study. Making a plan changes nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.keys import id_key
from sst_hf.studies.matching import Match, match
from sst_hf.studies.messages import MOST_NAMED, say, some
from sst_hf.studies.protocols import Protocol, news, protocols_of, stored_protocols
from sst_hf.studies.study import Study
from sst_hf.studies.traces import stored_traces
from sst_hf.wording import Message

Status = Literal["new", "new session", "changed", "known", "withdrawn", "skipped", "unclear"]
TO_WRITE: tuple[Status, ...] = ("new", "new session", "changed")
# The same person and session, whose answers the file corrects; the same person again; someone else; not to be added
Choice = Literal["same", "session", "new", "skip"]
CHOICES: tuple[Choice, ...] = get_args(Choice)
EVERYONE = ""  # among choices by participant: the choice for all other unclear people


@dataclass(frozen=True)
class Entry:
    """What becomes of one protocol of the file."""

    status: Status
    given: Protocol = field(repr=False)
    stored: Protocol | None = field(default=None, repr=False)  # the very one, or for a new session any of the person's
    why: Message | None = None  # what has changed, or what is unclear

    @property
    def participant(self) -> str:
        """As the file has it. Choices go by this."""
        return self.given.participant

    @property
    def label(self) -> str:
        """The participant, with the session if there is one."""
        return f"{self.participant} [{self.given.session}]" if self.given.session else self.participant


@dataclass(frozen=True)
class Plan:
    entries: list[Entry]
    answers: pd.DataFrame = field(repr=False)
    choices: Mapping[str, Choice]
    revision: int  # of the study when it was made

    def having(self, *statuses: Status) -> list[Entry]:
        """The entries with any of these statuses."""
        return [entry for entry in self.entries if entry.status in statuses]

    def to_score(self) -> pd.DataFrame:
        """The new and changed protocols as they will be, named by their number. A stored answer's `place` is -1."""
        rows = []
        for number, entry in enumerate(self.having(*TO_WRITE)):
            given, stored = entry.given, entry.stored if entry.status == "changed" else None
            old = {item: answer._replace(place=-1) for item, answer in stored.answers.items()} if stored else {}
            new = {item: given.answers[item] for item in news(given, stored)} if stored else given.answers
            unfinished = given.unfinished and (stored is None or stored.unfinished)
            rows += [(str(number), item, unfinished, *answer) for item, answer in (old | new).items()]
        names = ["participant", "item", "unfinished", "response", "key", "seconds", "place"]
        return pd.DataFrame(rows, columns=names).astype({"seconds": float})

    def summary(self) -> list[Message]:
        """A line for each status that occurs, and one for each of the first few changed or unclear protocols."""
        counts, lines = Counter(entry.status for entry in self.entries), []
        for status in filter(counts.get, get_args(Status)):
            entries = self.having(status)
            lines.append(say(f"plan.{status}", count=len(entries), names=some([entry.label for entry in entries])))
            lines += [say("plan.entry", label=one.label, why=one.why) for one in entries[:MOST_NAMED] if one.why]
        return lines


def _against(given: Protocol, stored: Protocol) -> Entry:
    """The entry of a protocol that the study has."""
    answered = [item for item in news(given, stored) if item in given.said]
    edited = [item for item in answered if item in stored.said]
    if given.group and stored.group and given.group != stored.group:
        why = say("changed.group", old=stored.group, new=given.group, count=len(answered))
    elif edited:
        why = say("changed.edited", count=len(edited), items=some(edited), added=len(answered) - len(edited))
    elif news(given, stored) or (stored.unfinished and not given.unfinished):
        why = say("changed.finished", count=len(answered))
    else:
        named = given.session_key != stored.session_key and not stored.session
        return Entry("known", given, stored, say("known.named", session=given.session) if named else None)
    return Entry("changed", given, stored, why)


def _entry(given: Protocol, found: Match, choice: Choice | None) -> Entry:
    stored = found.stored
    if found.doubt and choice is None:
        other = {"other": stored.participant, "session": stored.session or stored.session_key} if stored else {}
        return Entry("unclear", given, stored, say(f"unclear.{found.doubt}", **other))
    if choice == "new":
        return Entry("new", given)
    if found.withdrawn:
        return Entry("withdrawn", given)
    if choice == "skip":
        return Entry("skipped", given)
    if stored is None:
        return Entry("new", given)
    if found.same_session and choice != "session":
        return _against(given, stored)
    regrouped = given.group and stored.group and given.group != stored.group
    why = say("changed.group", old=stored.group, new=given.group, count=len(given.said)) if regrouped else None
    return Entry("new session", given, stored, why)


def plan(study: Study, answers: pd.DataFrame, choices: Mapping[str, Choice] | None = None) -> Plan:
    """Match a table of answers against a study, by ID and by content.

    `choices` has a choice for some participants of the table, and under `EVERYONE` one for all other unclear people.
    """
    given, choices = protocols_of(answers), dict(choices or {})
    own_choices = {id_key(name): choice for name, choice in choices.items() if name != EVERYONE}
    strangers = own_choices.keys() - {id_key(protocol.participant) for protocol in given}
    if strangers:
        raise InputError(say("add.not_in_files", participant=min(strangers)))
    with transaction(study.path) as database:
        stored, traces, revision = stored_protocols(database), stored_traces(database), history.revision(database)
    entries = []
    for protocol, found in zip(given, match(given, stored, traces), strict=True):
        entry = _entry(protocol, found, None)
        choice = own_choices.get(id_key(protocol.participant), choices.get(EVERYONE) if found.doubt else None)
        # What is plainly there already stays one, so the same command can be given twice.
        settled = choice is not None and entry.status != "known"
        entries.append(_entry(protocol, found, choice) if settled else entry)
    return Plan(entries, answers, choices, revision)
