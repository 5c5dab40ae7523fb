# What every tab says, and what is asked of a file. Braces are Python format fields.
tagline: {en: "Automatic scoring; you have the last word. Nothing leaves this computer.", ja: 自動で採点し、最後は人が決めます。回答はこのパソコンの外に出ません。}
tagline.public: {en: Automatic scoring with sst-hf, ja: sst-hf による自動採点}
public:
  en: What you type is sent to a server to be scored. This app stores none of it. Enter no personal information. A typed answer may have {limit} characters.
  ja: 入力した文章は、採点のためにサーバーへ送られます。このアプリは保存しません。個人情報は入力しないでください。入力する回答は{limit}文字までです。
tab.try: {en: Try it, ja: 試す}
tab.study: {en: Score a study, ja: まとめて採点}
tab.review: {en: Review, ja: 確認}
tab.take: {en: Take the test, ja: 受検する}
pair: {en: Word pair, ja: 単語ペア}
score: {en: Score, ja: 得点}
out_of: {en: "out of {highest}", ja: "点 / {highest}点"}
locked:
  en: The studies are locked for this page. Open the whole address, with its “?token=…”, that the app printed in its text window. The address changes each time that the app starts. Nothing is lost.
  ja: このページからは研究を開けません。アプリの文字の画面に表示されたアドレスを、「?token=…」の部分も含めて開いてください。アドレスは起動のたびに変わります。データは失われていません。

drop.answers: {en: "Drop files of answers here, or click to choose", ja: 回答ファイルをここにドロップ（クリックして選ぶこともできます）}
drop.answers.note:
  en: Excel, CSV or JSON, as Google Forms, Qualtrics or jsPsych save them. For further files, you see who is new before anything is added.
  ja: Excel・CSV・JSON（Google フォーム、Qualtrics、jsPsych の出力のまま）。2回目からは、追加する前に内容を確認できます。
drop.public: {en: "Drop files of answers here, or click to choose", ja: 回答ファイルをここにドロップ（クリックして選ぶこともできます）}
drop.public.note:
  en: The files go to the server and are deleted once read. The result stays in its memory for 15 minutes, for you to download.
  ja: ファイルはサーバーへ送られ、読み込み後すぐに削除されます。結果はダウンロード用に15分間だけメモリに残ります。
drop.edits: {en: Drop the edited workbook here, ja: 編集した Excel ファイルをここにドロップ}
drop.edits.note:
  en: Download the workbook, and type your scores in the new_score column of the answers sheet. You may sort and filter.
  ja: Excel ファイルをダウンロードし、answers シートの new_score 列に得点を入力します。並べ替えや絞り込みをしてもかまいません。
drop.too_large: {en: "The files are too large. The limit is {megabytes} MB.", ja: "ファイルが大きすぎます。上限は {megabytes} MB です。"}
drop.broken: {en: The files did not arrive whole. Please try again., ja: ファイルを最後まで受け取れませんでした。もう一度お試しください。}
drop.too_many: {en: "Give 1 to {limit:,} files at once.", ja: "一度に読み込めるファイルは 1～{limit:,} 個です。"}
too_long: {en: "An answer has {count:,} characters. The limit is {limit:,}.", ja: "{count:,} 文字の入力があります。上限は {limit:,} 文字です。"}
drop.unreadable: {en: "That cannot be read. If it is a folder, drop the files in it.", ja: 読み込めません。フォルダの場合は、中のファイルをドロップしてください。}
options: {en: "Session, group and reading options", ja: 実施回・群・読み込みの設定}
options.note:
  en: Most files need none. Fill these in before you drop the files; they apply to those files only. Put commas between several columns.
  ja: 通常は空欄のままで読み込めます。指定する場合は、ファイルをドロップする前に入力してください（そのファイルにだけ使われます）。複数の列はカンマで区切ります。
