# One person's sheet, and joining other measures
tab.person: {en: One person, ja: 個人の採点}
person.how:
  en: >-
    Type one person's answers, let the model suggest scores, change or confirm them, and print a one-page sheet. Nothing
    is saved to a study: the answers stay in this browser tab until you close it.
  ja: 1人分の回答を入力し、モデルの採点案を確認・修正して、1ページの結果票を印刷します。研究には保存されず、回答はこのタブを閉じるまでブラウザ内にだけ残ります。
person.id: {en: Their ID or name (optional), ja: 受検者のIDまたは氏名（任意）}
person.rater: {en: Scored by, ja: 採点者}
person.earlier: {en: "An earlier total, to judge change (optional)", ja: 前回の合計点（変化の判定用、任意）}
person.suggest: {en: Suggest scores, ja: 採点案を表示}
person.suggested: {en: "Model: {score}", ja: "モデル：{score}点"}
person.check: {en: Check this, ja: 要確認}
person.criteria: {en: Criteria, ja: 採点基準}
person.zero: {en: 'Blanks mean "could not answer": give a total however many there are', ja: 空欄は「答えられなかった」とみなし、数にかかわらず合計点を出す}
person.checked: {en: I have checked every score above, ja: 上の得点をすべて確認しました}
person.make: {en: Make the sheet, ja: 結果票を作成}
person.print: {en: Print, ja: 印刷}
person.clear: {en: Next person, ja: 次の人へ}
person.clear.sure: {en: "Erase these answers and scores?", ja: 入力した回答と得点を消去しますか？}
person.nothing: {en: Type the answers first., ja: 先に回答を入力してください。}
person.no_name: {en: 'The sheet says who gave each score. Fill in "Scored by", at the top.', ja: 結果票には採点者が記載されます。上部の「採点者」を入力してください。}
person.bad_total:
  en: The earlier total must be a whole number from {lowest} to {highest}.
  ja: 前回の合計点は {lowest}～{highest} の整数で入力してください。
person.sheet: {en: "One person's sheet", ja: 個人結果票}
person.whose: {en: Whose sheet (ID), ja: 結果票を作る人のID}
person.up_to: {en: Up to which session (optional), ja: どの実施回まで（任意）}

join: {en: Other measures, ja: 他の指標を結合}
join.id: {en: "Their ID column, if asked", ja: 指標ファイルのID列（求められた場合）}
join.sheet: {en: "Their sheet, if asked", ja: 指標ファイルのシート（求められた場合）}
join.one_file: {en: Join one file at a time., ja: ファイルは1つずつ結合してください。}
drop.measures: {en: Drop a file of other measures here, ja: 他の指標のファイルをここにドロップ}
drop.measures.note:
  en: A row per person, with their ID and columns of numbers. The report correlates them with the total, and the workbook has them too.
  ja: 1人1行で、IDの列と数値の列があるファイルです。レポートに合計点との相関が載り、Excel ファイルにも含まれます。
