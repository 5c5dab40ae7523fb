# What names suggest. A role has tiers, the most certain first; each has a pattern and examples, which are tested.
# A pattern must match the whole name, in lower case and without spaces and punctuation. <this> is one of the fragments.

fragments:
  person: (participant|subject|subj|respondent|person|examinee|child|student|patient|worker)
  者: ((実験|調査|研究)?(参加|被験|被検|回答|解答|協力|対象|受検|受験|作業|患)者)
  staff: examiner|experimenter|rater|tester|site|school|class|(検査|実験|評定|採点|担当)者|グループ|群|条件|施設
  number: (id|no|nr|num|number|code|番号|コード)
  answer: (responses?|answers?|回答|解答)
  score: (scores?|ratings?|points?|grade|marks?|label|得点|点数|採点|採点結果|評定|評定値|評点|評価点|スコア)
  word: (word|w|term|stim|stimulus|stimulusitem|concept|item|単語|語|刺激|刺激語|ことば|言葉)

roles:
  participant:
    plain:
      pattern: (<person>|<者>|sub|ppt?)s?((private|public)?<number>)?|pid
      examples: [participant, subject_nr, 参加者ID, 被験者番号, 作業者]
    inside:
      pattern: .*(<person>(id|number|code)|<者>の?<number>|(学籍|学生|整理)番号).*|cwid|(user|prolificp?)id
      examples: [参加者番号を入力してください, Your student number, PROLIFIC_PID]
    asked:
      pattern: .*(your|enter|あなたの).*id.{0,20}|.*(id|ご自身の番号|あなたの番号).{0,8}(入力|記入|教えて).*
      examples: [Enter your ID, ランサーズIDをご記入ください]
    bare:
      pattern: id2?|id番号|識別番号
      examples: [ID, ID2] # Microsoft Forms renames a question called ID
    other_id:
      pattern: "(?!item|trial|quest|stim|pair|word|internal|study|survey|cond|group|resp|record|run|sess|collec|sender|\
        task|block|hit|assignment|回答|応答|項目|問題|設問|質問|試行|タスク|<staff>).{1,14}id"
      examples: [クラウドワークスID, sona_id]
    number:
      pattern: "no|number|code|コード|(?!.*(電話|郵便|携帯|問|項目|試行|回答番号|<staff>)).{0,6}番号((を|は).*)?"
      examples: [No., 出席番号, 出席番号を入力してください]
    name:
      pattern: "user|(your|full|nick|user)?name|whatisyourname|(あなたの)?(ご?氏名|お?名前|ニックネーム|ユーザー?名)((を|は).*)?|\
        <person>name|<者>(名|氏名)|(ランサー|ワーカー)名?"
      examples: [Name, お名前を教えてください, 参加者名, ランサー]
    counter:
      pattern: (response|record|run|session|submission|回答|応答)id|回答番号
      examples: [Response ID, 回答番号]
  item:
    plain:
      pattern: items?|item(id|name)|.*(word|stim|stimulus|player)pairs?|pairs?|(単語|刺激|語)?(ペア|対)|項目(名|id)?
      examples: [item, word_pair, sst.player.pair, 単語ペア]
    number:
      pattern: (question|item|pair|問題|設問|質問|項目|問)(<number>|key|index)|qid
      examples: [Question Key, 問題番号]
    text:
      pattern: questions?|question(text)?|prompt|stim|stimulus|stimuli|words|(問題|設問|質問)(文|項目|内容)?|問|刺激語?|単語
      examples: [stimulus, 設問]
  trial:
    plain:
      pattern: .*thisindex|spreadsheetrow|(subsession)?round(number)?|trial(<number>)?|試行(番号)?|objectname|rowno|name|variable
      examples: [trials.thisIndex, subsession.round_number, 試行]
  question:
    plain: {pattern: "question(text)?|prompt|(問題|設問|質問)(文|内容)?", examples: [question, 質問文]}
  word1:
    plain: {pattern: "<word>(1|a|left|左)|(first|left|左|第1)<word>|left", examples: [word1, 単語１, left_word]}
  word2:
    plain: {pattern: "<word>(2|b|right|右)|(second|right|右|第2)<word>|right", examples: [word_b, 刺激2]}
  response:
    plain: {pattern: "<answer>|resp|ans|答え|こたえ|反応", examples: [response, 回答（自由記述）]}
    inside:
      pattern: "(?!corr|model|sample|html|image|audio|模範|正)\
        (?!.*(id|time|type|date|rt|key|score|者|時間|時刻|日|日時|例|種類|番号|数)$)(.{0,12}<answer>|<answer>.{0,12})"
      examples: [player.answer, 回答内容]
    text:
      pattern: (free|textbox.*)?text|reply|value|自由記述|記述|(記述|記入|入力|反応)(内容|欄)|類似点|共通点|似ている(点|ところ)|テキスト
      examples: [textbox.text, 共通点]
  score:
    human: {pattern: "(human|人手|人間の?)(score|rating|得点|評定|採点)", examples: [human_score]}
    final: {pattern: "(final|consensus|gold|agreed|最終|合意|確定)<score>|fr|gold", examples: [FinalRating, 最終得点]}
    plain: {pattern: <score>, examples: [score, 得点]}
  rater:
    plain:
      pattern: (rater|coder|judge|scorer|評定者|採点者).+|(?!.*(total|model|max|合計))(<score>|classification).{1,10}
      examples: [rater1, point_a, 評定者A]
  criterion:
    plain:
      pattern: "criteri(on|a)|(scoring|answer)?key|rubric|(採点|評価)?基準|(模範|正)(解答|回答|答|解)|回答例|解答例|examples?|\
        (corr(ect)?|model|expected)(ans(wer)?|resp(onse)?)"
      examples: [criterion, 採点基準, corrAns]
  session:
    plain:
      pattern: session(<number>|name)?|time(point)?|wave|visit|occasion|prepost|(redcap)?eventname|(測定)?(時点|時期|回)|セッション
      examples: [session, timepoint, redcap_event_name, 測定時点]
  unit: # within which people may be numbered from 1
    plain:
      pattern: (あなたの|your)?(class|school|site|cent(er|re)|group|クラス|組|学級|学年|学校名?|施設名?|群|グループ)((を|は).*)?
      examples: [クラス, 学年を選んでください, Site]
  phase:
    plain: {pattern: "task|phase|block(code)?|(test|trial)part|display|procedure.*", examples: [task, test_part]}
  remark:
    plain:
      pattern: .*((feedback|comment|memo|フィードバック|コメント|備考|メモ|感想|ご意見).*|notes?)
      examples: [備考, "Q1 [Feedback]", ご感想をお書きください]
  private:
    plain: {pattern: ".*(mail|メール|ipaddress|ipアドレス).*", examples: [Email ID, IPアドレス]}

