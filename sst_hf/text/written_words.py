"""Japanese words as a reader sees them. MeCab's morphemes, such as 飛ば and ない, are often only parts of one."""

from dataclasses import dataclass

from sst_hf.text import TO_HIRAGANA, normalise
from sst_hf.text.mecab import Morpheme, morphemes

_GAPS = ("補助記号", "空白")
_ENDINGS = ("助動詞", "接尾辞")
_INFLECTED = ("動詞", "形容詞", "助動詞")
_COPULAS = ("だ", "です")
_LINKING_PARTICLES = ("て", "で", "ば", "たり", "だり")  # 光って, 押せば


@dataclass(frozen=True)
class WrittenWord:
    text: str
    parts: tuple[Morpheme, ...]


def _continues(before: Morpheme, part: Morpheme) -> bool:
    """Whether `part` belongs to the same word as the morpheme before it."""
    if before.part in _GAPS or part.part in _GAPS:
        return False
    if before.surface.endswith(("っ", "ッ")):  # no word ends as 使っ does
        return True
    if part.lemma in _COPULAS and before.part not in _INFLECTED:
        return False
    if part.part == "助詞":
        return before.part in _INFLECTED and part.surface in _LINKING_PARTICLES
    if before.part == "助詞":  # 光っている, but not 羽が / ある
        return before.subpart == "接続助詞" and before.surface in _LINKING_PARTICLES and part.subpart == "非自立可能"
    if part.part in _ENDINGS or before.part == "接頭辞":
        return True
    if before.part in _INFLECTED:  # 飛び回る and 丸くない, but not 丸い / 形 or 丸く / 光る
        unfinished = not before.form.startswith(("終止", "連体", "命令"))
        return unfinished and (before.part == "動詞" or part.subpart == "非自立可能")
    if before.part in ("名詞", "接尾辞"):  # 移動手段 and 移動する
        return before.subpart != "副詞可能" and (part.part == "名詞" or part.lemma in ("為る", "出来る"))
    return False


def written_words(answer: str) -> list[WrittenWord]:
    """The words of a Japanese answer, normalised, each with its endings. Particles between words stand alone."""
    text = normalise(answer)
    # Katakana alone is analysed as hiragana, which has as many characters.
    katakana = not any(letter.isalpha() and not "ァ" <= letter <= "ー" for letter in text)
    analysed = text.translate(TO_HIRAGANA) if katakana else text
    words: list[WrittenWord] = []
    end = 0
    for part in morphemes(analysed):
        start = analysed.find(part.surface, end)
        joined = words and start == end and _continues(words[-1].parts[-1], part)
        end = start + len(part.surface)
        before = words.pop() if joined else WrittenWord("", ())
        words.append(WrittenWord(before.text + text[start:end], (*before.parts, part)))
    return words
