"""Erasing someone who withdrew, and whatever was made from their answers. Deleting a whole study."""

import glob
import re
import shutil
import sqlite3
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from sst_hf.errors import OutputError, SSTError
from sst_hf.studies import history
from sst_hf.studies.database import connection, transaction
from sst_hf.studies.keys import loose_id_key
from sst_hf.studies.likeness import identical, likeness
from sst_hf.studies.messages import say, some
from sst_hf.studies.migrations import FORMAT_VERSION, copy_before
from sst_hf.studies.people import Directory
from sst_hf.studies.protocols import Protocol, stored_protocols
from sst_hf.studies.standing import recount
from sst_hf.studies.study import Study
from sst_hf.studies.taught import taught_models
from sst_hf.studies.traces import leave_traces
from sst_hf.tables.writing import SCRATCH_PREFIX, abandoned_drafts
from sst_hf.wording import Message

ABANDONED_SECONDS = 300  # a temporary folder that nothing has touched for so long belongs to a killed process


@dataclass(frozen=True)
class Withdrawn:
    protocols: int
    answers: int
    models: list[str]  # the identities of the taught models that went too
    faults: list[str]  # what could not be cleared away. The person is erased all the same

    def summary(self) -> list[Message]:
        """What to tell the user."""
        lines = [say("withdrawn.done", answers=self.answers, protocols=self.protocols)] if self.protocols else []
        lines += [] if self.protocols or self.faults else [say("withdrawn.tidied")]
        lines += [say("withdrawn.models", identities=some(self.models))] if self.models else []
        lines += [say("withdrawn.untidy", faults="; ".join(self.faults))] if self.faults else []
        return [*lines, say("withdrawn.yours")]


def _same_person(database: sqlite3.Connection, person: int) -> set[int]:
    """The person, and whom format 1 stored as others: a further sitting as `007 (2)`, or a copy under another name."""
    if not any(isinstance(event, history.Migration) for event in history.events(database)):
        return {person}
    migrated = {protocol for (protocol,) in database.execute("SELECT DISTINCT protocol FROM answers WHERE batch = 1")}
    protocols = [protocol for protocol in stored_protocols(database) if protocol.id in migrated]

    def first_sitting(protocol: Protocol) -> str:
        return re.sub(r" \(\d+\)$", "", protocol.participant)

    def is_copy(one: Protocol, other: Protocol) -> bool:
        ids = {loose_id_key(re.sub(r" \(.*\)$", "", protocol.participant)) for protocol in (one, other)}
        nameless = not (one.given_ids and other.given_ids)
        return identical(one, other) and likeness(one, other).telling and (nameless or len(ids) == 1)

    found = {person}
    for own in [protocol for protocol in protocols if protocol.person == person]:
        found |= {
            other.person for other in protocols if first_sitting(other) == first_sitting(own) or is_copy(own, other)
        }
    return found


def _models_made_from(database: sqlite3.Connection, study: Study, since: int) -> list[str]:
    """The models taught here after the event `since`, and those made from them in other studies."""
    lessons = [event for event in history.events(database) if isinstance(event, history.Teaching | history.Refitting)]
    affected = {event.identity for event in lessons if event.id > since}
    nearby = taught_models(study.path.parent)
    if since == 1:  # the first batch, which models without a record were taught from too
        affected |= {one.identity for one in nearby if one.folder.parent == study.models_folder and not one.origin}
    return [
        one.identity for one in nearby if affected & {one.identity, *(one.origin.forerunners if one.origin else [])}
    ]


def _copies(study: Study) -> list[Path]:
    return [copy_before(study.path, version) for version in range(1, FORMAT_VERSION)]


def _temporary_files(study: Study) -> list[Path]:
    found = [*abandoned_drafts(study.path.parent, 0), *study.models_folder.glob(".*")]
    for folder in Path(tempfile.gettempdir()).glob(f"{glob.escape(SCRATCH_PREFIX)}*"):
        with suppress(OSError):  # it is gone, or someone else's
            touched = max(path.stat().st_mtime for path in [folder, *folder.iterdir()])
            found += [folder] if touched < time.time() - ABANDONED_SECONDS else []
    return found


def _erase(paths: list[Path]) -> list[str]:
    """Delete files and folders. Returns what went wrong."""
    faults = []
    for path in paths:
        try:
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
        except OSError as error:
            faults.append(f"{path}: {error.strerror}")
    return faults


def tidy(study: Study) -> list[str]:
    """Clear away what withdrawals have left, if anything. Returns what could not be, as on a full disk."""
    with transaction(study.path) as database:
        if not database.execute("SELECT untidy FROM study").fetchone()[0]:
            return []
        past = history.events(database)
    erased: set[str] = set()
    for event in past:  # a model can come about again, from the same decisions without the person
        if isinstance(event, history.Withdrawal):
            erased |= set(event.models)
        elif isinstance(event, history.Teaching | history.Refitting):
            erased.discard(event.identity)
    models = [one.folder for one in taught_models(study.path.parent) if one.identity in erased]
    faults = _erase([*models, *_copies(study), *_temporary_files(study)])
    try:
        with connection(study.path) as database:
            database.execute("VACUUM")  # pages that were split earlier may still hold stale copies
            database.execute("UPDATE study SET untidy = ?", (bool(faults),))
    except SSTError as error:
        faults.append(f"{study.path}: {error.__cause__}")
    return faults


def withdraw(study: Study, participant: str) -> Withdrawn:
    """Erase someone for good, with all their sessions and the decisions on answers that nobody else gave.

    The models taught since they came go too, as do the copy from before a migration and temporary files. If that
    failed for someone who is gone, this tries it again.
    """
    with transaction(study.path) as database:
        (untidy,) = database.execute("SELECT untidy FROM study").fetchone()
        gone = Directory(database).get(participant) is None
    if untidy and gone:
        return Withdrawn(0, 0, [], tidy(study))
    with transaction(study.path, write=True) as database:
        people = _same_person(database, Directory(database)[participant])
        protocols = [protocol for person in people for protocol in stored_protocols(database, person)]
        batches = "SELECT protocol, batch FROM answers UNION SELECT protocol, batch FROM earlier_answers"
        first_batch = f"SELECT min(batch) FROM ({batches}) WHERE protocol = ?"
        since = min(database.execute(first_batch, (protocol.id,)).fetchone()[0] for protocol in protocols)
        answers = sum(len(protocol.answers) for protocol in protocols)
        event = history.Withdrawal(len(protocols), answers, _models_made_from(database, study, since))
        leave_traces(database, history.note(database, event), protocols)
        database.executemany("DELETE FROM people WHERE id = ?", [(person,) for person in people])
        database.execute("UPDATE study SET untidy = 1")
        recount(database)
    try:
        faults = tidy(study)
    except SSTError as error:
        faults = [f"{study.path}: {error.__cause__}"]
    return Withdrawn(event.protocols, answers, event.models, faults)


def delete(study: Study, models_too: bool = False) -> None:
    """Delete a review file with its copies. The models taught from it stay, unless `models_too`."""
    faults = _erase([*_copies(study), *_temporary_files(study), study.path, *([study.models_folder] * models_too)])
    if faults:
        raise OutputError(say("delete.failed", faults="; ".join(faults)))
