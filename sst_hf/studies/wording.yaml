# What the studies layer says. `cli` is the terminal's text where it names an option or a command.
file.missing: {en: "There is no review file {path}.", ja: "確認ファイル {path} がありません。"}
file.exists: {en: "{path} exists, and is never overwritten.", ja: "{path} はすでにあります。上書きはしません。"}
file.unusable: {en: "Cannot use {path}: {error}. It was left as it was.", ja: "{path} を使えません（{error}）。ファイルは元のままです。"}
file.damaged: {en: "{name} is damaged, or is not a review file: {error}.", ja: "{name} は壊れているか、確認ファイルではありません（{error}）。"}
file.foreign: {en: "{name} is not a review file of sst-hf.", ja: "{name} は sst-hf の確認ファイルではありません。"}
file.newer:
  en: "{name} has format version {version}, and this sst-hf reads up to version {ours}. Upgrade sst-hf."
  ja: "{name} は形式 {version} のファイルですが、この sst-hf が読めるのは形式 {ours} までです。sst-hf を更新してください。"
delete.failed: {en: "Not everything could be deleted. {faults}", ja: "削除できないものがありました。{faults}"}

model.other_test:
  en: "The study's items or scale are not those of this model, which scores {test}."
  ja: "この研究の項目や得点の範囲は、このモデル（{test} 用）のものと違います。"
model.not_at_hand:
  en: "The study was scored with another model ({identity}). Use that one, or rescore the study first, which keeps every decision."
  ja: "この研究は別のモデル（{identity}）で採点されています。そのモデルを使うか、先に研究を採点し直してください。判定はすべて残ります。"
  cli: "The study was scored with another model ({identity}). Name that one with --model, or first run sst-hf review rescore, which keeps every decision."
model.other_threshold:
  en: "The study flags answers by another threshold. To change it, rescore the study first, which keeps every decision."
  ja: "この研究は別の基準で要確認の回答を選んでいます。変えるには、先に研究を採点し直してください。判定はすべて残ります。"

plan.new: {en: "New: {count:,} ({names}).", ja: "新規：{count:,} 件（{names}）"}
plan.new session: {en: "Further sessions of known people: {count:,} ({names}).", ja: "登録済みの人の新しい実施回：{count:,} 件（{names}）"}
plan.changed:
  en: "Changed: {count:,} ({names}). The file's version counts, and earlier wordings are kept."
  ja: "変更あり：{count:,} 件（{names}）。ファイルの内容を採用し、以前の回答も保存します。"
plan.known: {en: "Already in the study: {count:,} ({names}).", ja: "登録済み：{count:,} 件（{names}）"}
plan.withdrawn: {en: "Left out because they withdrew: {count:,} ({names}).", ja: "同意撤回のため追加しない：{count:,} 件（{names}）"}
plan.skipped: {en: "Left out as chosen: {count:,} ({names}).", ja: "指定により追加しない：{count:,} 件（{names}）"}
plan.unclear: {en: "Unclear: {count:,} ({names}).", ja: "判断が必要：{count:,} 件（{names}）"}
plan.entry: {en: "{label}: {why}", ja: "{label}：{why}", cli: "  {label}: {why}"}
plan.their_session:
  en: "No session was named, so the new people are in {session}, as the others are."
  ja: "実施回の指定がないため、新規の人もほかの人と同じ「{session}」に入れます。"
plan.no_session:
  en: "The new people's session has no name, though the study has {sessions}. To name it, add the file again with its session."
  cli: "The new people's session has no name, though the study has {sessions}. To name it, add the file again with --session NAME."
  ja: "この研究には実施回（{sessions}）がありますが、新規の人の実施回には名前がありません。実施回を指定して同じファイルをもう一度追加すると、名前が付きます。"
new.twin:
  en: "{other} has the very same answers. If they are one person, exclude one of the two."
  ja: "{other} とまったく同じ回答です。同じ人であれば、どちらかを除外してください。"
