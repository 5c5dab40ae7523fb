# The reader's sentences. `cli` is the terminal's text where it differs from the app's, which names no options.

text: {en: "{text}", ja: "{text}"}
joint.sentences: {en: "{first} {second}", ja: "{first}{second}"}
joint.clauses: {en: "{first}; {second}", ja: "{first}、{second}"}
joint.list: {en: "{first}, {second}", ja: "{first}、{second}"}
joint.lines: {en: "{first}\n{second}", ja: "{first}\n{second}"}
count.row: {en: "{number:,} row{s}", ja: "{number:,}行"}
count.column: {en: "{number:,} column{s}", ja: "{number:,}列"}
count.answer: {en: "{number:,} answer{s}", ja: "回答{number:,}件"}
count.participant: {en: "{number:,} participant{s}", ja: "参加者{number:,}人"}
count.item: {en: "{number:,} item{s}", ja: "{number:,}項目"}
count.id: {en: "{number:,} ID{s}", ja: "{number:,}個の ID"}
count.score: {en: "{number:,} human score{s}", ja: "人の得点{number:,}件"}
where: {en: "{source}, row {row}", ja: "{source} の{row}行目"}
where.header: {en: "{source}, header", ja: "{source} の見出し"}
where.item: {en: "{source}, item {number}", ja: "{source} の{number}番目の項目"}
input: {en: The input, ja: 入力}

# Files

cannot_read: {en: "Cannot read {path}: {error}.", ja: "{path} を読めません（{error}）。"}
no_paths: {en: No file was given., ja: ファイルが指定されていません。}
no_files: {en: "{path} holds no file of these kinds: {kinds}.", ja: "{path} に読める種類のファイル（{kinds}）がありません。"}
empty: {en: "{source} has no answers: it is empty, or only a header.", ja: "{source} に回答がありません。空か、見出しだけです。"}
not_text:
  en: "{source} is not text in any of {encodings}. Save it as CSV UTF-8 or xlsx."
  ja: "{source} は {encodings} のテキストではありません。CSV UTF-8 か xlsx で保存し直してください。"
not_readable: {en: "{source} is not a readable {format} file: {error}", ja: "{source} を {format} ファイルとして読めません（{error}）。"}
not_valid: {en: "{source} is not valid {format}: {error}.", ja: "{source} は正しい {format} ではありません（{error}）。"}
not_workbook:
  en: "{source} is not a readable Excel workbook ({error}). If it has a password, save a copy without."
  ja: "{source} を Excel ブックとして読めません（{error}）。パスワードがあれば、外して保存してください。"
no_sheet: {en: "{source} has no sheet {sheet!r}.", ja: "{source} にシート {sheet!r} がありません。"}
too_deep: {en: "{source} is nested too deeply. The limit is {limit} levels.", ja: "{source} は入れ子が深すぎます。上限は{limit}段です。"}
too_large:
  en: "{source} is too large: it has at least {amount:,} {unit}, and the limit is {limit:,}."
  ja: "{source} は大きすぎます。{unit}が {amount:,} 以上あり、上限は {limit:,} です。"
unit.bytes: {en: bytes, ja: バイト数}
unit.unpacked: {en: bytes when unpacked, ja: 展開後のバイト数}
unit.columns: {en: columns, ja: 列}
unit.cells: {en: cells, ja: セル}
unit.extent: {en: cells up to its farthest filled one, ja: 最も遠い入力済みセルまでのセル}
unit.answers: {en: answers, ja: 回答}
unit.items: {en: items, ja: 項目}
unit.criteria: {en: criteria, ja: 採点基準}
too_long:
  en: "{where}: the answer to {item} has {length:,} characters. The limit is {limit:,}; shorten it."
  ja: "{where}：{item} への回答が{length:,}字あります。上限の{limit:,}字まで縮めてください。"
quotation:
  en: "{source}, row {row}: a quotation mark is out of place, the file is cut off, or a cell is far too long ({error})."
  ja: "{source} の{row}行目：引用符の位置が正しくないか、ファイルが途中で切れているか、セルが長すぎます（{error}）。"
more_cells:
  en: "{where} has more cells than the header ({names}). Put quotation marks around an answer that contains the separator, or name every column."
  ja: "{where}は、見出し（{names}）よりセルが多くなっています。区切り文字を含む回答を引用符で囲むか、すべての列に名前を付けてください。"
