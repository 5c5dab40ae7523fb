"""The word engine. It knows no language itself, and does what a profile says."""

import re
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from sst_hf.text import TO_HIRAGANA, normalise
from sst_hf.text.mecab import END, Morpheme, morphemes, remembered_parse, tagger
from sst_hf.text.profile import Patterns, Pieces, Profile, Rewrite, WordClass, WordProfile
from sst_hf.wording import parse_yaml

PROFILES = Path(__file__).parent / "profiles"
# Stand-ins for the two words of a pair. Normalising turns typed ones into digits, so they cannot be forged.
PAIR_MARKS = ("①", "②")
_KANJI = re.compile(r"[^\W\d_a-zぁ-ヿ①②]")  # as what it is not: the range of kanji takes milliseconds to compile


class Role(IntEnum):
    WORD = 0  # says something
    WRAPPING = 1  # grammar and politeness
    BREAK = 2  # ends a clause
    NEGATION = 3
    END = 4  # ends an answer


class Token(msgspec.Struct, frozen=True, eq=False, gc=False):
    """`describe` caches tokens, and other caches find them by identity."""

    role: Role
    surface: str = ""
    lemma: str = ""
    pieces: Sequence[Sequence[str]] = ()  # for each of the profile's ways to cut a word up
    weight: float = 1.0  # less for a word that says little by itself
    shape: str = ""  # what it shows of a sentence's form: itself if it is grammar, or else its part of speech
    in_kanji: bool = False


def any_of(patterns: Patterns) -> str:
    """One regular expression for all the alternatives. Without any, it never matches."""
    return "|".join(pattern.regex for pattern in patterns) or "(?!)"


def _rewritten(text: str, rewrites: Sequence[Rewrite]) -> str:
    for rewrite in rewrites:
        text = re.sub(any_of(rewrite.patterns), rewrite.to, text)
    return text


def _allows(kind: WordClass, part: str, subpart: str, form: str) -> bool:
    return (
        (not kind.parts or part in kind.parts) and (not kind.subparts or subpart in kind.subparts) and kind.form in form
    )


def _lists(kind: WordClass, surface: str, lemma: str) -> bool:
    return (
        (not kind.lemmas or lemma in kind.lemmas)
        and (not kind.surfaces or surface in kind.surfaces)
        and lemma not in kind.except_lemmas
    )


def _cut(way: Pieces, surface: str, lemma: str, reading: str, is_guessed: bool) -> list[str]:
    if way.of == "kanji":
        return list(dict.fromkeys(_KANJI.findall(surface + lemma))) or [f"={lemma}"]
    prefix = way.prefix
    if way.of == "sound":  # short readings match by chance
        return [prefix + reading + lemma * (len(reading) < 3), prefix + ("=" + reading if is_guessed else lemma)]
    text = way.start + (surface if way.of == "surface" else reading) + way.end
    return [prefix + text[at : at + size] for size in way.sizes for at in range(len(text) - size + 1)]


