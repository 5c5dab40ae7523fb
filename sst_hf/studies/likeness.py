"""How alike two protocols are, and finding the stored ones that are like a file's."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import chain
from typing import NamedTuple

from sst_hf.studies.protocols import FIRST_SESSION, TELLING, Protocol

_COMMON = 200  # an answer that more people gave is not used to look for someone, if there are rarer ones
_RAREST = 6
_SLIP = 0.75  # IDs with this share in common may differ by a slip, as P017 and P071 do
_NOTHING = ("", "")  # stands for the answers of someone who gave none


class Likeness(NamedTuple):
    """Of a file's protocol to a stored one, on the items that both answer."""

    equal: int
    differing: int
    telling: bool  # enough different answers are equal that it cannot be chance

    @property
    def close(self) -> bool:
        """Whether the differences are few enough to be corrections."""
        return self.differing * 3 <= self.equal


def likeness(given: Protocol, stored: Protocol) -> Likeness:
    """Compare two protocols. An earlier wording counts as equal."""
    shared = [(item, key) for item, key in given.said.items() if item in stored.said]
    equal = [key for item, key in shared if stored.said[item] == key or (item, key) in stored.earlier]
    return Likeness(len(equal), len(shared) - len(equal), len(set(equal)) >= TELLING)


class Compared(NamedTuple):
    alike: Likeness
    given: Protocol
    stored: Protocol


def identical(given: Protocol, stored: Protocol) -> bool:
    """Whether both have the same answers, and at least one."""
    return bool(given.said) and given.said == stored.said


def may_be_mistyped(given: Protocol, stored: Protocol) -> bool:
    """Whether one's ID could be a correction of the other's."""
    pairs = [(one.lower(), other.lower()) for one in given.id_keys for other in stored.id_keys]
    return any(SequenceMatcher(None, *pair).ratio() >= _SLIP for pair in pairs)


def may_share_session(given: Protocol, stored: Protocol, alike: Likeness) -> bool:
    """Whether two protocols can be one. A retest can come close, so only the very same answers name a session."""
    if given.session_key == stored.session_key:
        return alike.close
    if not given.session or given.session_key == FIRST_SESSION:
        return alike.close and alike.equal > 0
    return not stored.session and not alike.differing and alike.equal > 0


def _best_first(compared: Compared) -> tuple[int, ...]:
    alike, given, stored = compared
    other_name = given.participant != stored.participant and not given.loose_id_keys & stored.loose_id_keys
    return alike.differing, given.said != stored.said, other_name, -alike.equal


def lookalikes(in_file: Sequence[Protocol], in_study: Sequence[Protocol]) -> list[Compared]:
    """The pairs of protocols that can be one by their answers, in whatever session, the most alike first."""
    authors: dict[tuple[str, str], list[Protocol]] = defaultdict(list)
    for stored in in_study:
        for answer in [*stored.said.items(), *stored.earlier] or [_NOTHING]:
            authors[answer].append(stored)
    found = []
    for given in in_file:
        lists = sorted((authors[answer] for answer in [*given.said.items()] or [_NOTHING]), key=len)
        used = [one for rank, one in enumerate(lists) if len(one) <= _COMMON or rank < _RAREST]
        for stored, count in Counter(chain.from_iterable(used)).items():
            at_most_equal = count + len(lists) - len(used)
            if at_most_equal * 4 >= min(len(given.said), len(stored.said)) * 3:
                alike = likeness(given, stored)
                found += [Compared(alike, given, stored)] if alike.close else []
    return sorted(found, key=_best_first)