broken_row:
  en: "{where} seems to go on in the next line. Put quotation marks around an answer that contains a line break."
  ja: "{where}が次の行に続いているようです。改行を含む回答は引用符で囲んでください。"
cut_off:
  en: "{where} ends after {cells} of {width} cells, so the file seems to be cut off. Export it again. If it is whole, end its last line with a line break."
  ja: "{where}が{width}セル中{cells}セルで終わっており、ファイルが途中で切れているようです。書き出し直してください。切れていなければ、最後の行の末尾で改行してください。"

# Questions

option.value: {cli: "{flag} must be one of {choices}, not {value!r}.", en: "Choose one of {choices}, not {value!r}.", ja: "{value!r} ではなく、{choices} から選んでください。"}
option.unknown: {en: "There is no option {name!r}. The options are {options}.", ja: "{name!r} というオプションはありません。使えるのは {options} です。"}
question: {cli: "{problem} Settle it with {flag}{choices}.{samples}", en: "{problem}", ja: "{problem}"}
insist: {cli: "If you are sure, add --trust-reading.", en: "If you are sure, you can insist in the reading options.", ja: "間違いがなければ、読み取りのオプションでそのまま読むよう指定できます。"}
no_column: {en: "{source} has no column {name}.", ja: "{source} に列 {name} がありません。"}
no_layout:
  en: "{source} has no column of items, and no column named for an item such as {item}. Its columns are {names}. It needs a header row with the columns participant, item and response, or one column for each item."
  ja: "{source} には、項目の列も、{item} のような項目名の列もありません。列は {names} です。「参加者ID」「単語ペア」「回答」の見出しか、項目ごとの列が必要です。"
another_test:
  cli: "If this is another test, it needs a model of its own: start with `sst-hf init` and `sst-hf train`."
  en: "If this is another test, choose it at the top of the page, or make it in the tab “Your own test”."
  ja: 別の検査であれば、ページ上部でその検査を選ぶか、「独自の検査」タブで作成してください。
unknown_item: {en: "{where}: {text} is not an item of {test}.", ja: "{where}：{text} はこの検査（{test}）の項目ではありません。"}
nearest: {en: "The nearest is {item}. Check the spelling.", ja: "最も近いのは {item} です。表記を確かめてください。"}
no_item: {en: "{where}: this answer has no item. Fill it in, or leave such answers out.", ja: "{where}：この回答には項目がありません。記入するか、こうした回答を除外してください。"}
only_figures: {en: "{source} has a column for each item, but they hold numbers and not answers.", ja: "{source} には項目ごとの列がありますが、中身は回答ではなく数値です。"}
items_for_answers:
  en: "{where} has items where answers should be. Give the table one header row, with a column for each item or the columns item1, answer1, item2, answer2…"
  ja: "{where}には、回答の位置に項目があります。見出しを1行にし、項目ごとの列か、「ペア1」「回答1」「ペア2」「回答2」…の列にしてください。"
no_header:
  en: "{source} has answers where its header should be ({names}). Add a row above them that names the columns."
  ja: "{source} は、見出しの位置に回答があります（{names}）。その上に、列の名前の行を加えてください。"
people_across:
  cli: "{source} has several columns of text beside its items. If they are not people, name the answers with --response-column."
  en: "{source} has several columns of text beside its items. If they are not people, name the column of answers."
  ja: "{source} には、項目の隣に文章の列が複数あります。各列が1人分でなければ、回答の列を指定してください。"