known.renamed: {en: "This ID replaces the name {old}.", ja: "これまでの名前「{old}」を、この ID に改めます。"}
known.named: {en: "Its session is now called {session}.", ja: "この実施回の名前を「{session}」とします。"}
changed.edited:
  en: "Answers edited: {count} ({items}). Answers added: {added}."
  ja: "回答の修正 {count} 件（{items}）、追加 {added} 件。"
changed.finished: {en: "More of the test is done. Answers added: {count}.", ja: "検査の続きがあります。回答の追加 {count} 件。"}
changed.group:
  en: "The group changes from {old} to {new}. Answers edited or added: {count}."
  ja: "群が「{old}」から「{new}」に変わります。回答の修正・追加 {count} 件。"
unclear.other_answers:
  en: "The study has {other} with other answers, in session {session}."
  ja: "この研究には、回答の違う {other}（実施回 {session}）がいます。"
unclear.other_session:
  en: "The study has these very answers as session {session} of {other}."
  ja: "まったく同じ回答が、{other} の実施回 {session} として登録されています。"
unclear.other_id: {en: "The study has these very answers from {other}.", ja: "まったく同じ回答が、{other} のものとして登録されています。"}
unclear.similar_answers: {en: "The answers are much like those of {other}.", ja: "{other} の回答とよく似ています。"}
unclear.similar_id: {en: "The ID is much like {other}, whose answers differ.", ja: "ID が {other} とよく似ていますが、回答は違います。"}
unclear.shared_id: {en: "Several people in the study came under this ID. The first is {other}.", ja: "この ID の人が複数います。最初の人は {other} です。"}
unclear.withdrawn_id:
  en: Someone with such an ID withdrew, but had other answers.
  ja: このような ID の人が同意を撤回していますが、回答は違います。
unclear.withdrawn_answers:
  en: Someone with such answers withdrew, but the ID does not confirm it.
  ja: このような回答の人が同意を撤回していますが、ID では確認できません。
choice.same: {en: "The same person and session: take the file's answers", ja: 同じ人の同じ実施回（ファイルの回答を採用する）}
choice.session: {en: "The same person, tested again", ja: 同じ人の別の実施回}
choice.new: {en: Someone else, ja: 別の人}
choice.skip: {en: Leave them out, ja: 追加しない}

