"""Which of a file's protocols a study already has. An ID only proposes; the answers confirm, or the user is asked."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sst_hf.studies.protocols import FIRST_SESSION, Likeness, Protocol, likeness
from sst_hf.studies.traces import Traces

_COMMON = 200  # an answer that more people gave is not used to look for someone, if there are rarer ones
_RAREST = 6
_NOTHING = ("", "")  # stands for the answers of someone who gave none


@dataclass(frozen=True)
class Match:
    """What a file's protocol is in the study. With nothing set, it is a new person's."""

    stored: Protocol | None = None  # one of the same person's
    same_session: bool = False  # whether it is that very protocol
    withdrawn: bool = False
    doubt: str = ""  # why this is only a guess: the key of a sentence under `unclear.`


def _may_share_session(given: Protocol, stored: Protocol, alike: Likeness) -> bool:
    """A retest can come close to the first test, so a session gets a name only from the very same answers."""
    if given.session_key == stored.session_key:
        return alike.close
    if not given.session or given.session_key == FIRST_SESSION:
        return alike.close and alike.equal > 0
    return not stored.session and not alike.differing and alike.equal > 0


class _Matcher:
    def __init__(self, given: Sequence[Protocol], stored: Sequence[Protocol], traces: Traces) -> None:
        self.given, self.stored, self.traces = given, stored, traces
        self.file_ids = {key for protocol in given for key in protocol.id_keys}
        self.file_withdrawals: set[int] = set()  # whose own ID is in the file
        self.matches: dict[Protocol, Match] = {}
        self.claimed: set[Protocol] = set()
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
            if _may_share_session(given, stored, alike):
                self.claim(given, stored)
        for alike, given, stored in compared:
            if alike.telling and not alike.differing:
                self.claim(given, stored, "other_session")

    def _lookalikes(self) -> Iterator[tuple[Likeness, Protocol, Protocol]]:
        """The open protocols, each with the unclaimed ones whose answers are close to its own."""
        authors: dict[tuple[str, str], list[Protocol]] = defaultdict(list)
        for stored in self.stored:
            for answer in [] if stored in self.claimed else [*stored.said.items(), *stored.earlier] or [_NOTHING]:
                authors[answer].append(stored)
        for given in self.open():
            lists = sorted((authors[answer] for answer in [*given.said.items()] or [_NOTHING]), key=len)
            used = [one for rank, one in enumerate(lists) if len(one) <= _COMMON or rank < _RAREST]
            shared = Counter(stored for one in used for stored in one)
            for stored, count in shared.items():
                if (count + len(lists) - len(used)) * 4 >= min(len(given.said), len(stored.said)) * 3:
                    alike = likeness(given, stored)
                    if _may_share_session(given, stored, alike):
                        yield alike, given, stored

    def by_answers(self) -> None:
        def order(one: tuple[Likeness, Protocol, Protocol]) -> tuple[int | bool, ...]:
            alike, given, stored = one
            other_name = given.participant != stored.participant and not given.loose_id_keys & stored.loose_id_keys
            return alike.differing, given.said != stored.said, other_name, -alike.equal

        compared = sorted(self._lookalikes(), key=order)
        nameless = [one for one in compared if not (one[1].given_ids and one[2].given_ids)]
        for alike, given, stored in compared:
            if given.loose_id_keys & stored.loose_id_keys and (alike.telling or given.said == stored.said != {}):
                self.claim(given, stored)
        for alike, given, stored in nameless:
            if alike.telling and not alike.differing:
                self.claim(given, stored)

        # Fewer or edited answers are enough in a file that plainly repeats the study.
        repeated = {given for _, given, stored in nameless if given.said == stored.said != {}}
        repeats = bool(self.claimed) or len(repeated) * 2 > len(self.given)
        candidates = Counter(given for _, given, stored in nameless if stored not in self.claimed)
        for alike, given, stored in nameless:
            if repeats and (
                given.said == stored.said or (candidates[given] == 1 and (alike.telling or not alike.differing))
            ):
                self.claim(given, stored)
            elif alike.telling or (alike.equal and given.participant == stored.participant):
                self.claim(given, stored, "similar_answers")

        # The same answers under another ID tell nothing, if several people gave them.
        in_file, in_study = (Counter(frozenset(one.said.items()) for one in side) for side in (self.given, self.stored))
        for alike, given, stored in compared:
            content = frozenset(given.said.items())
            if alike.telling and given.said == stored.said and in_file[content] == in_study[content] == 1:
                self.claim(given, stored, "other_id")

    def _of_person(self, given: Protocol, known: Protocol, doubt: str = "") -> Match:
        """For a protocol of the same person as `known`, whose answers fit none of theirs."""
        free = [stored for stored in self.of_person[known.person] if stored not in self.claimed]
        rivals = [stored for stored in free if stored.session_key == given.session_key]
        rivals = rivals or ([] if given.session else self.of_person[known.person][-1:])
        if not rivals:
            return Match(known, doubt=doubt)
        self.claimed.add(rivals[0])
        return Match(rivals[0], same_session=rivals[0] in free, doubt=doubt or "other_answers")

    def _by_id(self, given: Protocol, hits: dict[str, set[int]], present: set[int], elsewhere: set[int]) -> Match:
        """`present` people and withdrawals `elsewhere` are in the file under another ID, so this one is not theirs."""
        same = [stored for key in sorted(given.id_keys) for stored in self.with_id[key] if stored.person not in present]
        if same:
            several = len({stored.person for stored in same}) > 1
            return self._of_person(given, same[0], "shared_id" if several else "")
        if hits["id"] - elsewhere:
            return Match(withdrawn=True, doubt="withdrawn_id" if hits["session"] else "")
        for key in sorted(given.loose_id_keys):
            for stored in self.with_loose_id[key]:
                if stored.person not in present and not stored.id_keys & self.file_ids:
                    return self._of_person(given, stored, "similar_id")
        return (
            Match(withdrawn=True, doubt="withdrawn_id")
            if hits["loose id"] - elsewhere - self.file_withdrawals
            else Match()
        )

    def run(self) -> list[Match]:
        self.by_id_and_answers()
        hits = {given: self.traces.hits(given) for given in self.open()}
        self.file_withdrawals = {withdrawal for found in hits.values() for withdrawal in found["id"]}
        found: set[int] = set()
        for given, hit in hits.items():
            certain = hit["loose id"] & (hit["all"] | hit["part"]) or (hit["named"] if given.given_ids else set())
            if certain:
                self.matches[given] = Match(withdrawn=True)
                found |= certain
        self.by_answers()
        for kind in ("named", "all", "part"):
            for given in self.open():
                fitting = hits[given][kind] - found - self.file_withdrawals
                other_id = given.given_ids and fitting <= self.traces.with_id
                if fitting and not (other_id and kind == "part"):
                    unsure = other_id or (kind == "part" and not self.claimed)
                    self.matches[given] = Match(withdrawn=True, doubt="withdrawn_answers" if unsure else "")
                    found |= fitting

        siblings = {given.participant: match for given, match in self.matches.items()}
        present = {match.stored.person for match in self.matches.values() if match.stored and not match.doubt}
        for given in self.open():
            sibling = siblings.get(given.participant)
            if sibling is None:
                self.matches[given] = self._by_id(given, hits[given], present, found)
            else:
                self.matches[given] = (
                    self._of_person(given, sibling.stored, sibling.doubt) if sibling.stored else sibling
                )
        return [self.matches[given] for given in self.given]


def match(given: Sequence[Protocol], stored: Sequence[Protocol], traces: Traces) -> list[Match]:
    """A match for each of the `given` protocols, in their order. A stored protocol is matched once at most."""
    return _Matcher(given, stored, traces).run()
