"""The language profiles' examples, and the hashing against a slow, plain twin."""

import re
from math import sqrt
from zlib import crc32

import pytest

from sst_hf.instrument import SST
from sst_hf.models.lexical.features import extract
from sst_hf.text.language import PROFILES, language_for
from sst_hf.text.words import find_words

CODES = [path.stem for path in PROFILES.glob("*.yaml")]
MIX, DENIED = 0x9E3779B97F4A7C15, 0x5851F42D4C957F2D


@pytest.mark.parametrize("code", CODES)
def test_each_pattern_does_its_work_on_its_example(code):
    language = language_for(code)
    for pattern in language.profile.patterns():
        assert re.search(pattern.regex, pattern.example), pattern
    for name, patterns in language.profile.zero_rules.items():
        assert set(language.zero_rules([pattern.example for pattern in patterns])) == {name}
    for name, cue in language.words.cues.items():
        assert all(language.has_cue(name, [pattern.example for pattern in cue.when]))
        assert not any(language.has_cue(name, [pattern.example for pattern in cue.unless]))
    for denial in language.words.denials:
        example = denial.pattern.example
        denied = language.negations(example)
        assert denied == [re.sub(denial.pattern.regex, to, example, count=1) for to in denial.to]
        assert all(find_words([text], language).negated.any() for text in denied)


def plain_features(item, response, language):
    """One answer's (key, value) pairs, a word and a feature at a time."""
    found = find_words([language.prepare(response, SST.by_id[item].words)], language)
    words = [(found.tokens[token], bool(denied)) for token, denied in zip(found.token, found.negated, strict=True)]

    def hashed(text):
        return crc32(text.encode())

    def neighbour(position):
        if not 0 <= position < len(words):
            return 0
        token, denied = words[position]
        return (hashed(f"0 {token.lemma}") + DENIED * denied) * MIX

    own = hashed(item) << 32
    for position, (token, denied) in enumerate(words):
        leading = [
            hashed(f"0 {token.lemma}") + own,
            hashed(f"1 {token.lemma}") + own + neighbour(position - 1),
            hashed(f"2 {token.lemma}") + own + neighbour(position + 1),
            hashed(f"3 {token.lemma}"),  # this and the next two are shared by all items
            hashed(f"4 {token.lemma}") + neighbour(position - 1),
            hashed(""),
        ]
        features = list(zip(leading, language.words.shares, strict=True))
        for pieces, way in zip(token.pieces, language.words.pieces, strict=False):
            features += [(hashed(piece) + own, way.share / len(pieces[:40])) for piece in pieces[:40]]
        for number, share in features:
            number = (number + DENIED * denied) % 2**64
            number ^= number >> 29
            yield (number * MIX % 2**64) >> 32, sqrt(share) * token.weight


@pytest.mark.parametrize("code", CODES)
def test_the_hashing_agrees_with_its_plain_twin(code):
    language = language_for(code)
    responses = [*language.words.canaries, "", "鳥は重くない", "no", "x" * 70, "。", "a bird is not heavy"]
    items = [SST.items[number % 2].id for number in range(len(responses))]
    expected = [pair for answer in zip(items, responses, strict=True) for pair in plain_features(*answer, language)]
    features = extract(items, responses, SST, language)
    assert features.keys.tolist() == [key for key, _ in expected]
    assert features.values.tolist() == pytest.approx([value for _, value in expected])
