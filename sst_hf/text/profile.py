"""A language profile: all that the word engine knows of one language, as data. A saved model carries its own.

A new field needs a default under which the engine does what it did before, so that saved profiles keep their meaning.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

MOST_PATTERNS = 400

Regex = Annotated[str, Meta(max_length=1000)]
Short = Annotated[str, Meta(max_length=40)]
Share = Annotated[float, Meta(ge=0, le=1)]


class _Part(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An unknown field is refused: ignoring it would change the scores."""


class Pattern(_Part, frozen=True):
    regex: Regex
    example: str  # a text that it matches


Patterns = tuple[Pattern, ...]  # alternatives, tried in order


class Rewrite(_Part, frozen=True):
    patterns: Patterns
    to: Short


class Denial(_Part, frozen=True):
    """For training: a text is denied by replacing the match with each of `to`."""

    pattern: Pattern
    to: tuple[Short, ...]
    last_parts: tuple[str, ...] = ()  # if given, the last word is one of these parts of speech


class WordClass(_Part, frozen=True):
    """The tokens that meet every condition given here. They are not cut into pieces."""

    role: Literal["WORD", "WRAPPING", "BREAK", "NEGATION"]
    weight: Share = 1.0
    surfaces: tuple[str, ...] = ()  # such a token is its own lemma
    lemmas: tuple[str, ...] = ()
    except_lemmas: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()  # this and the next two are UniDic's
    subparts: tuple[str, ...] = ()
    form: str = ""  # occurs in the name of the conjugated form


class Pieces(_Part, frozen=True):
    """One way to cut a word up, so that related words share weights."""

    # "sound" gives two pieces, the whole reading and the word that is meant. If a profile has it, it comes first.
    of: Literal["surface", "reading", "kanji", "sound"]
    share: Share
    sizes: Annotated[tuple[int, ...], Meta(max_length=8)] = ()  # of the n-grams; kanji are taken one by one
    start: Short = "<"
    end: Short = ">"
    prefix: Short = ""


class Cue(_Part, frozen=True):
    """A column of evidence: 1 for an answer in which `when` is found and `unless` is not."""

    when: Patterns = ()
    unless: Patterns = ()
    needs: str = ""  # occurs in every such answer, which spares searching the others


class WordProfile(_Part, frozen=True):
    """How the lexical scorer gets from prepared text to features."""

    classes: Annotated[tuple[WordClass, ...], Meta(max_length=100)]  # the first that fits; others are plain words
    shares: tuple[Share, Share, Share, Share, Share, Share]  # of a word's leading features: see `lexical.features`
    pieces: Annotated[tuple[Pieces, ...], Meta(max_length=8)]
    evidence: tuple[str, ...]  # the last layer's inputs besides the words' weights: the engine's own, and `cues`
    cues: dict[str, Cue] = field(default_factory=dict)
    tokens: Patterns = ()  # without these, MeCab finds the tokens
    rewrites: tuple[Rewrite, ...] = ()  # applied before tokens are found
    endings: Patterns = ()  # cut from a plain word's lemma
    negation_comes_first: bool = True
    denials: tuple[Denial, ...] = ()  # the first that fits
    full_stops: str = ""  # dropped from the end of a text before it is denied
    shapes: dict[str, tuple[str, ...]] = field(default_factory=dict)  # lemmas that show an answer's form alike
    names: Patterns = ()  # for training: find personal names in text as typed
    name_subparts: tuple[str, ...] = ()  # and so do these of UniDic's
    canaries: Annotated[tuple[str, ...], Meta(max_length=50)] = ()  # made-up answers: see `lexical.canaries`


class Profile(_Part, frozen=True):
    zero_rules: dict[str, Patterns]  # by name: patterns for the whole of a prepared answer that scores 0 on any item
    pair_word: Regex  # finds a word of the pair, which stands in it as WORD
    pair_letter: Regex = ""  # the same for a word of one character, where that differs
    spellings: tuple[Rewrite, ...] = ()  # applied once the pair's words are marked
    to_hiragana: Patterns = ()  # an answer that matches as a whole has its katakana changed
    other_language: Patterns = ()  # found in a prepared answer that is written in another language
    names_doubts: bool = False  # whether an answer that is flagged for low confidence alone gets a note
    words: WordProfile | None = None  # a transformer needs none

    def __post_init__(self) -> None:
        if len(self.patterns()) > MOST_PATTERNS:
            raise ValueError(f"A language profile may have at most {MOST_PATTERNS} patterns")

    def patterns(self) -> list[Pattern]:
        """Every pattern in the profile."""
        groups = [*self.zero_rules.values(), self.to_hiragana, *(rewrite.patterns for rewrite in self.spellings)]
        groups += [self.other_language]
        if self.words:
            groups += [self.words.names]
            groups += [self.words.tokens, self.words.endings, *(rewrite.patterns for rewrite in self.words.rewrites)]
            groups += [cue.when + cue.unless for cue in self.words.cues.values()]
            groups += [(denial.pattern,) for denial in self.words.denials]
        return [pattern for group in groups for pattern in group]
