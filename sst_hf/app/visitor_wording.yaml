# The sentences of Try it, Take the test, and the public app's files. Braces are Python format fields.
language.ja: {en: Japanese, ja: 日本語}
language.en: {en: English, ja: 英語}
language.other: {en: "the test's language ({code})", ja: "検査の言語（{code}）"}

try.pair_answer: {en: "How are the two alike? Answer in {language}.", ja: "2つはどのように似ていますか（{language}で回答）"}
try.answer: {en: "Your answer, in {language}", ja: "回答（{language}）"}
try.score: {en: Score it, ja: 採点する}
try.hint: {en: Type an answer and press Enter., ja: 回答を入力して Enter を押してください。}
try.too_long:
  en: "This answer has {length:,} characters. Shorten it to {limit:,} or fewer."
  ja: "この回答は {length:,} 文字あります。{limit:,} 文字以内に縮めてください。"
try.confident: {en: Confident, ja: 確信度が高い}
try.doubtful: {en: A person should check, ja: 要確認}
try.reason: {en: Reason, ja: 理由}
try.words: {en: Words that drove it, ja: 決め手の語}
try.nearest: {en: "Nearest criterion worth {score}", ja: "最も近い{score}点の採点基準"}
try.none_near: {en: "None is near, so the score rests on other answers that the model learnt from.", ja: 近い基準はありません。モデルが学習したほかの回答をもとにした得点です。}
try.no_rubric: {en: No rubric is loaded. The Review tab says how to get it., ja: 採点基準が未取得です。「確認」タブに取得方法があります。}

scale: {en: What each score means, ja: 得点の意味}
scale.2: {en: Names the essential thing that the two share., ja: 2つに共通する本質的な特徴をとらえている。}
scale.1: {en: "Names something that both share, but only a partial or surface likeness.", ja: 共通点ではあるが、部分的・表面的な特徴にとどまる。}
scale.0:
  en: True of one word only, too general, a difference, a personal story or association, or no answer.
  ja: 片方にしか当てはまらない、一般的すぎる、違いを述べている、個人的な体験や連想である、または無回答。

take.pairs:
  en: "For each pair, write briefly in {language} how the two are alike. Enter moves on."
  ja: "それぞれのペアについて、2つがどのように似ているかを{language}で短く書いてください。Enter で次へ進みます。"
take.questions:
  en: "Answer each question briefly in {language}; for a pair of words, write how they are alike. Enter moves on."
  ja: "それぞれの質問に{language}で短く答えてください（単語のペアには、似ている点を書きます）。Enter で次へ進みます。"
take.kept:
  en: Only this browser tab keeps your answers, until you clear them or close it.
  ja: 回答はこのブラウザのタブにだけ残り、消去するかタブを閉じると消えます。
take.finish: {en: Show my total, ja: 合計点を見る}
take.clear: {en: Clear my answers, ja: 回答を消去する}
take.clear.sure: {en: "Clear all your answers?", ja: 入力した回答をすべて消去しますか。}
take.too_long:
  en: "Answer {number} has {length:,} characters. Shorten it to {limit:,} or fewer."
  ja: "{number} 番の回答は {length:,} 文字あります。{limit:,} 文字以内に縮めてください。"
take.unfinished:
  en: "Too many questions are blank for a total: {numbers}. If you do not know an answer, write that."
  ja: "空欄が多いため、合計点を出せません（{numbers} 番）。わからない問題には「わからない」と書いてください。"
take.unread:
  en: "There is no total, because the model could not read these answers: {numbers}. It reads only {language}, and knows only common wordings. This says nothing about how good they are."
  ja: "モデルが読み取れない回答（{numbers} 番）が多いため、合計点を出せません。読み取れるのは、{language}の一般的な言い回しだけです。回答の良し悪しとは関係ありません。"
take.other_language:
  en: "The total may be too low, and has no rank, because these answers are not in {language}: {numbers}."
  ja: "{language}以外の回答（{numbers} 番）があるため、合計点は低すぎる可能性があり、順位は出せません。"
take.cautioned:
  en: "{reason}, so the total may not be valid, and has no rank."
  ja: "「{reason}」に当てはまるため、合計点は妥当でない可能性があり、順位は出せません。"
take.interval:
  en: A psychologist scoring these answers would probably give {low} to {high} (95% interval).
  ja: 同じ回答を専門家が採点すると、おそらく {low}〜{high} 点になります（95%区間）。
take.percentile:
  en: "Percentile rank among {n} published totals: {percentile}."
  ja: 公開データ {n} 件の中でのパーセンタイル順位は {percentile} です。
take.no_diagnosis:
  en: This is no diagnosis. It is an automatic score on one short task, and is no basis for judging anyone's ability or health.
  ja: これは診断ではありません。短い課題をひとつ自動採点した結果であり、能力や健康状態を判断する根拠にはなりません。
take.you: {en: You, ja: あなた}
take.cohorts:
  en: Adults who took the test online (Oka et al., 2024), not population norms. Study 2 is left out because it was a retest.
  ja: オンラインで受検した成人のデータ（Oka et al., 2024）で、母集団の標準値ではありません。研究2は再検査のため含めていません。
take.details: {en: Each answer's score, ja: 回答ごとの得点}
take.answer: {en: Answer, ja: 回答}
take.doubtful: {en: unsure, ja: 不確か}

visit.expired: {en: The result has been deleted from the server. Drop the files again., ja: 結果はサーバーから削除されました。もう一度ファイルをドロップしてください。}
visit.unreviewed:
  en: These are the model's scores alone. To check the flagged answers, read them in the workbook, or install sst-hf on your own computer.
  ja: これはモデルだけによる得点です。要確認の回答は、Excel ファイルで確かめるか、ご自分のパソコンに sst-hf を入れて確認してください。