no_response: {en: "{source} has no column named 'response', 'answer' or '回答'.", ja: "{source} に「回答」という列がありません。"}
not_answers: {en: "In {source}, the column {name} does not seem to hold answers.", ja: "{source} の列 {name} は、回答の列ではないようです。"}
several.response_column: {en: "{source} has {number} columns that could hold the answers.", ja: "{source} には、回答らしい列が{number}つあります。"}
several.participant_column: {en: "{source} has {number} columns that could hold the participant.", ja: "{source} には、参加者らしい列が{number}つあります。"}
several.score_column: {en: "{source} has {number} columns that could hold the human score.", ja: "{source} には、得点らしい列が{number}つあります。"}
several.item_column: {en: "{source} has {number} columns that name different items.", ja: "{source} には、異なる項目を示す列が{number}つあります。"}
several.question_columns: {en: "{source} names no item, and several ranges of its columns could hold the answers.", ja: "{source} には項目名がなく、回答らしい列の範囲が複数あります。"}
several.for_item: {en: "{source} has several columns for {item}.", ja: "{source} には {item} の列が複数あります。"}
order.twice: {en: The order names an item twice., ja: 出題順に同じ項目が2回あります。}
order.count: {en: "{source} names no item, and has {number} numbered questions for {items} items.", ja: "{source} には項目名がなく、{items}項目に対して番号だけの設問が{number}個あります。"}
order.unclear:
  en: "{source} only numbers its questions ({span}), and the answers do not show plainly which item each one is. Choose the standard order, or give the items with commas between."
  ja: "{source} の設問は番号だけで（{span}）、どの項目かを回答からは確かめられません。標準の順を選ぶか、項目をコンマで並べてください。"
order.other:
  en: "{source} only numbers its questions ({span}), and the answers do not follow the standard order. Check the order that they suggest against your survey."
  ja: "{source} の設問は番号だけで（{span}）、回答は標準の順に合いません。回答から推定した順を、調査票と照らして確かめてください。"
order.contradicted:
  en: "In {source}, the answers to {span} contradict the order given: they suit another order far better."
  ja: "{source} の {span} の回答は、指定された出題順に合いません。別の順のほうがはるかによく合います。"
shifted:
  en: "In {source}, the answers do not suit their items: those under {item} suit {other}. Check whether columns or rows have shifted, or whether it asked in another order."
  ja: "{source} の回答が項目に合いません。{item} の回答は {other} に合います。列や行がずれていないか、出題順が違っていないか確かめてください。"
no_participant: {en: "{where} has no participant in {name}. Fill it in, or name another column.", ja: "{where}の {name} が空欄です。記入するか、別の列を指定してください。"}
ids_repeat:
  en: "In {source}, {name} repeats, but not within one {unit}. Choose both columns if these are different people."
  ja: "{source} の {name} は重複していますが、同じ {unit} の中では重複しません。別の人であれば、両方の列を選んでください。"
id_is_answer: {en: "In {source}, the column {name} holds items or answers, so it cannot name the participants.", ja: "{source} の列 {name} は項目か回答の列なので、参加者の列にはできません。"}
no_id_column: {en: "{source} has several answers to an item, but no column named 'participant' or 'ID'.", ja: "{source} には同じ項目への回答が複数ありますが、「参加者」や「ID」の列がありません。"}
twice:
  en: "Participant {participant} answers {item} twice: in {first} and in {again}. Keep the first or the last, or read them as separate sessions or as different people."
  ja: "参加者 {participant} が {item} に2回答えています（{first}と{again}）。最初か最後を使うか、別の回または別の人として扱ってください。"
two_sheets:
  cli: "{source} has different answers by the same people on the sheets {sheets}. To read both, use --repeats."
  en: "{source} has different answers by the same people on the sheets {sheets}."
  ja: "{source} のシート {sheets} に、同じ人の異なる回答があります。"
none_found: {en: "No answers were found. {account}", ja: "回答が見つかりません。{account}"}
none_left: {en: "{source} has no answers. {account}", ja: "{source} に回答がありません。{account}"}

# Human scores

none_scored: {en: "{source} has no scored answers. {account}", ja: "{source} に採点済みの回答がありません。{account}"}
no_scores: {en: "{source} has no column of human scores. Add one named 'score' or '得点', or name yours.", ja: "{source} に人の得点の列がありません。「得点」列を加えるか、列を指定してください。"}
no_scores_beside: {en: "{source} has no human scores: put a score column beside each item's.", ja: "{source} に人の得点がありません。各項目の隣に得点の列を置いてください。"}
model_scores:
  en: "{source} was written by sst-hf, so its column 'score' holds a model's scores. If people have checked them all, or scored in another column, name that column."
  ja: "{source} は sst-hf の出力なので、列 score はモデルの得点です。人がすべて確認したか、別の列に採点したのであれば、その列を指定してください。"
not_whole: {en: "{where}: the score {score} is not a whole number.", ja: "{where}：得点 {score} が整数ではありません。"}
off_scale: {en: "{where}: the score {score} is not on the scale ({scale}).", ja: "{where}：得点 {score} が尺度（{scale}）にありません。"}
scores_ignored: {en: "The score column was ignored: it is not on the scale ({scale}).", ja: "得点の列は尺度（{scale}）に合わないため、使いませんでした。"}
scores_emptied: {en: "{scores} off the scale ({scale}) became empty.", ja: "尺度（{scale}）にない{scores}を空欄にしました。"}