# These match a whole text in lower case and half width, with its punctuation.
texts:
  missing:
    pattern: '|n\.?/?a\.?|<na>|#n/a|#null!|nan|null|undefined|missing|\.|[-‐–—―−ー]{1,3}|\(?(無回答|未(回答|記入|入力|実施)|欠損値?|欠測値?|空白|blank)\)?'
    examples: [NA, N/A, "#NULL!", ., ―, 無回答, 未実施]
  missing_number: {pattern: '(-(1|9|66|77|88|99?[789]|9999)|9{2,4})(\.0+)?', examples: ["-99", "-77", "999", "-99.00"]}
  figure:
    pattern: '[-+\d\s.,:/|_]+|true|false|\d{1,4}[-/年]\d\d?[-/月]\d\d?[\d\s:.+tzh_日時分秒午前後apmgjs-]*'
    examples: ["1.5", "-- / 2", "TRUE", "2026/04/01 9:00:00 午前 GMT+9", "2026-04-01T09:00:00.000Z"]
  key_press:
    pattern: 'space(bar)?|return|enter|next|continue|submit|ok|\W|\[.*\]|\{.*\}|array|次へ'
    examples: [space, "+", "['next']", "[object Object]"]
  total: {pattern: '\(?([合小総]?計|平均値?|回答数|件数|total|sum|mean|average|count)\)?', examples: [合計, Mean]}
  sample: {pattern: '\(?(記入例|回答例|入力例)\)?', examples: [記入例, （回答例）]}
  example: {pattern: '\(?(例|example)\)?', examples: [例]}
  footnote: {pattern: '([※*#`]|注|備考|notes?\b|end of file|.{30}).*', examples: [※空欄は無回答]}
  practice: {pattern: ".*(prac|example|練習|例題).*", examples: [practice, 練習試行]}
  about_a_question:
    pattern: '(?s)(points|点数|feedback|フィードバック) - .*|.*\[(score|スコア|feedback|フィードバック)\]'
    examples: [点数 - 出席番号, "Your ID [Score]"]
  word_with_id:
    pattern: valid|paid|grid|covid|said|(?<![a-z])[dk]id|idea|ident(?!if)|[sv]ide|quid|roid
    examples: [valid, COVID]
  subheading: {pattern: "open-ended response|自由回答形式?(の回答)?|自由記述", examples: [Open-Ended Response]}
  scored: {pattern: ".*((?<![a-z])(score|rating|points?)(?![a-z])|得点|点数|採点|評定|スコア).*", examples: [Q1_score, 点数 - 問1]}
  session:
    pattern: "(?P<before>.*?)(?<![a-z])(?P<name>((pre|post|re)[-_ ]?test|pre|post|baseline|follow[-_ ]?up|\
      (session|time|visit|t)[-_ ]?\\d)(?![a-z\\d])|(事|介入|治療|訓練|術)[前後]|\\d+回目|ベースライン|フォローアップ)(?P<after>.*)"
    examples: [S01_pre, post-test, 調査2回目, sst_T1, 介入後, 事前1]
