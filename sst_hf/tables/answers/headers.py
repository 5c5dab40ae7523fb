"""What a column holds, judging by its name in Japanese or English."""

import re
from functools import lru_cache

from sst_hf.text import normalise

_PERSON = "participant|subject|subj|respondent|person|examinee|child|student|patient"
_PERSON_JA = "(実験|調査|研究)?(参加|被験|被検|回答|解答|協力|対象|受検|受験|患)者"
_NOT_THE_PERSON = (
    "examiner|experimenter|rater|tester|site|school|class|(検査|実験|評定|採点|担当)者|グループ|群|条件|施設"
)
_NUMBER = "id|no|nr|num|number|code|番号|コード"
_ANSWER = "responses?|answers?|resp|ans|回答|解答|答え|こたえ|反応"
_SCORE = "scores?|ratings?|points?|grade|marks?|label|得点|点数|採点|採点結果|評定|評定値|評点|評価点|スコア"
_WORD = "word|w|term|stim|stimulus|concept|item|単語|語|刺激|刺激語|ことば|言葉"

# Role: patterns for a name without spaces and punctuation, the most certain first
_ROLES = {
    "participant": (
        f"({_PERSON}|{_PERSON_JA}|sub|ppt?)s?((private|public)?({_NUMBER}))?|pid",
        f".*(({_PERSON})(id|number|code)|{_PERSON_JA}の?({_NUMBER})|(学籍|学生|整理)番号).*|cwid|(worker|user|prolificp?)id",
        ".*(your|enter|あなたの).*id.{0,20}|.*(id|ご自身の番号|あなたの番号).{0,8}(入力|記入|教えて).*",
        "id2?|id番号|識別番号",  # Microsoft Forms renames a question called ID to ID2
        "(?!item|trial|quest|stim|pair|word|internal|study|survey|cond|group|resp|record|run|sess|collec|回答|応答)"
        f"(?!項目|問題|設問|質問|試行|{_NOT_THE_PERSON}).{{1,14}}id",
        "responseid|回答id|応答id|recordid|runid|sessionid",
        f"no|number|code|コード|(?!電話|郵便|携帯|問|項目|設問|質問|試行|{_NOT_THE_PERSON}).{{0,4}}番号",
        f"name|(氏名|お?名前|ニックネーム)(を.*)?|({_PERSON})name|{_PERSON_JA}(名|氏名)",
    ),
    "item": (
        "items?|item(id|name)|(word|stim|stimulus)?pairs?|(単語|刺激|語)?(ペア|対)|項目(名|id)?",
        f"(question|item|pair|問題|設問|質問|項目|問)({_NUMBER})|qid",
        "questions?|question(text)?|prompt|stim|stimulus|stimuli|words|(問題|設問|質問)(文|項目|内容)?|問|刺激語?|単語",
    ),
    "question": ("question(text)?|prompt|(問題|設問|質問)(文|内容)?",),
    "word1": (f"({_WORD})(1|a|left|左)|(first|left|左|第1)({_WORD})|left",),
    "word2": (f"({_WORD})(2|b|right|右)|(second|right|右|第2)({_WORD})|right",),
    "response": (
        f"({_ANSWER})",
        "(?!correct|model|sample|html|image|audio|模範|正)(?!.*(id|time|type|date|rt|key|score|者|時間|時刻|日|日時|例|種類|番号|数)$)"
        "(.{0,12}(responses?|answers?|回答|解答)|(responses?|answers?|回答|解答).{0,12})",
        "(free|textbox.*)?text|reply|自由記述|記述|(記述|記入|入力|反応)(内容|欄)|類似点|共通点|似ている(点|ところ)|テキスト",
    ),
    "score": (
        "(human|人手|人間の?)(score|rating|得点|評定|採点)",
        f"(final|consensus|gold|agreed|最終|合意|確定)({_SCORE})|fr|gold",
        _SCORE,
    ),
    "rater": (
        f"(rater|coder|judge|scorer|評定者|採点者).+|(?!.*(total|model|max|合計))({_SCORE}|classification).{{1,10}}",
    ),
    "criterion": (
        "criteri(on|a)|(scoring)?key|rubric|(採点|評価)?基準|(模範|正)(解答|回答|答)|回答例|解答例|examples?",
    ),
}
_ANY_SCORE = re.compile(r"(?<![a-z])(score|rating|points?)(?![a-z])|得点|点数|採点|評定|スコア")
_REMARK = re.compile("feedback|comment|memo|notes?$|フィードバック|コメント|備考|メモ")
_SUMMARY = re.compile(
    r"\(?(記入例|回答例|入力例|例|example|[合小総]?計|平均値?|回答数|件数|total|sum|mean|average|count)\)?"
)
_PRIVATE = re.compile("mail|メール|ipaddress|ipアドレス")
_ID_INSIDE_A_WORD = re.compile("valid|paid|grid|covid|said|(?<![a-z])[dk]id|idea|ident(?!if)|[sv]ide|quid|roid")
_NOTHING = frozenset(["", "na", "n/a", "#n/a", "nan", "null", "none", "undefined", "-", "."])
_NUMERIC = re.compile(r"[-+\d\s.,:/|]+|true|false")


@lru_cache(maxsize=20_000)
def key(name: str) -> str:
    return re.sub(r"[\W_]", "", normalise(name))


@lru_cache(maxsize=20_000)
def rank(role: str, name: str) -> int | None:
    """How surely a column of this name has `role`: 0 is certain, and None is not at all."""
    if len(name) > 200 or (role == "participant" and _PRIVATE.search(key(name))):
        return None
    name = _ID_INSIDE_A_WORD.sub("x", normalise(name))
    keys = {key(name), key(re.sub(r"\(.*\)|\[.*\]", "", name))}
    return next(
        (tier for tier, pattern in enumerate(_ROLES[role]) if any(re.fullmatch(pattern, k) for k in keys)), None
    )


def names_an_id(name: str) -> bool:
    """Whether a name is plainly that of a participant's ID, and not of any number or name."""
    return rank("participant", name) in range(4)


def mentions_score(name: str) -> bool:
    return bool(_ANY_SCORE.search(normalise(name)))


def is_remark(name: str) -> bool:
    return bool(_REMARK.search(normalise(name)))


def is_summary(text: str) -> bool:
    """Whether a cell marks its row as a total or a sample, which no participant wrote."""
    return not text.isdigit() and bool(_SUMMARY.fullmatch(normalise(text)))


def is_nothing(text: str) -> bool:
    """Whether a cell is some tool's way to write "no value". Never asked of an answer to an item."""
    return text.strip().lower() in _NOTHING


def is_numeric(text: str) -> bool:
    """Whether a cell is a number, a date, a truth value or nothing."""
    return is_nothing(text) or bool(_NUMERIC.fullmatch(text.lower()))