# The summary

read.one: {en: "Read {source} as {shape}: {participants}, {answers}.", ja: "{source} を{shape}として読みました：{participants}、{answers}。"}
read.many: {en: "Read {number:,} files or sheets, {shapes}: {participants}, {answers}.", ja: "{number:,}個のファイルまたはシートを読みました（{shapes}）：{participants}、{answers}。"}
read.some: {en: "{number:,} as {shape}", ja: "{shape}が{number:,}個"}
shape: {en: "a {shape} {tool}table ({roles})", ja: "{tool}{shape}の表（{roles}）"}
shape.long: {en: long, ja: 縦型}
shape.wide: {en: wide, ja: 横型}
shape.transposed: {en: transposed, ja: 行と列を入れ替えた形}
role.participant: {en: "participant: {name}", ja: "参加者：{name}"}
role.item: {en: "item: {name}", ja: "項目：{name}"}
role.response: {en: "response: {name}", ja: "回答：{name}"}
role.answers: {en: "answers: {name}", ja: "回答：{name}"}
role.score: {en: "score: {name}", ja: "得点：{name}"}
role.session: {en: "session: {name}", ja: "実施回：{name}"}
role.group: {en: "group: {name}", ja: "群：{name}"}
origin.above: {en: above the header, ja: 見出しの上}
origin.columns: {en: the column names, ja: 列の名前}
origin.beside: {en: beside each answer, ja: 各回答の隣}
origin.person: {en: as given by a person, ja: 人が付けたもの}
left_out: {en: "Left out: {what}.", ja: "除外：{what}。"}
left: {en: "{count} {reason} ({source}row{s} {rows})", ja: "{reason}{count}（{source}{rows}行目）"}
left.previews: {en: "of survey previews, tests or spam", ja: プレビュー・テスト・スパムの}
left.header: {en: repeating the header, ja: 見出しを繰り返した}
left.examples: {en: "of examples, totals or footnotes", ja: 記入例・合計・注記の}
left.trials: {en: of other trials, ja: ほかの試行の}
left.nobody: {en: "left blank by someone without an ID", ja: ID も記入もない}
left.no_item: {en: with no item, ja: 項目のない}
left.unknown: {en: "of unknown items such as {text}", ja: "{text} など検査にない項目の"}
left.retired: {en: on retired items, ja: 廃止された項目への}
left.copies: {en: found twice, ja: 二重に含まれていた}
left.first: {en: "repeated, of which the first is kept", ja: 最初の回答と重複する}
left.last: {en: "repeated, of which the last is kept", ja: 最後の回答と重複する}
left.unreached: {en: "never given, in unfinished responses", ja: 中断のため到達しなかった}
left.unscored: {en: without a human score, ja: 人の得点がない}
left.off_scale: {en: "scored {scores}, which is not on the scale ({scale})", ja: "得点 {scores} が尺度（{scale}）にない"}
skipped.no_answers: {en: "{names} (no answers)", ja: "{names}（回答なし）"}
skipped.no_item: {en: "{names} (no item of the test)", ja: "{names}（検査の項目なし）"}
skipped.kind: {en: "{names} (not a kind of file that is read)", ja: "{names}（読めない種類のファイル）"}
skipped.ours: {en: "{names} (results of sst-hf)", ja: "{names}（sst-hf の出力）"}
order.given: {en: "{span} were taken as {items}.", ja: "{span} を {items} として読みました。"}
order.unconfirmed: {en: "The answers neither confirm nor contradict the order given, so check it.", ja: 指定された出題順は、回答からは確かめられませんでした。念のため確認してください。}
order.found: {en: "{span} were taken as {items}, in the standard order, which the answers confirm.", ja: "{span} は回答の内容から標準の順と確かめ、{items} として読みました。"}
no_column_for: {en: "There is no column for {items}.", ja: "{items} の列がありません。"}
filled_down: {en: "An empty {name} was taken from the row above.", ja: "空欄の {name} は上の行と同じと見なしました。"}
nameless: {en: People without an ID are named by their row or file., ja: ID のない人は、行やファイルの名前で区別しました。}
kept_apart: {en: "Files that share an ID are kept apart: {ids} got the file's name.", ja: "同じ ID を含むファイルは別の人として扱い、{ids} にファイル名を付けました。"}
sessions_from_names: {en: "The files or sheets were read as the sessions {names}.", ja: "ファイルまたはシートを、実施回 {names} として読みました。"}
codes: {en: "{answers} with a missing-value code ({codes}) became blank.", ja: "欠損値のコード（{codes}）の{answers}を空欄としました。"}
blanks_zero: {en: "Blanks count as \"could not answer\": they score 0, however many there are.", ja: 空欄は「答えられなかった」ものとし、数にかかわらず0点として合計します。}

