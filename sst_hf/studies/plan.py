"""What adding some answers would do to a study. Making a plan changes nothing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import get_args

import pandas as pd

from sst_hf.errors import InputError
from sst_hf.studies import history
from sst_hf.studies.database import transaction
from sst_hf.studies.entries import Choice as Choice
from sst_hf.studies.entries import Entry as Entry
from sst_hf.studies.entries import Status, entry_for, place_newcomers, with_names
from sst_hf.studies.keys import id_key
from sst_hf.studies.matching import match
from sst_hf.studies.messages import MOST_NAMED, say, some
from sst_hf.studies.protocols import news, protocols_of, stored_protocols
from sst_hf.studies.study import Study
from sst_hf.studies.traces import stored_traces
from sst_hf.wording import Message

TO_WRITE: tuple[Status, ...] = ("new", "new session", "changed")
CHOICES: tuple[Choice, ...] = get_args(Choice)
EVERYONE = ""  # among choices by participant: the choice for all other unclear people


@dataclass(frozen=True)
class Plan:
    entries: list[Entry]
    answers: pd.DataFrame = field(repr=False)
    choices: Mapping[str, Choice]
    revision: int  # of the study when it was made
    remarks: list[Message] = field(default_factory=list)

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
            names = some([entry.label_with_name for entry in entries])
            lines.append(say(f"plan.{status}", count=len(entries), names=names))
            lines += [say("plan.entry", label=one.label, why=one.why) for one in entries[:MOST_NAMED] if one.why]
        return lines + self.remarks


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
        entry = entry_for(protocol, found, None)
        choice = own_choices.get(id_key(protocol.participant), choices.get(EVERYONE) if found.doubt else None)
        # What is plainly there already stays one, so the same command can be given twice.
        settled = choice is not None and entry.status != "known"
        entries.append(entry_for(protocol, found, choice) if settled else entry)
    remarks = place_newcomers(entries, stored)
    return Plan(with_names(entries, stored), answers, choices, revision, remarks)
