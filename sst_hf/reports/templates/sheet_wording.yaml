# One person's sheet
sheet: {en: Individual results, ja: 個人結果票}
sheet.made: {en: "sheet made on {date}", ja: "作成日 {date}"}
sheet.no_diagnosis: {en: This is not a diagnosis., ja: この結果は診断ではありません。}
sheet.no_diagnosis_detail:
  en: It is one short test, to be read by a professional beside the person's history and other findings.
  ja: 短い検査1つの結果であり、本人の経過や他の所見とあわせて専門家が解釈するものです。
sheet.total: {en: Total, ja: 合計点}
sheet.interval: {en: 95% interval, ja: 95%区間}
sheet.percentile: {en: Percentile, ja: パーセンタイル}
sheet.change: {en: Change from the session before, ja: 前回からの変化}
sheet.change.higher: {en: "{points}: a reliable gain (RCI = {index})", ja: "{points}：信頼できる上昇（RCI = {index}）"}
sheet.change.lower: {en: "{points}: a reliable decline (RCI = {index})", ja: "{points}：信頼できる低下（RCI = {index}）"}
sheet.change.same: {en: "{points}: no reliable change (RCI = {index})", ja: "{points}：誤差の範囲内（RCI = {index}）"}
sheet.earlier: {en: Earlier (as entered), ja: 前回（入力値）}
sheet.now: {en: This session, ja: 今回}
sheet.incomplete: {en: "Incomplete: no total", ja: 未完了のため合計点なし}
sheet.caution: {en: "Caution, the total may be invalid:", ja: 注意：合計点が妥当でない可能性があります。}
sheet.withheld: {en: ". No rank or change is given until its answers are reviewed.", ja: 。回答の確認が済むまで、順位と変化は示しません。}
sheet.stop: {en: ., ja: 。}
sheet.unmeasured:
  en: The model's accuracy was never measured, so there is no interval, rank or change until a person has scored every answer.
  ja: モデルの精度が未検証のため、すべての回答を人が採点するまで、区間・順位・変化は示しません。
sheet.excluded: {en: "Excluded from the study's statistics: {reason}", ja: "研究の統計からは除外されています：{reason}"}
sheet.answer: {en: Answer, ja: 回答}
sheet.score: {en: Score, ja: 得点}
sheet.by: {en: Scored by, ja: 採点者}
sheet.error: {en: Kind of error, ja: 誤りの種類}
sheet.model: {en: Model, ja: モデル}
sheet.no_credit: {en: No creditable point, ja: 得点となる内容なし}
sheet.partial: {en: Partly right, ja: 部分的な正答}
sheet.disputed: {en: The raters differ, ja: 評定者間で不一致}
sheet.not_given: {en: Not reached, ja: 未実施}
sheet.waiting: {en: "* This score still needs a person's review.", ja: "* は人による確認がまだ必要な得点です。"}
sheet.error_note:
  en: Kinds of error are the software's reading of the answer, also where a person gave the score.
  ja: 誤りの種類は、人が採点した回答についてもソフトウェアが推定したものです。
sheet.interval_note.published:
  en: >-
    The interval allows for the test's own unreliability (standard error of measurement {sem}, from {n} adults who took it
    twice) and for error in any scores that the model gave.
  ja: 区間は、検査自体の測定誤差（2回受検した成人{n}名から求めた測定の標準誤差 {sem}）と、モデルによる採点の誤差をあわせたものです。
sheet.interval_note.study:
  en: >-
    The interval allows for the test's own unreliability (standard error of measurement {sem}, from this study's α) and
    for error in any scores that the model gave.
  ja: 区間は、検査自体の測定誤差（本研究のα係数から求めた測定の標準誤差 {sem}）と、モデルによる採点の誤差をあわせたものです。
sheet.percentile_note.published:
  en: >-
    The percentile is among the {n} totals of the published pilot and Study 1 (Oka et al., 2024): adult crowd workers who
    typed their answers online. They are not population norms, and do not allow for age, education, oral testing or practice.
  ja: パーセンタイルは、公開データ（Oka et al., 2024）の予備調査と研究1（オンラインで回答を入力した成人のクラウドワーカー、延べ{n}名）の中での位置です。母集団の標準値ではなく、年齢・教育歴・口頭での実施・練習効果は考慮していません。
sheet.percentile_note.study:
  en: The percentile is among {n:,} other people of this study, each at their earliest session. They are not population norms.
  ja: パーセンタイルは、本研究の他の参加者{n:,}名（各人の最初の実施回）の中での位置です。母集団の標準値ではありません。
sheet.change_note.published:
  en: >-
    The reliable change index (RCI) is the change, less those retested adults' mean gain of {practice}, over its standard
    error. Beyond ±1.96, error is an unlikely explanation.
  ja: 信頼性変化指標（RCI）は、変化量から上記の再検査での平均上昇（{practice}点）を引き、標準誤差で割った値です。±1.96を超えると、誤差では説明しにくい変化です。
sheet.change_note.study:
  en: The reliable change index (RCI) is the change over its standard error, with no allowance for practice. Beyond ±1.96, error is an unlikely explanation.
  ja: 信頼性変化指標（RCI）は、変化量を標準誤差で割った値です（練習効果は考慮していません）。±1.96を超えると、誤差では説明しにくい変化です。
sheet.no_yardstick:
  en: This test has no published sample. An interval, a percentile and reliable change need a study with 30 other people's totals.
  ja: この検査には公開された比較標本がありません。区間・パーセンタイル・変化の判定には、他の参加者30名以上の合計点がある研究が必要です。
sheet.no_session:
  en: "This person has no session named {session}. Their sessions: {sessions}."
  ja: "この参加者に実施回「{session}」はありません。実施回：{sessions}。"
