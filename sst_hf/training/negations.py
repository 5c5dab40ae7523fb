"""Denying a Japanese phrase by conjugating its last word.

MeCab tells the lexical scorer that 飛ばない denies 飛ぶ. An encoder must learn that from examples.
"""

from sst_hf.text.mecab import morphemes

_ENDINGS = "うくぐすつぬぶむる"
_BEFORE_NAI = dict(zip(_ENDINGS, "わかがさたなばまら", strict=True))
_BEFORE_MASEN = dict(zip(_ENDINGS, "いきぎしちにびみり", strict=True))


def conjugated_negations(phrase: str) -> list[str]:
    """The plain and the polite negation of a phrase that ends in a verb or an adjective. Otherwise none."""
    words = morphemes(phrase)
    if not words or words[-1].form[:2] not in ("終止", "連体") or words[-1].lemma in ("無い", "ない"):
        return []
    last, stem, ending = words[-1], phrase[:-1], phrase[-1]
    if last.part == "形容詞" and ending == "い" and last.surface != "いい":
        return [f"{stem}くない", f"{stem}くありません"]
    if last.part != "動詞" or ending not in _ENDINGS:
        return []
    if phrase.endswith("ある") and last.lemma == "有る":
        return [f"{phrase[:-2]}ない", f"{phrase[:-2]}ありません"]
    if phrase.endswith("する") and last.lemma == "為る":
        return [f"{phrase[:-2]}しない", f"{phrase[:-2]}しません"]
    if ending == "る":  # 見る drops it, and 光る changes it. MeCab knows which form is a word
        *_, verb, denial = [last, *morphemes(f"{stem}ない")]
        if (verb.surface, verb.lemma, denial.part) == (last.surface[:-1], last.lemma, "助動詞"):
            return [f"{stem}ない", f"{stem}ません"]
    return [f"{stem}{_BEFORE_NAI[ending]}ない", f"{stem}{_BEFORE_MASEN[ending]}ません"]
