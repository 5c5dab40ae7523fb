"""What becomes of each protocol of a file that is added to a study, and what it will be called there."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from sst_hf.studies.matching import Match
from sst_hf.studies.messages import say, some
from sst_hf.studies.protocols import FIRST_SESSION, Protocol, free_name, news
from sst_hf.wording import Message

Status = Literal["new", "new session", "changed", "known", "withdrawn", "skipped", "unclear"]
# The same person and session, whose answers the file corrects; the same person again; someone else; not to be added
Choice = Literal["same", "session", "new", "skip"]


@dataclass(frozen=True)
class Entry:
    """What becomes of one protocol of the file."""

    status: Status
    given: Protocol = field(repr=False)
    stored: Protocol | None = field(default=None, repr=False)  # the very one, or for a new session any of the person's
    why: Message | None = None  # what has changed, or what is unclear
    name: str = ""  # what the study will call the person, unless they are left out
    takes_id: bool = False  # whether the file's ID replaces the name that the study had
    takes_session: bool = False  # likewise for the session's name

    @property
    def participant(self) -> str:
        """As the file has it. Choices go by this."""
        return self.given.participant

    @property
    def label(self) -> str:
        """The participant, with the session if there is one."""
        return f"{self.participant} [{self.given.session}]" if self.given.session else self.participant

    @property
    def label_with_name(self) -> str:
        """The label, and what the study calls the person if that differs."""
        return self.label if self.name in ("", self.participant) else f"{self.label} → {self.name}"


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
        return Entry("known", given, stored)
    return Entry("changed", given, stored, why)


def entry_for(given: Protocol, found: Match, choice: Choice | None) -> Entry:
    """The entry of a protocol, given its match and any choice that the user made."""
    if found.twin and choice in ("same", "session"):
        found = Match(found.twin, same_session=True, doubt="other_id")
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
        why = say("new.twin", other=found.twin.participant) if found.twin else None
        return Entry("new", given, why=why)
    if found.same_session and choice != "session":
        takes_id = bool(given.given_ids) and (not stored.given_ids or found.doubt == "other_id")
        other_name = bool(given.session) and given.session_key != stored.session_key
        takes_session = other_name and (not stored.session or found.doubt == "other_session")
        return replace(_against(given, stored), takes_id=takes_id, takes_session=takes_session)
    regrouped = given.group and stored.group and given.group != stored.group
    why = say("changed.group", old=stored.group, new=given.group, count=len(given.said)) if regrouped else None
    return Entry("new session", given, stored, why)


def with_names(entries: list[Entry], stored: Sequence[Protocol]) -> list[Entry]:
    """The entries with their people's names in the study. A name or a session that is taken is not taken over."""
    names = {protocol.person: protocol.participant for protocol in stored}
    taken, sessions = set(names.values()), {(protocol.person, protocol.session_key) for protocol in stored}
    for entry in entries:
        if entry.stored and entry.takes_id and entry.participant not in taken:
            names[entry.stored.person] = entry.participant
            taken.add(entry.participant)
    new_names: dict[str, str] = {}
    named = []
    for entry in entries:
        if entry.status == "new":
            taken.add(new_names.setdefault(entry.participant, free_name(entry.participant, taken)))
            entry = replace(entry, name=new_names[entry.participant])
        elif entry.stored and entry.status != "unclear":
            name, why = names[entry.stored.person], entry.why
            takes_id = name != entry.stored.participant
            takes_session = entry.takes_session and (entry.stored.person, entry.given.session_key) not in sessions
            if why is None and takes_id:
                why = say("known.renamed", old=entry.stored.participant)
            elif why is None and takes_session:
                why = say("known.named", session=entry.given.session)
            entry = replace(entry, name=name, why=why, takes_id=takes_id, takes_session=takes_session)
        named.append(entry)
    return named


def place_newcomers(entries: list[Entry], stored: Sequence[Protocol]) -> list[Message]:
    """Give new people without a session that of the file's known people, or the study's only one. Says what it did."""
    newcomers = [entry.given for entry in entries if entry.status == "new" and not entry.given.session]
    in_study = list(dict.fromkeys(protocol.session for protocol in stored))
    if not newcomers or not in_study:
        return []
    in_file = {entry.stored.session for entry in entries if entry.stored and entry.status in ("known", "changed")}
    session, *others = in_file or in_study
    if others or not session:
        has_unnamed = "" in in_study or FIRST_SESSION in in_study
        return [] if has_unnamed else [say("plan.no_session", sessions=some(in_study))]
    for protocol in newcomers:
        protocol.session = session
    return [say("plan.their_session", session=session)]