# A test of one's own

test.suffix: {cli: "{source}: an instrument is a .yaml or .xlsx file. `sst-hf init` writes a template.", en: "{source}: an instrument is a .yaml or .xlsx file.", ja: "{source}：検査のファイルは .yaml か .xlsx にしてください。"}
test.no_items: {cli: "{source} has no items. `sst-hf init` writes a template.", en: "{source} has no items.", ja: "{source} に項目がありません。"}
test.item_twice: {en: "{source} lists the item {item} twice.", ja: "{source} に項目 {item} が2回あります。"}
test.key_twice: {en: "{source}, line {line}: a key is written twice.", ja: "{source} の{line}行目：同じキーが2回あります。"}
test.version: {en: "{source} has format version {version}, and this sst-hf reads version {known}. Upgrade sst-hf.", ja: "{source} の形式は {version} で、この sst-hf が読めるのは {known} です。sst-hf を更新してください。"}
test.invalid:
  en: "{source} is not an instrument file: {error}. Items are counted from 0. Compare it with the template. Put quotation marks around text that has a colon."
  ja: "{source} は検査のファイルとして読めません（{error}。項目は0から数えます）。ひな形と見比べ、コロンを含む文は引用符で囲んでください。"
test.nameless: {en: "{where} needs an id, words or a question.", ja: "{where}には、id、words、question のいずれかが必要です。"}
test.two_words: {en: "The item {item} needs two words, or none.", ja: "項目 {item} の単語は、2つ書くか、書かないでください。"}
test.scale: {en: "{source}: the scale {scale} must be 2 to {most} whole numbers, such as 0, 1, 2.", ja: "{source}：尺度 {scale} は、0, 1, 2 のように2〜{most}個の整数にしてください。"}
test.scores_used:
  en: "A scale needs 2 to {most} whole numbers, and the files use {number}. Check the score column, or state the scale in an instrument file."
  ja: "尺度には2〜{most}個の整数が必要ですが、ファイルの得点は{number}種類です。得点の列を確かめるか、検査のファイルに尺度を書いてください。"
test.language: {en: "{language} is not a language code. Use an ISO 639 code, such as ja, en or fr.", ja: "{language} は言語コードではありません。ja、en、fr など ISO 639 のコードを使ってください。"}
test.template_suffix: {en: "Cannot write {path}: the name must end in .yaml or .xlsx.", ja: "{path} に書けません。名前の末尾は .yaml か .xlsx にしてください。"}
test.exists: {en: "{path} exists, and was left as it was. Choose a new name.", ja: "{path} はすでにあるため、そのままにしました。別の名前にしてください。"}
test.described: {en: "The test: {name}{items} scored {scale}, language {language}, {criteria:,} criteria.", ja: "検査：{name}{items}、尺度 {scale}、言語 {language}、採点基準{criteria:,}件。"}
test.retired: {en: "Left out: {number:,} criteria on retired items.", ja: "除外：廃止された項目の採点基準{number:,}件。"}
criterion.none: {en: "{source} has no criteria. A rubric needs the columns item, criterion and score.", ja: "{source} に採点基準がありません。「項目」「採点基準」「得点」の列が必要です。"}
criterion.no_item: {en: "{where}: this criterion has no item.", ja: "{where}：この採点基準には項目がありません。"}
criterion.no_score: {en: "{where}: this criterion has no score.", ja: "{where}：この採点基準には得点がありません。"}
criterion.too_long: {en: "{where}: the criterion has {length:,} characters. The limit is {limit:,}.", ja: "{where}：採点基準が{length:,}字あります。上限は{limit:,}字です。"}
