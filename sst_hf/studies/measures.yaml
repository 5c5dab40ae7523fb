# Joining other measures by ID. `cli` is the terminal's text, where it differs from the English one.
no_ids:
  en: "No column of {name} is known to hold this study's IDs. Name the ID column, and check that its IDs are the study's. The columns: {columns}."
  cli: "No column of {name} is known to hold this study's IDs. Name it with --measures-id, and check that its IDs are the study's. The columns: {columns}."
  ja: "{name} に、この研究の参加者IDの列が見つかりません。IDの列を指定し、IDが研究のものと同じか確かめてください。列：{columns}。"
several_ids:
  en: "Several columns hold this study's IDs: {columns}. Name one."
  cli: "Several columns hold this study's IDs: {columns}. Name one with --measures-id."
  ja: "参加者IDを含む列が複数あります（{columns}）。1つ指定してください。"
several_sheets:
  en: "Several sheets hold this study's IDs: {sheets}. Name one."
  cli: "Several sheets hold this study's IDs: {sheets}. Name one with --measures-sheet."
  ja: "参加者IDを含むシートが複数あります（{sheets}）。1つ指定してください。"
other_sessions:
  en: "The column {column} names none of the study's sessions, which are: {sessions}."
  ja: "列 {column} の値が、この研究の実施回名（{sessions}）のどれとも一致しません。"
count:
  en: "{name} has {count:,} columns of numbers beside the IDs. From 1 to {limit} can be joined."
  ja: "{name} には、ID以外に数値の列が {count:,} 列あります。結合できるのは 1～{limit} 列です。"
twice:
  en: "Participant {participant} has two rows with different measures. Keep one, or tell them apart in a column named session, if the study has sessions."
  ja: "参加者 {participant} に値の異なる行が2つあります。1行にするか、実施回のある研究では session 列で区別してください。"
joined:
  en: "Joined by {column}, for {count:,} of {people:,} people: {names}."
  ja: "列 {column} を使い、{people:,} 名中 {count:,} 名に結合しました：{names}。"
respelt:
  en: "IDs that differed only in letter case, punctuation or leading zeros: {count:,}."
  ja: "大文字・小文字、記号、先頭の0だけが異なるIDは同一とみなしました（{count:,} 件）。"
strangers:
  en: "Rows left out, since the study has no such ID or session: {count:,}."
  ja: "研究にないIDまたは実施回の {count:,} 行は結合していません。"
missing:
  en: "Taken as missing, being no number or a code such as 999: {cells}."
  ja: "数値でない値や、999 などの欠測コードは欠測として扱います：{cells}。"
left_out:
  en: "Columns left out, since they are IDs or not numbers: {names}."
  ja: "IDの列と数値でない列は結合していません：{names}。"