add.unclear:
  en: "Nothing was added, because it is unclear who these are: {names}. Choose what becomes of each."
  ja: "{names} が誰なのか判断できないため、まだ何も追加していません。それぞれの扱いを選んでください。"
  cli: >-
    Nothing was added, because it is unclear who these are: {names}. Settle it with --settle CHOICE for all of them, or
    --settle ID=CHOICE for one. The choices are same (the same person and session: take the file's answers), session
    (the same person, tested again), new (someone else) and skip. If the files are a further session, name it with
    --session NAME.
add.not_in_files: {en: "The files have no participant {participant}.", ja: "ファイルに参加者 {participant} はいません。"}
add.twice: {en: "Participant {participant} answers {item} twice.", ja: "参加者 {participant} が {item} に2回答えています。"}
add.two_groups:
  en: "Participant {participant} is in two groups, {first} and {second}. A person has one group: keep a condition that varies as another column."
  ja: "参加者 {participant} が2つの群（{first}、{second}）に入っています。群は1人につき1つです。実施回ごとに変わる条件は、別の名前の列として残してください。"
add.export:
  en: "{name} was exported from a study. Give that study's review file (.sqlite) instead, or import this file's edited scores into it."
  ja: "{name} は研究から書き出したファイルです。その研究の確認ファイル（.sqlite）を開くか、入力した得点をその研究に取り込んでください。"
add.other_model:
  en: "The new answers were scored with {new}, since {old} is no longer at hand. Earlier answers keep their scores until you rescore the study."
  ja: "{old} が見つからないため、新しい回答は {new} で採点しました。以前の回答の得点は、研究を採点し直すまで変わりません。"
add.blanks:
  en: In this study, blanks now mean “could not answer”. They score 0, however many someone has.
  ja: この研究では、空欄を「答えられなかった」として扱います。いくつあっても 0 点として合計します。
add.starting: {en: "Starting a new study, {name}.", ja: "新しい研究「{name}」を始めます。"}
add.related:
  en: "{count:,} of these are also in the study {name}, whose decisions do not apply here."
  ja: "このうち {count:,} 件は研究「{name}」にもあります。そちらの判定はここには反映されません。"

person.unknown: {en: "The study has no participant {typed!r}.", ja: "この研究に参加者「{typed}」はいません。"}
person.alike:
  en: "The study has no participant {typed!r}. It has {alike}: give the ID as the study spells it."
  ja: "この研究に参加者「{typed}」はいません。{alike} ならいます。登録どおりの ID を指定してください。"
exclude.no_reason: {en: An exclusion needs a reason., ja: 除外するには理由が必要です。}
exclude.done:
  en: "{participant} is left out of the statistics. Their answers stay in the study."
  ja: "{participant} を集計から除外しました。回答は残っています。"
exclude.undone: {en: "{participant} is in the statistics again.", ja: "{participant} を集計に戻しました。"}
measures.twice: {en: "Participant {participant} has two rows of measures.", ja: "参加者 {participant} の行が2つあります。"}
withdrawn.done: {en: "Answers erased: {answers:,}. Sessions: {protocols:,}.", ja: "回答 {answers:,} 件（実施 {protocols:,} 回分）を消去しました。"}
withdrawn.models:
  en: "The models taught from these answers were deleted too ({identities}). The study keeps its scores, and can teach again."
  ja: "この回答を学習したモデル（{identities}）も削除しました。得点はそのままで、学習はやり直せます。"
withdrawn.untidy:
  en: "The person is erased from the study, but clearing away what is left failed ({faults}). Mend that, as by freeing disk space, and remove them again."
  ja: "参加者は研究から消去済みですが、残ったデータの片付けに失敗しました（{faults}）。ディスクの空きを増やすなどしてから、もう一度削除してください。"
withdrawn.tidied: {en: What an earlier withdrawal had left is now cleared away., ja: 以前の削除で残っていたデータを片付けました。}
withdrawn.yours:
  en: Your original files, earlier exports and your own copies are yours to delete.
  ja: 元のファイル、書き出したファイル、ご自身で作ったコピーは、ご自身で削除してください。

decision.invalid:
  en: "A decision needs a score among {scale} and a source among {sources}."
  ja: "判定には、{scale} のいずれかの得点と、{sources} のいずれかの種別が必要です。"
decision.overtaken:
  en: "Not saved: {count:,}. You have given another score elsewhere, as in a second tab, and that one stands."
  ja: "{count:,} 件は保存していません。別のタブなどで違う得点をつけており、そちらが有効です。"
undo.done: {en: "Decisions taken back: {count:,} ({source}).", ja: "判定を {count:,} 件取り消しました（{source}）。"}
undo.nothing: {en: There is nothing of yours to undo., ja: 取り消せる判定はありません。}
undo.other_rater:
  en: "There is nothing of yours to undo. The study's raters are {raters}."
  cli: "There is nothing of yours to undo. The study's raters are {raters}: say who you are with --reviewer NAME."
  ja: "取り消せる判定はありません。この研究の評定者は {raters} です。"

workbook.no_sheet:
  en: "{name} must have one sheet with the columns {columns}, as a study's export has."
  ja: "{name} には、研究から書き出したファイルと同じく、列 {columns} のあるシートがちょうど1つ必要です。"
workbook.other_study:
  en: "{name} was exported from another study. Nothing was imported."
  ja: "{name} は別の研究から書き出したファイルです。何も取り込んでいません。"
workbook.off_scale:
  en: "{name}, row {row}: {typed} is not among {scale}. Nothing was imported."
  ja: "{name} の {row} 行目：{typed} は {scale} のどれでもありません。何も取り込んでいません。"
workbook.two_scores:
  en: "{name}, row {row}: two different scores were typed. Nothing was imported."
  ja: "{name} の {row} 行目：違う得点が2つ入力されています。何も取り込んでいません。"
workbook.wrong_cell:
  en: "{name}, row {row}: model_score was changed, or person_score was cleared. Put it back, and type your score in new_score. Nothing was imported."
  ja: "{name} の {row} 行目：model_score が変更されたか、person_score が消されています。元に戻し、得点は new_score に入力してください。何も取り込んでいません。"
workbook.rows_differ:
  en: "{name}, rows {first} and {row}: the same answer has the new scores {one} and {other}. Nothing was imported."
  ja: "{name} の {first} 行目と {row} 行目：同じ回答に {one} 点と {other} 点が入力されています。何も取り込んでいません。"
import.blind_unnamed:
  en: "{name} has blind scores. Give the name of the rater who made them."
  ja: "{name} は独立採点用のファイルです。採点した人の名前を入力してください。"
  cli: "{name} has blind scores. Say whose they are with --reviewer NAME."
import.done:
  en: "Decisions imported: {count:,}. Already there: {unchanged:,}. Rater: {reviewer}."
  ja: "{reviewer} さんの判定を {count:,} 件取り込みました（取り込み済み {unchanged:,} 件）。"
import.outdated:
  en: "Left out, since a newer decision stands: rows {rows} ({count:,} in all). To change those, export the study again."
  ja: "より新しい判定があるため、{rows} 行目（{count:,} 件）は取り込んでいません。変更するには、もう一度書き出してください。"
import.unknown:
  en: "Left out, since the study has no such answer: rows {rows} ({count:,} in all)."
  ja: "この研究にない回答のため、{rows} 行目（{count:,} 件）は取り込んでいません。"
import.mismatched:
  en: "Left out, since the item, the answer or row_key was changed: rows {rows} ({count:,} in all)."
  ja: "項目・回答・row_key のいずれかが変更されているため、{rows} 行目（{count:,} 件）は取り込んでいません。"
import.other:
  en: "Only scores are imported. Other cells were changed in rows {rows} ({count:,} in all)."
  ja: "取り込むのは得点だけです。{rows} 行目（{count:,} 件）では、ほかのセルも変更されています。"
import.sheets:
  en: "Only the answers sheet is imported. What was changed or added elsewhere is not ({sheets})."
  ja: "取り込むのは answers シートだけです。ほかの場所の変更や追加（{sheets}）は取り込んでいません。"
import.disputed:
  en: "Answers on which raters differ: {count:,}. They need review until someone settles them."
  ja: "採点者間で得点の違う回答が {count:,} 件あります。誰かが決めるまで要確認のままです。"
export.other_file:
  en: "{path} exists, and is not a study's export, so it is not overwritten. Choose another output."
  ja: "{path} は研究から書き出したファイルではないため、上書きしません。別の名前にしてください。"
export.scores_waiting:
  en: "{path} has scores that were never imported (rows {rows}). Import them, or choose another output."
  ja: "{path} には、まだ取り込んでいない得点があります（{rows} 行目）。取り込むか、別の名前にしてください。"
export.other_edits:
  en: "{path} has notes, sheets or other edits that were never imported, so it is not overwritten. Choose another output."
  ja: "{path} には、取り込んでいないメモやシートなどがあるため、上書きしません。別の名前にしてください。"
export.no_audit:
  en: No sample has been drawn for the audit yet.
  ja: 監査用の回答がまだ抽出されていません。
  cli: No sample has been drawn for the audit yet. Draw one with sst-hf review audit.
export.no_flagged: {en: No answer is flagged., ja: 要確認の回答はありません。}
export.no_all: {en: The study has no answers., ja: この研究には回答がありません。}

teach.unknown_origin:
  en: "{identity} was taught from this study by an earlier release, which did not record what. Teach the model that it was made from."
  ja: "{identity} は以前のバージョンでこの研究から学習したモデルで、学習した内容の記録がありません。元のモデルに学習させてください。"
teach.nothing_new: {en: "{identity} has been taught every decision already.", ja: "{identity} は、すべての判定を学習済みです。"}
teach.withdrawal_meanwhile:
  en: Someone withdrew while the model was being taught, so it was not saved. Teach it again.
  ja: 学習中に参加者が削除されたため、モデルは保存していません。もう一度学習させてください。
