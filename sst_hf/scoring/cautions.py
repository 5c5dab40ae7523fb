"""Signs that a whole protocol is invalid. A caution changes no score and excludes nobody: it asks for a person."""

from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from sst_hf.scoring.model import Model
from sst_hf.scoring.totals import protocol_numbers

WORDING = Path(__file__).with_name("cautions.yaml")  # `caution.<reason>` explains each reason
SEPARATOR = "; "

FEWEST_ANSWERS = 5  # fewer show no pattern
MOST = 0.5  # the share of a protocol's answers that makes a pattern
REPEATS = 3  # two items may well deserve one answer

# Trying answers on every item is slow, so only a sample of the weak protocols' zeros is tried.
WEAK_SHARE = 0.3
ZEROS_TRIED = 8
CHARACTERS_TRIED = 200
PROTOCOLS_TRIED = 50  # or one in a hundred, if that is more

SHIFTED = 4  # so many doubtful answers that suit the next item, or the one before, show a slip of one row
SURE = 0.9  # a confidence

SECONDS_TO_THINK = 2
CHARACTERS_A_SECOND = {"ja": 6, "zh": 6, "ko": 6}  # beyond fast typists; 12 in other languages

# Four or more bare words: 丸い、光る、武器、円 or "round, light, metal, cold", but not えーと、あの、ほら、飛ぶ
_JAPANESE_LIST = r"^(?:[ぁ-ん]{0,3}[一-鿿ァ-ー][一-鿿ぁ-ー]{0,6}(?:[\s　、，,・/／。]+|$)){4,}$"
# In kana it takes five, none with a particle at its end: まるい ひかる ぶき えん とぶ, but not どっちも そらを とぶ
_KANA_LIST = r"^(?:[ぁ-んー]{1,7}[^\s　、，,・/／。はがをにもでのとてねよ](?:[\s　、，,・/／。]+|$)){5,}$"
_OTHER_LIST = r"^(?:[^\s,;/]+(?: [^\s,;/]+)?(?:\s*[,;/]\s*|\s*$)){4,}$"
_CHATBOT_MARKS = "|".join(
    [
        r"\*\*[^*]+\*\*|(?:^|\n)#{2,} ",  # Markdown: **Shape**
        "(?:質問|知りたいこと)が(?:あれば|ありましたら)",  # 他にも質問があれば
        "(?i:as an ai|let me know if you)",
    ]
)
# People say these too, so they count only at the length of an essay.
_CHATBOT_OPENINGS = "|".join(
    [
        "以下の(?:通り|とおり|ような(?:点|もの|共通点))",  # 共通点は以下の通りです
        "(?:良い|いい|面白い|興味深い)ご?質問",  # 良い質問ですね
        "(?i:great question|here are (?:some|a few|the))",  # Here are some similarities
    ]
)
_ESSAY_STYLE = r"[。．].{12,}|[.!] [A-Z].{30,}|一見|本質的|と言えるでしょう"  # two sentences, or an essay's phrases
ESSAY_LENGTH = {"ja": 45, "zh": 45}  # 150 characters in other languages

Mask = NDArray[np.bool_]


class _Protocols:
    """The answers that are not blank, counted by protocol."""

    def __init__(self, scored: pd.DataFrame) -> None:
        numbers, given = protocol_numbers(scored), np.asarray(scored["note"] != "empty")
        self.size = int(numbers.max(initial=-1)) + 1
        self.answers, self.number = scored[given], numbers[given]
        self.answered = np.bincount(self.number, minlength=self.size)

    def sum(self, values: pd.Series | np.ndarray) -> NDArray[np.float64]:
        return np.bincount(self.number, np.asarray(values, dtype=float), self.size).astype(float)

    def share_reaches(self, chosen: pd.Series | Mask, share: float = MOST) -> Mask:
        return np.asarray((self.answered >= FEWEST_ANSWERS) & (self.sum(chosen) >= share * self.answered))


def _repeated(protocols: _Protocols) -> Mask:
    texts, distinct = pd.factorize(protocols.answers["response"].str.strip(" 　。.!！").str.lower())
    _, pair, uses = np.unique(protocols.number * len(distinct) + texts, return_inverse=True, return_counts=True)
    return protocols.share_reaches(uses[pair] >= REPEATS)


def _share_of_zeros_allowed(model: Model) -> float:
    """Half on a test like the SST, where one answer in ten earns nothing. More on a harder or an unknown one."""
    estimate = model.manifest.estimate
    if estimate is None or not estimate.reliable:
        # A taught model has no estimate of its own, but still counts as measured.
        return MOST if estimate is None and model.instrument.is_sst and model.manifest.is_measured else 0.9
    usual = sum(estimate.agreement.confusion[0]) / estimate.agreement.n
    return min(1.0, max(MOST, 2 * usual + 0.1))


