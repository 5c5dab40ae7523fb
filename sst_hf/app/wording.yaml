# The app's sentences, beside the report's. Braces are Python format fields; under desk. they are plain names.
tagline: {en: "Automatic scoring; you have the last word. Nothing leaves this computer.", ja: 自動で採点し、最後は人が決めます。回答はこのパソコンの外に出ません。}
tagline.public: {en: Automatic scoring with sst-hf, ja: sst-hf による自動採点}
public:
  en: What you type is sent to a server to be scored. This app stores none of it. Enter no personal information. An answer may have {limit} characters.
  ja: 入力した文章は、採点のためにサーバーへ送られます。このアプリは保存しません。個人情報は入力しないでください。回答は{limit}文字までです。
tab.try: {en: Try it, ja: 試す}
tab.study: {en: Score a study, ja: まとめて採点}
tab.review: {en: Review, ja: 確認}
tab.take: {en: Take the test, ja: 受検する}
pair: {en: Word pair, ja: 単語ペア}
score: {en: Score, ja: 得点}
out_of: {en: "out of {highest}", ja: "点 / {highest}点"}


drop.answers: {en: "Drop files of answers here, or click to choose", ja: 回答ファイルをここにドロップ（クリックして選ぶこともできます）}
drop.answers.note:
  en: Excel, CSV or JSON, as Google Forms, Qualtrics or jsPsych save them. The same answers again, or a review file (.sqlite), continue a study.
  ja: Excel・CSV・JSON（Google フォーム、Qualtrics、jsPsych の出力のまま）。同じ回答ファイルや確認ファイル（.sqlite）なら続きから再開します。
drop.public: {en: "Drop files of answers here, or click to choose", ja: 回答ファイルをここにドロップ（クリックして選ぶこともできます）}
drop.public.note:
  en: The files go to the server and are deleted once read. The result stays in its memory for 15 minutes, for you to download.
  ja: ファイルはサーバーへ送られ、読み込み後すぐに削除されます。結果はダウンロード用に15分間だけメモリに残ります。
drop.edits: {en: Drop the edited workbook here, ja: 編集した Excel ファイルをここにドロップ}
drop.edits.note:
  en: Download the workbook, and type your scores in the new_score column of the answers sheet. You may sort and filter.
  ja: Excel ファイルをダウンロードし、answers シートの new_score 列に得点を入力します。並べ替えや絞り込みをしてもかまいません。
drop.too_large: {en: "The files are too large. The limit is {megabytes} MB.", ja: "ファイルが大きすぎます。上限は {megabytes} MB です。"}
drop.unreadable: {en: "That cannot be read. If it is a folder, drop the files in it.", ja: 読み込めません。フォルダの場合は、中のファイルをドロップしてください。}
options: {en: Reading options, ja: 読み込みの設定}
options.note:
  en: Most files need none. Fill these in before you drop the files. Put commas between several columns.
  ja: 通常は空欄のままで読み込めます。指定する場合は、ファイルをドロップする前に入力してください。複数の列は半角カンマで区切ります。
