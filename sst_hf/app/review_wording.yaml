# What the Review tab says. Braces are Python format fields; under desk. they are plain names.
rubric.download: {en: Download the rubric from its authors' GitHub repository, ja: 採点基準を作成者の GitHub からダウンロードする}
rubric.sst:
  en: The rubric is not on this computer; review works without it. The button below downloads it once, and sends no answers. Offline, set SST_JA_SOURCE to a copy of the authors' repository.
  ja: 採点基準がこのパソコンにありません（なくても確認はできます）。下のボタンで一度だけダウンロードします。回答は送信しません。オフラインでは、作成者のリポジトリのコピーを環境変数 SST_JA_SOURCE に指定してください。
rubric.other:
  en: No rubric was given; review works without it. To see yours here, start the app with --rubric FILE, naming your instrument file or a table of criteria.
  ja: 採点基準が指定されていません（なくても確認はできます）。表示するには、「--rubric ファイル名」（検査の定義ファイルか採点基準の表）を付けてアプリを起動してください。
why.unsure: {en: The model is unsure, ja: モデルの確信度が低い}
why.caution: {en: "Caution for someone who gave this: {reason}", ja: "回答者への注意：{reason}"}
why.everything: {en: This study reviews every answer, ja: すべての回答を確認する設定}
agreed.scorers: {en: Scorers, ja: 評定者}
agreed.answers: {en: Answers, ja: 対象}
agreed.n: {en: n, ja: n}
agreed.share: {en: Agreement, ja: 一致率}
agreed.kappa: {en: Cohen's κ, ja: Cohenのκ}
agreed.who: {en: "{first} and {second}", ja: "{first} と {second}"}
agreed.model: {en: the model, ja: モデル}
agreed.sample: {en: "Random sample, blind", ja: 無作為抽出（ブラインド）}
agreed.blind: {en: Distinct answers scored blind, ja: ブラインドで採点した回答（重複を除く）}
agreed.open: {en: "Distinct answers, not blind", ja: ほかの得点を見て採点した回答（重複を除く）}
agreed.earlier_batches: {en: The sample was drawn before the latest files were added. Draw more to cover them., ja: 最新のファイルを追加する前の抽出です。追加分も含めるには、さらに抽出してください。}
agreed.note:
  en: Only a random sample, scored blind, estimates agreement in the whole study, and it needs at least 20 answers. Flagged answers are the hard ones, so agreement on them is lower.
  ja: 研究全体の一致度の推定になるのは、無作為抽出した回答（20 件以上）のブラインド評定だけです。要確認の回答は難しいため、一致度は低めに出ます。
agreed.nothing: {en: Nobody has scored anything yet., ja: まだ誰も採点していません。}

model: {en: Teach or change the model, ja: モデルに学習させる・モデルを切り替える}
model.first: {en: "Starting model ({identity})", ja: "起動時のモデル（{identity}）"}
model.taught: {en: "Taught from “{study}” ({identity})", ja: "「{study}」から学習したモデル（{identity}）"}
model.in_use: {en: "The study's scores are now from {identity}.", ja: "現在の得点は {identity} によるものです。"}
model.rescore: {en: Rescore the study with this model, ja: このモデルで再採点する}
model.rescored: {en: "Rescored with {identity}. Every decision is kept.", ja: "{identity} で再採点しました。判定はすべて残っています。"}
model.better: {en: "{label}. Better there: {before:.0%} → {after:.0%}", ja: "{label}：その研究で改善（{before:.0%} → {after:.0%}）"}
model.no_better: {en: "{label}. No better there: {before:.0%} → {after:.0%}", ja: "{label}：その研究で改善なし（{before:.0%} → {after:.0%}）"}
model.gone: {en: That model is no longer there., ja: そのモデルはもうありません。}
model.unchosen: {en: Choose a model first., ja: 先にモデルを選んでください。}
model.earlier:
  en: This study has scores from {identity}, a model that this app does not have, as after an upgrade. They stay as they are unless you rescore it, under “Teach or change the model” in the Review tab.
  ja: この研究には、今のアプリにないモデル（{identity}。更新前のものなど）による得点があります。「確認」タブの「モデルに学習させる・モデルを切り替える」で再採点するまで、得点は変わりません。
teach.note:
  en: Teaching adds this study's decisions to what its model knows, and saves the result as a new model, which later studies can use too. No score changes until you rescore.
  ja: この研究の判定をモデルに学習させ、新しいモデルとして保存します。次の研究でも使えます。再採点するまで得点は変わりません。
teach.impossible: {en: Only a lexical model can be taught here. Retrain this one with sst-hf train., ja: ここで学習させられるのは語彙モデルだけです。このモデルは sst-hf train で再学習してください。}
teach.button: {en: Teach the model my decisions, ja: 判定をモデルに学習させる}
teach.done:
  en: "On {count:,} decided answers, each held out from its teaching, the new model agrees with you on {after:.1%} and the old one on {before:.1%}. Flagged answers are the hard ones, so expect both to be low."
  ja: "判定済みの {count:,} 件を学習から順に外して比べると、あなたとの一致率は新しいモデルが {after:.1%}、元のモデルが {before:.1%} でした。要確認の回答は難しいため、どちらも低めに出ます。"
teach.better: {en: "To go on with the new model, rescore below. It is saved in:", ja: 新しいモデルで続けるには、下で再採点してください。保存先：}
teach.no_better: {en: "The new model did no better, so you may keep the old one. It is saved in:", ja: 改善は見られなかったため、元のモデルのままでかまいません。保存先：}

desk.no_study: {en: First drop your answers or choose a study in the “Score a study” tab., ja: まず「まとめて採点」タブで、回答ファイルを読み込むか研究を選んでください。}
desk.review: {en: Flagged, ja: 要確認}
desk.search: {en: Find, ja: 回答を探す}
desk.order: {en: Order, ja: 並び順}
desk.by_item: {en: Item by item, ja: 項目ごと}
desk.by_doubt: {en: Least confident first, ja: 確信度の低い順}
desk.saving: {en: Saving…, ja: 保存中…}
desk.saved: {en: ✓ Saved, ja: ✓ 保存済み}
desk.not_saved:
  en: "Not saved yet: {count}. Review is paused. This browser keeps them and is retrying. If the app has stopped, start it again, and open its new address in this browser."
  ja: "{count} 件の判定が未保存のため、確認を止めています。判定はこのブラウザに残してあり、再試行中です。アプリが止まっていたら起動し直し、新しいアドレスをこのブラウザで開いてください。"
desk.unreachable: {en: "The app does not answer. Start it again, and open its new address.", ja: アプリが応答しません。起動し直して、新しいアドレスを開いてください。}
desk.progress: {en: "{done} of {all} decided, {left} to go", ja: "{all} 件中 {done} 件を判定（残り {left} 件）"}
desk.errors: {en: "Estimated errors left: {errors} in {answers} answers", ja: "残る誤りの推定：全 {answers} 件中 {errors} 件"}
desk.errors_unknown: {en: "Errors left: unknown, since this model is untested", ja: 残る誤り：不明（このモデルの精度は未測定です）}
desk.blind: {en: The model's and other raters' scores are hidden., ja: モデルとほかの評定者の得点は伏せてあります。}
desk.model_says: {en: "Model: {score} ({confidence} sure)", ja: "モデル：{score}点（確信度 {confidence}）"}
desk.words: {en: Words that drove it, ja: 決め手の語}
desk.uses: {en: "{count} identical answers", ja: "同じ回答 {count} 件"}
desk.accept: {en: Enter accepts, ja: Enter で承認}
desk.undo: {en: Undo, ja: 元に戻す}
desk.skip: {en: Later, ja: あとで}
desk.last: {en: "Last: {score} for {response}", ja: "直前：{score}点 {response}"}
desk.points: {en: "Score {score}", ja: "{score}点"}
desk.rubric: {en: Rubric, ja: 採点基準}
desk.no_criteria: {en: The rubric has nothing on this item., ja: この項目の採点基準はありません。}
desk.audit_intro:
  en: Score a random sample without seeing any other score, to measure this study's own κ. Identical answers come as one card. A second rater gets the same sample. It is best done before the review, or by another person. Your scores count as decisions.
  ja: 無作為に選んだ回答を、ほかの得点を見ずに採点し、この研究での一致度（κ）を測ります。同じ回答は1枚のカードにまとめます。2人目の評定者にも同じカードが出ます。確認作業の前に行うか、別の人が行うのが理想です。付けた得点は判定として採用されます。
desk.audit_done: {en: The sample is scored. A larger one narrows the interval., ja: 抽出した回答の採点が終わりました。件数を増やすと区間が狭くなります。}
desk.draw: {en: Draw 100 answers at random, ja: 100 件を無作為に抽出する}
desk.query: {en: "Part of an answer, or a participant's ID", ja: 回答の一部、または参加者ID}
desk.all_items: {en: All items, ja: すべての項目}
desk.decided: {en: "✓ {ratings}", ja: "✓ {ratings}"}
desk.more: {en: Only the least confident are shown. Narrow the search for others., ja: 確信度の低いものだけを表示しています。ほかの回答は条件を絞って探してください。}
desk.nothing_found: {en: Nothing found., ja: 見つかりませんでした。}
desk.file: {en: "Review file:", ja: 確認ファイル（保存先）：}
desk.who: {en: Your name, ja: あなたの名前（評定者名）}
desk.who_note: {en: It is saved with each decision. Use the same name each time., ja: 判定ごとに記録されます。毎回同じ名前を使ってください。}
desk.raters: {en: "Raters so far: {names}.", ja: "これまでの評定者：{names}"}
desk.begin: {en: Start reviewing, ja: 確認を始める}
desk.begin_blind: {en: "Score blind, as an independent rater", ja: ほかの得点を見ずに採点する（ブラインド評定）}
desk.scoring_as: {en: "Scoring as {name}", ja: "評定者：{name}"}
desk.rename: {en: Change rater, ja: 交代する}
desk.disputes: {en: "Disputed ({count})", ja: "不一致（{count}）"}
desk.disputed: {en: "Raters differ. {ratings}", ja: "評定者間で不一致　{ratings}"}
desk.blind_mode: {en: Score blind, ja: ブラインド評定}
desk.agreement: {en: Agreement, ja: 一致度}
desk.scope: {en: Answers to score blind, ja: ブラインドで採点する回答}
desk.scope_audit: {en: A random sample, ja: 無作為抽出した回答}
desk.scope_flagged: {en: The flagged answers, ja: 要確認の回答}
desk.scope_all: {en: All answers, ja: すべての回答}
desk.blank: {en: (blank), ja: （空欄）}
desk.own_blank: {en: A score here is this person's only, ja: この得点はこの人だけに付きます}
desk.rubric_of: {en: "Rubric: {item}", ja: "採点基準：{item}"}
desk.refused: {en: You can change it in Find., ja: 「回答を探す」で変更できます。}
desk.refused_earlier: {en: "A score that was waiting in this browser was not saved, since you had given another elsewhere.", ja: このブラウザに残っていた判定は、別のタブなどで違う得点を付けていたため保存していません。}
desk.review_done:
  en: No flagged answer is left. The workbook and the report are in the “Score a study” tab.
  ja: 要確認の回答は残っていません。Excel とレポートは「まとめて採点」タブからダウンロードできます。
desk.disputes_done: {en: No dispute is left., ja: 評定者間の不一致は残っていません。}
desk.blind_done: {en: You have scored all of these. Answers on which raters differ wait under Flagged., ja: すべて採点しました。評定者間で得点の違う回答は「要確認」に並びます。}
desk.all_drawn: {en: Every answer is in the sample already., ja: すべての回答が抽出済みです。}