def _within_limit(suspects: NDArray[np.intp], cautioned: Mask) -> NDArray[np.intp]:
    """As many of these protocols as may be tried on other items, first those that have no caution yet."""
    return suspects[np.argsort(cautioned[suspects], kind="stable")][: max(PROTOCOLS_TRIED, len(cautioned) // 100)]


def _suit_other_items(protocols: _Protocols, zero: Mask, model: Model, cautioned: Mask) -> Mask:
    """Whether most of a weak protocol's zeros would earn full points on as many other items."""
    weak = _within_limit(np.flatnonzero(protocols.share_reaches(zero, WEAK_SHARE)), cautioned)
    chosen = zero & np.isin(protocols.number, weak)
    if not chosen.any():
        return np.zeros(protocols.size, dtype=bool)
    tried = protocols.answers.loc[chosen, ["item", "response"]].assign(protocol=protocols.number[chosen])
    tried = tried.sort_values("item").drop_duplicates(["protocol", "response"]).groupby("protocol").head(ZEROS_TRIED)
    items = list(model.instrument.by_id)
    texts = tried["response"].str[:CHARACTERS_TRIED].to_numpy()
    crossed = pd.DataFrame({"item": items * len(tried), "response": texts.repeat(len(items))})
    scores = model.score_answers(crossed)["model_score"].to_numpy().reshape(len(tried), len(items))
    suited = tried.assign(suited=scores.argmax(1))[scores.max(1) == model.instrument.scale[-1]]
    suiting = np.bincount(suited.drop_duplicates(["protocol", "suited"])["protocol"], minlength=protocols.size)
    return np.asarray((suiting >= REPEATS) & (suiting >= MOST * np.bincount(tried["protocol"], None, protocols.size)))


def _shifted_by_one(protocols: _Protocols, zero: Mask, model: Model, cautioned: Mask) -> Mask:
    """Whether a run of doubtful answers would surely earn points one item earlier, or one later.

    That is what a skipped line on an answer sheet leaves, however late in the test it comes.
    """
    order = np.argsort(protocols.number, kind="stable")
    number = protocols.number[order]
    doubtful = np.flatnonzero((zero | np.asarray(protocols.answers["confidence"] < SURE))[order])
    first, last = doubtful[: 1 - SHIFTED], doubtful[SHIFTED - 1 :]
    runs = np.unique(number[first[(last - first <= SHIFTED) & (number[first] == number[last])]])  # one gap at most
    runs = runs[np.argsort(-np.bincount(number[doubtful])[runs], kind="stable")]
    doubtful = doubtful[np.isin(number[doubtful], _within_limit(runs, cautioned))]

    rows, step = doubtful.repeat(2), np.tile([-1, 1], len(doubtful))
    has_neighbour = np.pad(number, 1, constant_values=-1)[rows + step + 1] == number[rows]
    rows, step = rows[has_neighbour], step[has_neighbour]
    if not len(rows):
        return np.zeros(protocols.size, dtype=bool)
    items, texts = protocols.answers["item"].array, protocols.answers["response"].array
    moved = model.score_answers(pd.DataFrame({"item": items[order[rows + step]], "response": texts[order[rows]]}))
    suits = np.asarray((moved["model_score"] > model.instrument.scale[0]) & (moved["confidence"] >= SURE))
    counts = [np.bincount(number[rows[suits & (step == way)]], minlength=protocols.size) for way in (-1, 1)]
    return np.asarray(np.maximum(*counts) >= SHIFTED)


def _keyword_lists(protocols: _Protocols, language: str) -> Mask:
    pattern = f"{_JAPANESE_LIST}|{_KANA_LIST}" if language == "ja" else _OTHER_LIST
    return protocols.share_reaches(protocols.answers["response"].str.contains(pattern))


def _chatbot_text(protocols: _Protocols, model: Model) -> Mask:
    """A chatbot's marks on any answer, or essays on most word pairs."""
    texts, instrument = protocols.answers["response"], model.instrument
    is_pair = protocols.answers["item"].isin([item.id for item in instrument.items if item.words])
    long = np.asarray(texts.str.len() >= ESSAY_LENGTH.get(instrument.language, 150))
    marked, essay = np.array(texts.str.contains(_CHATBOT_MARKS)), np.array(is_pair & long)
    marked[long] |= np.asarray(texts[long].str.contains(_CHATBOT_OPENINGS))
    essay[essay] = texts[essay].str.contains(_ESSAY_STYLE)
    return np.asarray((protocols.sum(marked) > 0) | protocols.share_reaches(essay))


def _too_fast(protocols: _Protocols, language: str) -> Mask:
    if "seconds" not in protocols.answers:
        return np.zeros(protocols.size, dtype=bool)
    seconds = protocols.answers["seconds"].astype(float)
    needed = SECONDS_TO_THINK + protocols.answers["response"].str.len() / CHARACTERS_A_SECOND.get(language, 12)
    timed = seconds > 0
    return protocols.share_reaches(timed) & (protocols.sum((seconds - needed).where(timed, 0)) < 0)


def cautions(scored: pd.DataFrame, model: Model) -> list[str]:
    """Each protocol's reasons for caution, joined by `SEPARATOR`, in the order of `totals`. Most have none."""
    protocols, language = _Protocols(scored), model.instrument.language
    zero = np.asarray(protocols.answers["model_score"] == model.instrument.scale[0])
    found = {
        "repeated answer": _repeated(protocols),
        "mostly zeros or unreadable": protocols.share_reaches(zero, _share_of_zeros_allowed(model)),
        "another language": protocols.share_reaches(protocols.answers["note"] == "other language"),
        "keyword lists": _keyword_lists(protocols, language),
        "chatbot text": _chatbot_text(protocols, model),
        "implausible speed": _too_fast(protocols, language),
    }
    cautioned = np.any(list(found.values()), axis=0)
    shifted = _shifted_by_one(protocols, zero, model, cautioned) & ~found["repeated answer"]
    found["answers suit other items"] = shifted | _suit_other_items(protocols, zero, model, cautioned)
    reasons: list[list[str]] = [[] for _ in range(protocols.size)]
    for reason, applies in found.items():
        for protocol in np.flatnonzero(applies):
            reasons[protocol].append(reason)
    return list(map(SEPARATOR.join, reasons))


def with_cautions(scored: pd.DataFrame, model: Model) -> pd.DataFrame:
    """Scored answers with their protocol's `caution`. Under one, every answer that is not blank is `flagged`."""
    caution = pd.array(cautions(scored, model), dtype="str").take(protocol_numbers(scored))
    return scored.assign(caution=caution, flagged=scored["flagged"] | ((caution != "") & (scored["note"] != "empty")))