class Language:
    """A profile, ready to read answers. One that `remembers` is faster on texts that come again."""

    def __init__(self, profile: Profile, remembers: bool = False) -> None:
        self.profile, self._remembers = profile, remembers
        self._to_hiragana = re.compile(any_of(profile.to_hiragana))
        self._rule_names = {f"rule{number}": name for number, name in enumerate(profile.zero_rules)}
        rules = (f"(?P<{group}>{any_of(profile.zero_rules[name])})" for group, name in self._rule_names.items())
        self._zero_rules = re.compile("|".join(rules) or "(?!)")
        self._spellings = [(re.compile(any_of(rewrite.patterns)), rewrite.to) for rewrite in profile.spellings]
        shapes = profile.words.shapes if profile.words else {}
        self._shapes = {lemma: f"<{name}>" for name, lemmas in shapes.items() for lemma in lemmas}
        self._pairs: dict[tuple[str, ...], tuple[str, str, re.Pattern[str]]] = {}

    @property
    def words(self) -> WordProfile:
        """The part of the profile that finds words."""
        if self.profile.words is None:
            raise ValueError("its language profile says nothing of words")
        return self.profile.words

    def _pair_word(self, word: str) -> str:
        template = self.profile.pair_letter if len(word) == 1 else ""
        return (template or self.profile.pair_word).replace("WORD", re.escape(word))

    def _pair(self, pair: tuple[str, ...]) -> tuple[str, str, re.Pattern[str]]:
        first, second = map(normalise, pair)
        self._pairs[pair] = first, second, re.compile(f"({self._pair_word(first)})|({self._pair_word(second)})")
        return self._pairs[pair]

    def prepare_all(self, texts: Sequence[str], pairs: Sequence[tuple[str, ...]]) -> list[str]:
        """Normalise answers, and mark where each names a word of its pair, which may be empty."""
        prepared = list(map(normalise, texts))
        for row, (text, pair) in enumerate(zip(prepared, pairs, strict=True)):
            if pair:
                first, second, pattern = self._pairs.get(pair) or self._pair(pair)
                if first in text or second in text:
                    prepared[row] = pattern.sub(lambda found: PAIR_MARKS[found[1] is None], text)
        for pattern, replacement in self._spellings:
            prepared = [pattern.sub(replacement, text) for text in prepared]
        is_katakana = self._to_hiragana.fullmatch
        return [text.translate(TO_HIRAGANA) if is_katakana(text) else text for text in prepared]

    def prepare(self, text: str, pair: tuple[str, ...] = ()) -> str:
        """`prepare_all` for one answer."""
        return self.prepare_all([text], [pair])[0]

    def prepare_marked(self, text: str) -> str:
        """Prepare a made-up answer that has `PAIR_MARKS` for its pair's words."""
        pair = ("qq", "zz")  # normalising would destroy the marks, so they pass through it as these words
        return self.prepare(text.replace(PAIR_MARKS[0], pair[0]).replace(PAIR_MARKS[1], pair[1]), pair)

    def zero_rules(self, prepared: Sequence[str]) -> list[str]:
        """For each prepared answer, the name of the first zero rule that covers it, or ""."""
        matches = map(self._zero_rules.fullmatch, prepared)
        return [self._rule_names[str(found.lastgroup)] if found else "" for found in matches]

    def in_other_language(self, prepared: Sequence[str]) -> NDArray[np.bool_]:
        """For each prepared answer, whether it is, at least in part, in another language than this."""
        joined, foreign = "\n".join(prepared), np.zeros(len(prepared), dtype=bool)
        searches = (re.finditer(pattern.regex, joined, re.MULTILINE) for pattern in self.profile.other_language)
        places = [found.start() for search in searches for found in search]
        if places:
            foreign[np.cumsum([len(text) + 1 for text in prepared]).searchsorted(places, side="right")] = True
        return foreign

    def split(self, prepared: Sequence[str]) -> list[str]:
        """The tokens of all prepared texts, each text's followed by `END`, in a form that `describe` reads."""
        if not prepared:
            return []
        joined = _rewritten("\n".join(prepared), self.words.rewrites)
        if self.words.tokens:
            return re.findall(f"{END}|{any_of(self.words.tokens)}", f"{joined}\n".replace("\n", f" {END} "))
        for mark in PAIR_MARKS:
            joined = joined.replace(mark, f" {mark} ")
        return "\n".join(map(remembered_parse if self._remembers else tagger().parse, joined.split("\n"))).split("\n")

    @cache  # noqa: B019 - a process has few languages
    def _classes_for(self, part: str, subpart: str, form: str) -> list[WordClass]:
        return [kind for kind in self.words.classes if _allows(kind, part, subpart, form)]

    @lru_cache(maxsize=100_000)  # noqa: B019
    def describe(self, token: str) -> Token:
        """The role, lemma and pieces of one of `split`'s tokens."""
        if token == END:
            return Token(Role.END)
        surface, part, subpart, form, lemma, reading, _ = Morpheme(*token.split("\t"))
        lemma = lemma.partition("-")[0] or surface  # UniDic glosses: ボール-ball
        shape, words = self._shapes.get(lemma), self.words
        for kind in self._classes_for(part, subpart, form):
            if _lists(kind, surface, lemma):
                lemma = surface if kind.surfaces else lemma
                return Token(Role[kind.role], surface, lemma, weight=kind.weight, shape=shape or surface)
        stem = re.sub(any_of(words.endings), "", lemma) if words.endings else lemma
        shape = shape or f"<{part} {subpart} {form[:2]} {lemma[len(stem) :]}>"
        reading, in_kanji = (reading or surface).translate(TO_HIRAGANA), bool(_KANJI.search(surface))
        is_guessed = part == "名詞" and not in_kanji  # which noun a spelling in kana stands for is only MeCab's guess
        pieces = [_cut(way, surface, lemma, reading, is_guessed) for way in words.pieces]
        return Token(Role.WORD, surface, stem, pieces, shape=shape, in_kanji=in_kanji)

    def has_cue(self, name: str, prepared: Sequence[str]) -> list[bool]:
        """For each prepared answer, whether it shows the profile's cue of that name."""
        cue = self.words.cues[name]
        when, unless = re.compile(any_of(cue.when)), re.compile(any_of(cue.unless))
        return [cue.needs in text and bool(when.search(text)) and not unless.search(text) for text in prepared]

    def negations(self, text: str) -> list[str]:
        """Ways to deny `text`, for training."""
        text = text.rstrip(self.words.full_stops)
        analysed = [Morpheme(text)] if self.words.tokens else morphemes(normalise(text))
        for denial in self.words.denials if analysed else ():
            found = re.search(denial.pattern.regex, text)
            if found and (not denial.last_parts or analysed[-1].part in denial.last_parts):
                return [text[: found.start()] + denied + text[found.end() :] for denied in denial.to]
        return []

    def names(self, text: str) -> list[str]:
        """The parts of `text`, as typed, that may be someone's name."""
        found = re.findall(any_of(self.words.names), text)
        if self.words.name_subparts:
            analysed = morphemes(" ".join(text.split()))
            found += [word.surface for word in analysed if word.subpart in self.words.name_subparts]
        return found

    def respellings(self, text: str) -> list[str]:
        """Other ways to write `text`, for training: in hiragana, where MeCab reads the language."""
        if self.words.tokens:
            return []
        return ["".join(word.reading or word.surface for word in morphemes(normalise(text))).translate(TO_HIRAGANA)]


@cache
def language_for(code: str) -> Language:
    """The language that new models are trained with, for a code such as "ja". A saved model has its own."""
    name = code if code in {path.stem for path in PROFILES.glob("*.yaml")} else "other"
    text = (PROFILES / f"{name}.yaml").read_text(encoding="utf-8")
    for fragment, regex in parse_yaml(text).get("fragments", {}).items():
        text = text.replace(f"<{fragment}>", regex)
    stored = parse_yaml(text)
    stored.pop("fragments", None)
    return Language(msgspec.convert(stored, Profile), remembers=True)
