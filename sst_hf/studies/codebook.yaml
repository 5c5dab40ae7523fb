# What each column of the export's `items` means
participant: {en: "The person's ID", ja: 参加者ID}
session: {en: "The session. A person has one row for each", ja: 時点（1人につき時点ごとに1行）}
group: {en: "The person's group", ja: 群}
excluded:
  en: 1 if the person is excluded from the report's statistics, otherwise 0. The reason is in the table totals
  ja: レポートの統計から除外した人は1、それ以外は0（理由は totals に記載）
status: {en: "complete, or incomplete if the protocol has no total", ja: complete（完答）または incomplete（合計点なし）}
caution: {en: "Why the protocol may be invalid. Empty if nothing suggests that", ja: 回答全体の妥当性が疑われる理由（なければ空欄）}
total:
  en: "The sum of the final scores: a rater's where one reviewed the answer, otherwise the model's. Empty if incomplete"
  ja: 最終得点（評定者が確認した回答はその得点、それ以外はモデルの得点）の合計。完答でなければ空欄
model_total: {en: "The sum of the model's scores, before review. Empty if incomplete", ja: 確認前のモデルの得点の合計。完答でなければ空欄}
human_total:
  en: The sum of the human scores that came with the file. Empty if incomplete, or if an answer has none
  ja: ファイルに含まれていた人による得点の合計。完答でない場合と、得点のない回答がある場合は空欄
item:
  en: "The final score ({scale}) for: {label}. Empty where an incomplete protocol has no answer"
  ja: "「{label}」の最終得点（{scale}）。完答でない人の無回答は空欄"
other:
  en: "The column {label} of your own files. Among numbers, a missing-value code such as NA or -99 is left empty"
  ja: "元のファイルの列「{label}」。数値の列では、NA や -99 などの欠測コードは空欄"
