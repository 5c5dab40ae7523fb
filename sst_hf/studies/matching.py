"""Which of a file's protocols a study already has. An ID only proposes; the answers confirm, or the user is asked."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from sst_hf.studies.likeness import Compared, identical, likeness, lookalikes, may_be_mistyped, may_share_session
from sst_hf.studies.protocols import Protocol
from sst_hf.studies.traces import Traces


@dataclass(frozen=True)
class Match:
    """What a file's protocol is in the study. With nothing set, it is a new person's."""

    stored: Protocol | None = None  # one of the same person's
    same_session: bool = False  # whether it is that very protocol
    withdrawn: bool = False
    doubt: str = ""  # why this is only a guess: the key of a sentence under `unclear.`
    twin: Protocol | None = None  # for a new person, someone else's with the very same answers


class _Matcher:
    """Each step matches some of the protocols that are still open, the surest evidence first."""

    def __init__(self, given: Sequence[Protocol], stored: Sequence[Protocol], traces: Traces) -> None:
        self.given, self.stored, self.traces = given, stored, traces
        self.ids_in_file = {key for protocol in given for key in protocol.id_keys}
        self.hits = {protocol: traces.hits(protocol) for protocol in given}
        self.withdrawn_ids_in_file = {withdrawal for hits in self.hits.values() for withdrawal in hits.id}
        self.withdrawals_met: set[int] = set()
        self.matches: dict[Protocol, Match] = {}
        self.claimed: set[Protocol] = set()
        self.twins: dict[Protocol, Protocol] = {}
        self.with_id: dict[str, list[Protocol]] = defaultdict(list)
        self.with_loose_id: dict[str, list[Protocol]] = defaultdict(list)
        self.of_person: dict[int, list[Protocol]] = defaultdict(list)
        for protocol in stored:
            self.of_person[protocol.person].append(protocol)
            for key in protocol.id_keys:
                self.with_id[key].append(protocol)
            for key in protocol.loose_id_keys:
                self.with_loose_id[key].append(protocol)

    def open(self) -> list[Protocol]:
        return [protocol for protocol in self.given if protocol not in self.matches]

    def claim(self, given: Protocol, stored: Protocol, doubt: str = "") -> None:
        if given not in self.matches and stored not in self.claimed:
            self.matches[given] = Match(stored, same_session=True, doubt=doubt)
            self.claimed.add(stored)

    def by_id_and_answers(self) -> None:
        pairs = [(given, stored) for given in self.given for key in given.id_keys for stored in self.with_id[key]]
        compared = [(likeness(given, stored), given, stored) for given, stored in pairs]
        compared.sort(key=lambda one: (one[0].differing, one[1].session_key != one[2].session_key, -one[0].equal))
        for alike, given, stored in compared:
            if may_share_session(given, stored, alike):
                self.claim(given, stored)
        for alike, given, stored in compared:
            if alike.telling and not alike.differing:
                self.claim(given, stored, "other_session")

    def by_answers(self) -> None:
        """Match those whose ID is spelt otherwise, is made up, or is another."""
        in_any_session = lookalikes(self.open(), [stored for stored in self.stored if stored not in self.claimed])
        compared = [one for one in in_any_session if may_share_session(one.given, one.stored, one.alike)]
        for alike, given, stored in compared:
            if given.loose_id_keys & stored.loose_id_keys and (alike.telling or identical(given, stored)):
                self.claim(given, stored)
        self._without_ids([one for one in compared if not (one.given.given_ids and one.stored.given_ids)])
        for alike, given, stored in in_any_session:
            other_id = given.given_ids and stored.given_ids and not given.loose_id_keys & stored.loose_id_keys
            if alike.telling and not alike.differing and not other_id:
                self.claim(given, stored, "other_session")
        self._under_other_ids(compared)

    def _under_other_ids(self, compared: list[Compared]) -> None:
        """Another ID is another person, unless it may be a corrected one, or the file has renumbered people."""
        # The same answers tell nothing, if several people gave them.
        in_file, in_study = (Counter(frozenset(one.said.items()) for one in side) for side in (self.given, self.stored))
        twins = {}
        for alike, given, stored in compared:
            if given in self.matches or stored in self.claimed:
                continue
            content = frozenset(given.said.items())
            if alike.telling and identical(given, stored) and in_file[content] == in_study[content] == 1:
                twins[given] = stored
        for given, stored in twins.items():
            is_known_id = any(self.with_loose_id[key] for key in given.loose_id_keys)
            if len(twins) > 1 or is_known_id or may_be_mistyped(given, stored):
                self.claim(given, stored, "other_id")
            else:
                self.twins[given] = stored

    def _without_ids(self, compared: list[Compared]) -> None:
        """Few or edited answers are enough only in a file that plainly repeats the study."""
        for alike, given, stored in compared:
            if alike.telling and not alike.differing:
                self.claim(given, stored)
        unchanged = {given for _, given, stored in compared if identical(given, stored)}
        repeats_the_study = bool(self.claimed) or len(unchanged) * 2 > len(self.given)
        candidates = Counter(given for _, given, stored in compared if stored not in self.claimed)
        for alike, given, stored in compared:
            only_one = candidates[given] == 1 and (alike.telling or not alike.differing)
            if repeats_the_study and (given.said == stored.said or only_one):
                self.claim(given, stored)
            elif alike.telling or (alike.equal and given.participant == stored.participant):
                self.claim(given, stored, "similar_answers")

    def withdrawn_by_id_and_answers(self) -> None:
        for given in self.open():
            hits = self.hits[given]
            fitting = hits.loose_id & (hits.answers | hits.part | hits.start)
            if given.given_ids and (fitting or hits.named):
                self.matches[given] = Match(withdrawn=True)
                self.withdrawals_met |= fitting | hits.named

    def withdrawn_by_answers(self) -> None:
        """Each withdrawal accounts for the protocols that fit it best. Between two IDs, only all answers count."""
        for kind in ("named", "answers", "part", "start"):
            taken = self.withdrawals_met | self.withdrawn_ids_in_file
            for given in self.open():
                fitting = getattr(self.hits[given], kind) - taken
                fitting -= self.traces.with_id if kind == "start" else set()
                other_id = bool(given.given_ids) and fitting <= self.traces.with_id
                if not fitting or (other_id and kind == "part"):
                    continue
                unsure = other_id or kind == "start" or (kind == "part" and not self.claimed)
                self.matches[given] = Match(withdrawn=True, doubt="withdrawn_answers" if unsure else "")
                self.withdrawals_met |= fitting

    def _of_person(self, given: Protocol, known: Protocol, doubt: str = "") -> Match:
        """For a protocol of the same person as `known`, whose answers fit none of theirs."""
        free = [stored for stored in self.of_person[known.person] if stored not in self.claimed]
        rivals = [stored for stored in free if stored.session_key == given.session_key]
        rivals = rivals or ([] if given.session else self.of_person[known.person][-1:])
        if not rivals:
            return Match(known, doubt=doubt)
        self.claimed.add(rivals[0])
        return Match(rivals[0], same_session=rivals[0] in free, doubt=doubt or "other_answers")

    def _by_id(self, given: Protocol, present: set[int]) -> Match:
        """The `present` people are in the file under another ID, so this one is not theirs."""
        same = [stored for key in sorted(given.id_keys) for stored in self.with_id[key] if stored.person not in present]
        if same:
            several = len({stored.person for stored in same}) > 1
            return self._of_person(given, same[0], "shared_id" if several else "")
        hits = self.hits[given]
        if hits.id - self.withdrawals_met:
            return Match(withdrawn=True, doubt="withdrawn_id" if hits.session else "")
        for key in sorted(given.loose_id_keys):
            for stored in self.with_loose_id[key]:
                if stored.person not in present and not stored.id_keys & self.ids_in_file:
                    return self._of_person(given, stored, "similar_id")
        if hits.loose_id - self.withdrawals_met - self.withdrawn_ids_in_file:
            return Match(withdrawn=True, doubt="withdrawn_id")
        return Match(twin=self.twins.get(given))

    def by_id_alone(self) -> None:
        """The rest go with their person's other sessions in the file, or else by their ID."""
        siblings = {given.participant: match for given, match in self.matches.items()}
        present = {match.stored.person for match in self.matches.values() if match.stored and not match.doubt}
        for given in self.open():
            sibling = siblings.get(given.participant)
            if sibling and sibling.stored:
                self.matches[given] = self._of_person(given, sibling.stored, sibling.doubt)
            else:
                self.matches[given] = sibling or self._by_id(given, present)


def match(given: Sequence[Protocol], stored: Sequence[Protocol], traces: Traces) -> list[Match]:
    """A match for each of the `given` protocols, in their order. A stored protocol is matched once at most."""
    matcher = _Matcher(given, stored, traces)
    matcher.by_id_and_answers()
    matcher.withdrawn_by_id_and_answers()
    matcher.by_answers()
    matcher.withdrawn_by_answers()
    matcher.by_id_alone()
    return [matcher.matches[protocol] for protocol in given]