option.sheet: {en: Sheet with the answers, ja: 回答のあるシート}
option.participant_column: {en: Column with the participant, ja: 参加者IDの列}
option.item_column: {en: Column with the item, ja: 単語ペア（項目）の列}
option.response_column: {en: Column with the answer, ja: 回答の列}
option.score_column: {en: Column with a human score, ja: 人による得点の列}
option.question_columns: {en: "Answer columns (FIRST:LAST)", ja: "回答の列の範囲（最初:最後）"}
option.item_order: {en: "Items that Q1, Q2… stand for", ja: Q1、Q2… に対応する項目}
option.repeats: {en: "Repeats: first, last or separate", ja: 重複回答（first・last・separate）}
option.unknown_items: {en: "Unknown items: skip", ja: 検査にない項目（skip）}
option.keep: {en: Columns to copy to the workbook, ja: 出力に残す列}
option.session_column: {en: Column with the session, ja: 実施回の列}
option.group_column: {en: Column with the group, ja: 群の列}
option.session: {en: Name of this session, ja: この実施回の名前}
option.group: {en: Name of this group, ja: この群の名前}
option.blanks: {en: "Blanks mean “could not answer”: zero", ja: 空欄を「答えられなかった」とする（zero）}
option.trust_reading: {en: "Read as told, even if the answers contradict it: yes", ja: 回答と合わなくても指定どおりに読む（yes）}
choice.people: {en: They are different people, ja: 別の人として扱う}
choice.yes: {en: Read it as it is, ja: このまま読む}
choice.first: {en: Keep the first answer, ja: 最初の回答を使う}
choice.last: {en: Keep the last answer, ja: 最後の回答を使う}
choice.separate: {en: Treat them as separate sittings, ja: 別々の受検として扱う}
choice.skip: {en: Leave those items out, ja: その項目を除く}
choice.standard: {en: The test's standard order, ja: 検査の標準の順序}
choice.file-name: {en: Each file is one participant, ja: 1ファイルが1人}
choice.row-number: {en: Each row is one participant, ja: 1行が1人}
choice.column-name: {en: Each column is one participant, ja: 1列が1人}
question: {en: "The file can be read in more than one way, so it is not scored yet. Please choose below.", ja: 読み方がひとつに決まらないため、まだ採点していません。下の欄で選んでください。}
ask.participant_column: {en: "What tells the participants apart?", ja: 参加者を区別する列（参加者ID）はどれですか。}
ask.item_order: {en: "The headings do not name the items. In which order were they asked?", ja: 見出しからは、どの列がどの項目かわかりません。出題した順序を指定してください。}
ask.repeats: {en: "Someone answered the same item more than once. Which answer counts?", ja: 同じ参加者が同じ項目に2回以上回答しています。どの回答を使いますか。}
ask.unknown_items: {en: "Some items are not in the test. Leave them out, or correct the file and drop it again.", ja: 検査にない項目が含まれています。その項目を除くか、ファイルを直してもう一度ドロップしてください。}
question.settle: {en: Read it so, ja: この指定で読み込む}
question.expired: {en: The files are no longer held. Please drop them again., ja: 時間が経ったため、もう一度ファイルをドロップしてください。}
unreadable: {en: "That did not work, and nothing was changed.", ja: 読み込めませんでした。何も変更していません。}
understood: {en: "Participants read: {participants:,}. Answers: {answers:,}.", ja: "参加者 {participants:,} 名、回答 {answers:,} 件を読み込みました。"}

locked:
  en: The studies are locked for this page. Open the whole address, with its “?token=…”, that the app printed in its text window. The address changes each time that the app starts. Nothing is lost.
  ja: このページからは研究を開けません。アプリの文字の画面に表示されたアドレスを、「?token=…」の部分も含めて開いてください。アドレスは起動のたびに変わります。データは失われていません。
study.gone: {en: That study is no longer in the studies folder., ja: その研究は、保存先のフォルダにもうありません。}
study: {en: Open study, ja: 開いている研究}
study.add: {en: Add the next files to the open study, ja: 次のファイルを、開いている研究に追加する}
study.started: {en: They are scored. The doubtful ones wait in the Review tab., ja: 採点しました。判断が難しい回答は「確認」タブに並んでいます。}
study.opened: {en: "The review file is open, with its decisions.", ja: 確認ファイルを開きました。これまでの判定も残っています。}
study.resumed:
  en: “{name}” already has these answers, and is open with its decisions. Anyone who was removed stays out.
  ja: 「{name}」に読み込み済みの回答です。これまでの判定とともに開きました。削除した参加者は戻りません。
study.added: {en: "New answers added to “{name}”: {count:,}. Every decision is kept.", ja: "「{name}」に新しい回答を {count:,} 件追加しました。これまでの判定はそのままです。"}
study.withdrawn: {en: "Left out because they withdrew earlier: {count:,}.", ja: "以前に削除した参加者 {count:,} 名は追加していません。"}
totals: {en: Totals, ja: 参加者ごとの合計点}
total: {en: Total, ja: 合計点}
total_interval: {en: 95% int., ja: 95%区間}
flagged: {en: Flagged, ja: 要確認}
incomplete: {en: incomplete, ja: 未完了}
first_people: {en: "The first {count} are shown. The workbook has everyone.", ja: "最初の {count} 名を表示しています。全員分は Excel ファイルにあります。"}
download.workbook: {en: Download the workbook, ja: Excel をダウンロード}
download.report: {en: Download the report, ja: レポートをダウンロード}
excel: {en: Import scores edited in Excel, ja: Excel で直した得点を取り込む}
excel.done: {en: "Decisions imported: {count:,}. Already there: {unchanged:,}.", ja: "{count:,} 件の判定を取り込みました（取り込み済み {unchanged:,} 件）。"}
excel.unknown: {en: "Left out, since the study has no such answer: {count:,} (rows {rows}).", ja: "この研究にない回答 {count:,} 件は除きました（{rows} 行目）。"}
excel.outdated:
  en: "Left out, since they were decided otherwise in the app after the download: {count:,} (rows {rows})."
  ja: "ダウンロード後にアプリで別の判定をした {count:,} 件は除きました（{rows} 行目）。"
remove: {en: Remove a participant who withdrew, ja: 同意を撤回した参加者を削除する}
remove.participant: {en: Participant's ID, ja: 参加者ID}
remove.sure: {en: Erase this person's answers for good, ja: この参加者の回答を完全に消去する（元に戻せません）}
remove.button: {en: Remove the participant, ja: 参加者を削除}
remove.unconfirmed: {en: Tick the box to confirm., ja: 確認のため、チェックを入れてください。}
remove.failed:
  en: Nobody was removed. Type the ID exactly as the table of totals shows it.
  ja: 誰も削除していません。参加者IDは、「参加者ごとの合計点」の表示どおりに（全角・半角も同じに）入力してください。
remove.done:
  en: "The participant is erased from the review file, with their answers ({count}). Your original files, earlier downloads and taught models are yours to delete."
  ja: 確認ファイルから参加者とその回答 {count} 件を消去しました。元のファイル、ダウンロード済みのファイル、学習させたモデルは、ご自身で削除してください。
delete: {en: Delete this study, ja: この研究を削除する}
delete.sure: {en: "Delete its answers, decisions and taught models for good", ja: 回答・判定・学習させたモデルをすべて消去する（元に戻せません）}
delete.button: {en: Delete the study, ja: 研究を削除}

reviewer: {en: Reviewer, ja: 評定者名}
reviewer.info: {en: "Saved with each decision. If blank, your account's name.", ja: 判定ごとに記録されます。空欄ならパソコンのユーザー名になります。}
rubric.download: {en: Download the rubric from its authors' GitHub repository, ja: 採点基準を作成者の GitHub からダウンロードする}
rubric.sst:
  en: The rubric is not on this computer; review works without it. The button below downloads it once, and sends no answers. Offline, set SST_JA_SOURCE to a copy of the authors' repository.
  ja: 採点基準がこのパソコンにありません（なくても確認はできます）。下のボタンで一度だけダウンロードします。回答は送信しません。オフラインでは、作成者のリポジトリのコピーを環境変数 SST_JA_SOURCE に指定してください。
rubric.other:
  en: No rubric was given; review works without it. To see yours here, start the app with --rubric FILE, naming your instrument file or a table of criteria.
  ja: 採点基準が指定されていません（なくても確認はできます）。表示するには、「--rubric ファイル名」（検査の定義ファイルか採点基準の表）を付けてアプリを起動してください。
audit.result:
  en: "Agreement {accuracy:.1%}, Cohen's κ = {kappa} (n = {n:,})"
  ja: "一致率 {accuracy:.1%}、Cohenのκ = {kappa}（n = {n:,}）"
model: {en: Teach or change the model, ja: モデルに学習させる・モデルを切り替える}
teach.note:
  en: Teaching adds this study's decisions to what the starting model knows, and saves the result as a new model. No score changes until you rescore.
  ja: 起動時のモデルの知識にこの研究の判定を加え、新しいモデルとして保存します。再採点するまで得点は変わりません。
teach.impossible: {en: Only a lexical model can be taught here. Retrain this one with sst-hf train., ja: ここで学習させられるのは語彙モデルだけです。このモデルは sst-hf train で再学習してください。}
teach.button: {en: Teach the model my decisions, ja: 判定をモデルに学習させる}
teach.done:
  en: "On {count:,} decided answers, each held out from its teaching, the new model agrees with you on {after:.1%} and the old one on {before:.1%}. Flagged answers are the hard ones, so expect both to be low."
  ja: "判定済みの {count:,} 件を学習から順に外して比べると、あなたとの一致率は新しいモデルが {after:.1%}、元のモデルが {before:.1%} でした。要確認の回答は難しいため、どちらも低めに出ます。"
teach.better: {en: "To go on with the new model, rescore below. It is saved in:", ja: 新しいモデルで続けるには、下で再採点してください。保存先：}
teach.no_better: {en: "The new model did no better, so you may keep the old one. It is saved in:", ja: 改善は見られなかったため、元のモデルのままでかまいません。保存先：}
model.first: {en: "Starting model ({identity})", ja: "起動時のモデル（{identity}）"}
model.taught: {en: "Taught model ({identity})", ja: "学習させたモデル（{identity}）"}
model.in_use: {en: "The study's scores are now from {identity}.", ja: "現在の得点は {identity} によるものです。"}
model.rescore: {en: Rescore the study with this model, ja: このモデルで再採点する}
model.rescored: {en: "Rescored with {identity}. Every decision is kept.", ja: "{identity} で再採点しました。判定はすべて残っています。"}

desk.no_study: {en: First drop your answers in the “Score a study” tab., ja: まず「まとめて採点」タブで回答ファイルを読み込んでください。}
desk.review: {en: Flagged, ja: 要確認}
desk.search: {en: Find, ja: 回答を探す}
desk.audit: {en: Blind audit, ja: ブラインド評定}
desk.order: {en: Order, ja: 並び順}
desk.by_item: {en: Item by item, ja: 項目ごと}
desk.by_doubt: {en: Least confident first, ja: 確信度の低い順}
desk.saving: {en: Saving…, ja: 保存中…}
desk.saved: {en: ✓ Saved, ja: ✓ 保存済み}
desk.not_saved:
  en: "Not saved yet: {count}. Review is paused. This browser keeps them and is retrying; if the app has stopped, start it again."
  ja: "{count} 件の判定が未保存のため、確認を止めています。判定はこのブラウザに残してあり、再試行中です。アプリが止まっていたら起動し直してください。"
desk.unreachable: {en: "The app does not answer. Start it again, and reload this page.", ja: アプリが応答しません。起動し直して、このページを再読み込みしてください。}
desk.progress: {en: "{done} of {all} decided, {left} to go", ja: "{all} 件中 {done} 件を判定（残り {left} 件）"}
desk.errors: {en: "Estimated errors left: {errors} in {answers} answers", ja: "残る誤りの推定：全 {answers} 件中 {errors} 件"}
desk.rough_errors:
  en: "Errors left: perhaps {errors} in {answers} answers (this model's confidence is untested)"
  ja: "残る誤りの目安：全 {answers} 件中 {errors} 件（このモデルの確信度は未検証です）"
desk.blind: {en: The model's scores are hidden., ja: モデルの得点は伏せてあります。}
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
desk.all_done:
  en: No flagged answer is left. The workbook and the report are in the “Score a study” tab.
  ja: 要確認の回答は残っていません。Excel とレポートは「まとめて採点」タブからダウンロードできます。
desk.audit_intro:
  en: Score a random sample without seeing the model's scores, to measure this study's own human–model κ. It is best done before the review, or by another person. Your scores count as decisions.
  ja: 無作為に選んだ回答を、モデルの得点を見ずに採点し、この研究での人とモデルの一致度（κ）を測ります。確認作業の前に行うか、別の人が行うのが理想です。付けた得点は判定として採用されます。
desk.audit_done: {en: The sample is scored. A larger one narrows the interval., ja: 抽出した回答の採点が終わりました。件数を増やすと区間が狭くなります。}
desk.audit_too_small: {en: Agreement needs at least 20 answers., ja: 一致度の算出には 20 件以上が必要です。}
desk.draw: {en: Draw 100 answers at random, ja: 100 件を無作為に抽出する}
desk.query: {en: "Part of an answer, or a participant's ID", ja: 回答の一部、または参加者ID}
desk.all_items: {en: All items, ja: すべての項目}
desk.decided: {en: ✓ Decided by a person, ja: ✓ 人が判定済み}
desk.more: {en: Only the least confident are shown. Narrow the search for others., ja: 確信度の低いものだけを表示しています。ほかの回答は条件を絞って探してください。}
desk.nothing_found: {en: Nothing found., ja: 見つかりませんでした。}
desk.file: {en: "Review file:", ja: 確認ファイル（保存先）：}