option.sheet: {en: Sheet with the answers, ja: 回答のあるシート}
option.participant_column: {en: Column with the participant, ja: 参加者IDの列}
option.item_column: {en: Column with the item, ja: 単語ペア（項目）の列}
option.response_column: {en: Column with the answer, ja: 回答の列}
option.score_column: {en: Column with a human score, ja: 人による得点の列}
option.question_columns: {en: "Answer columns (FIRST:LAST)", ja: "回答の列の範囲（最初:最後）"}
option.item_order: {en: "Items that Q1, Q2… stand for", ja: Q1、Q2… に対応する項目}
option.repeats: {en: Repeated answers, ja: 重複した回答}
option.unknown_items: {en: Items that are not in the test, ja: 検査にない項目}
option.keep: {en: Columns to copy to the workbook, ja: 出力に残す列}
option.session_column: {en: Column with the session, ja: 実施回の列}
option.group_column: {en: Column with the group, ja: 群の列}
option.session: {en: "Name of this session, such as pre", ja: この実施回の名前（例：事前）}
option.group: {en: "Name of this group, such as patients", ja: この群の名前（例：患者群）}
option.blanks: {en: "Blanks mean “could not answer”: they score 0, and the person gets a total", ja: 空欄は「答えられなかった」の意味（0 点として合計点を出す）}
option.trust_reading: {en: "Read the files as I say, even if the answers seem to contradict it", ja: 回答の内容と合わないようでも、指定どおりに読む}

question: {en: "Nothing is scored yet, because it is unclear how to read this.", ja: 読み方がひとつに決まらないため、まだ採点していません。}
question.settle: {en: Read it so, ja: この指定で読み込む}
question.expired: {en: The files are no longer held. Please drop them again., ja: 時間が経ったため、もう一度ファイルをドロップしてください。}
question.other: {en: Or type another answer, ja: ほかの指定を入力する}
question.insist: {en: Insist on what I gave, ja: 最初の指定のまま読み込む}
ask.participant_column: {en: "What tells the participants apart?", ja: 参加者を区別する列（参加者ID）はどれですか。}
ask.item_order: {en: "The headings do not name the items. In which order were they asked?", ja: 見出しからは、どの列がどの項目かわかりません。出題した順序を指定してください。}
ask.repeats: {en: "Someone answered the same item more than once. Which answer counts?", ja: 同じ参加者が同じ項目に2回以上回答しています。どの回答を使いますか。}
ask.unknown_items: {en: "Some items are not in the test. Leave them out, or correct the file and drop it again.", ja: 検査にない項目が含まれています。その項目を除くか、ファイルを直してもう一度ドロップしてください。}
ask.trust_reading: {en: "Correct the file and drop it again, unless you are sure that it is right.", ja: ファイルを直してもう一度ドロップしてください。間違いがなければ、このまま読み込めます。}
choice.repeats.first: {en: Keep the first answer, ja: 最初の回答を使う}
choice.repeats.last: {en: Keep the last answer, ja: 最後の回答を使う}
choice.repeats.separate: {en: They are separate sessions of one person, ja: 同じ人の別の実施回として扱う}
choice.repeats.people: {en: They are different people, ja: 別の人として扱う}
choice.trust_reading.yes: {en: Read it as it is, ja: このまま読む}
choice.unknown_items.skip: {en: Leave those items out, ja: その項目を除く}
choice.item_order.standard: {en: The test's standard order, ja: 検査の標準の順序}
choice.participant_column.file-name: {en: Each file is one participant, ja: 1ファイルが1人}
choice.participant_column.row-number: {en: Each row is one participant, ja: 1行が1人}
choice.participant_column.column-name: {en: Each column is one participant, ja: 1列が1人}
cancel: {en: Cancel, ja: やめる}
cancelled: {en: Nothing was added., ja: 何も追加していません。}
unreadable: {en: "That did not work, and nothing was changed.", ja: 読み込めませんでした。何も変更していません。}
too_many: {en: "There are {count:,} answers, and the app's limit is {limit:,}.", ja: "回答が {count:,} 件あります。このアプリの上限は {limit:,} 件です。"}
understood: {en: "Participants read: {participants:,}. Answers: {answers:,}.", ja: "参加者 {participants:,} 名、回答 {answers:,} 件を読み込みました。"}
