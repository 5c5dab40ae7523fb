"""MeCab with UniDic. It gives each token as one line: the fields of a `Morpheme`, with tabs between."""

import shlex
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from sst_hf.errors import ModelError

END = "\x03"  # the token that follows each text
LONGEST_REMEMBERED = 40  # characters. An analysis is about twenty times as large as its text


class Morpheme(NamedTuple):
    surface: str
    part: str = ""
    subpart: str = ""
    form: str = ""
    lemma: str = ""
    lemma_reading: str = ""
    reading: str = ""


@cache
def tagger() -> Any:
    """The one MeCab of this process."""
    known, unknown = r"%m\t%f[0]\t%f[1]\t%f[5]\t%f[7]\t%f[6]\t%f[17]\n", r"%m\t%f[0]\t%f[1]\t\t%m\t%m\t%m\n"
    try:
        import fugashi
        import unidic_lite

        dictionary = Path(unidic_lite.DICDIR)
        options = ["-r", dictionary / "mecabrc", "-d", dictionary, "-O", "", "-F", known, "-U", unknown, "-E", END]
        return fugashi.GenericTagger(shlex.join(map(str, options)))
    except (ImportError, OSError, RuntimeError) as error:
        raise ModelError(
            "MeCab or its Japanese dictionary is missing or damaged. "
            "Run: pip install --force-reinstall fugashi unidic-lite==1.0.8"
        ) from error


@lru_cache(maxsize=50_000)
def _parse_once(text: str) -> str:
    return str(tagger().parse(text))


def remembered_parse(text: str) -> str:
    """MeCab's output for one line of text. Training reads the same short examples many times over."""
    return _parse_once(text) if len(text) <= LONGEST_REMEMBERED else str(tagger().parse(text))


def morphemes(text: str) -> list[Morpheme]:
    """MeCab's analysis of one line of text."""
    return [Morpheme(*line.split("\t")) for line in remembered_parse(text).split("\n")[:-1]]
