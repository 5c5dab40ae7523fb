# What the tab for studies says. Braces are Python format fields.
plan.title: {en: "Add these to “{name}”? Nothing has changed yet.", ja: "「{name}」に追加しますか（まだ何も変更していません）"}
plan.nothing_new: {en: "These files have nothing new for “{name}”.", ja: "「{name}」に追加する新しい回答はありません"}
plan.study: {en: Study, ja: 追加先の研究}
plan.session: {en: "Session, if there are several", ja: 実施回（複数ある場合）}
plan.group: {en: "Group, if there are several", ja: 群（複数ある場合）}
plan.hint:
  en: If these files are a further session, such as a post-test, type its name above. Otherwise say who these people are.
  ja: 事後テストなど別の実施回のファイルなら、上の「実施回」に名前を入力してください。そうでなければ、それぞれの扱いを選んでください。
plan.everyone: {en: For all who are unclear, ja: 判断が必要な人すべて}
plan.one_by_one: {en: Choose for each below, ja: 下で1人ずつ選ぶ}
plan.as_above: {en: As chosen above, ja: 上の選択と同じ}
plan.choose: {en: Choose…, ja: 選んでください}
plan.take: {en: Take the file's answers, ja: ファイルの回答を採用する}
plan.keep: {en: Keep the study's answers, ja: 登録済みの回答のままにする}
plan.first_only: {en: "The first {count} are shown.", ja: "最初の {count} 名を表示しています。"}
plan.differs: {en: "The list above has changed, so nothing is added yet. Check it, and press the button again.", ja: 上の内容が変わったため、まだ追加していません。確かめてから、もう一度ボタンを押してください。}
plan.add: {en: "Add to “{name}”", ja: "「{name}」に追加する"}
plan.go_on: {en: "Go on with “{name}”", ja: "「{name}」を続ける"}
plan.start: {en: Start a separate study, ja: 別の研究として始める}
start.model: {en: "Which model should score the new study?", ja: 新しい研究をどのモデルで採点しますか}
start.button: {en: Start the study, ja: 採点する}

study.gone: {en: That study is no longer in the studies folder., ja: その研究は、保存先のフォルダにもうありません。}
study: {en: Open study, ja: 開いている研究}
study.started: {en: "They are scored, as the new study “{name}”. The doubtful ones wait in the Review tab.", ja: "新しい研究「{name}」として採点しました。判断が難しい回答は「確認」タブに並んでいます。"}
study.opened: {en: "The review file is open, with its decisions.", ja: 確認ファイルを開きました。これまでの判定も残っています。}
study.resumed: {en: "“{name}” is open with its decisions. No answer was added.", ja: "「{name}」を、これまでの判定とともに開きました。追加した回答はありません。"}
study.regrouped: {en: "The changes below are saved in “{name}”. Every answer and decision is kept.", ja: "次の変更を「{name}」に保存しました。回答と判定はそのままです。"}
study.added: {en: "Answers added to “{name}”, or corrected: {count:,}. Every decision is kept.", ja: "「{name}」の回答を {count:,} 件追加・修正しました。これまでの判定はそのままです。"}
study.copy:
  en: That is a copy of “{name}”, which is here already and is now open. Nothing was taken from the copy. To bring in a colleague's scores, import their workbook. To go back to a backup, delete the study first.
  ja: ドロップしたのは「{name}」のコピーです。元の研究がここにあるので、そちらを開きました（コピーからは何も取り込んでいません）。ほかの人の得点は Excel で取り込んでください。バックアップに戻すには、先にこの研究を削除します。
study.none_open: {en: "No study is open. Choose one above, or drop files.", ja: 研究を開いていません。上の一覧から選ぶか、ファイルをドロップしてください。}

totals: {en: Totals, ja: 参加者ごとの合計点}
total: {en: Total, ja: 合計点}
total_interval: {en: 95% int., ja: 95%区間}
total_interval.note: {en: The interval covers the model's scoring error only., ja: 区間はモデルの採点の誤差だけを表します。}
total_interval.on_sheet:
  en: The one on a person's sheet adds the test's own unreliability.
  ja: 検査自体の測定誤差を含む区間は、個人結果票にあります。
flagged: {en: Flagged, ja: 要確認}
incomplete: {en: incomplete, ja: 未完了}
first_people: {en: "The first {count} are shown. The workbook has everyone.", ja: "最初の {count} 名を表示しています。全員分は Excel ファイルにあります。"}
column.session: {en: Session, ja: 実施回}
column.group: {en: Group, ja: 群}
column.caution: {en: caution, ja: 注意}
cautions: {en: "Totals to treat with caution: {count:,}. A caution changes no score, and excludes nobody.", ja: "注意が必要な合計点が {count:,} 件あります。得点の変更や除外はしていません。"}
cautions.review: {en: All of these people's answers are sent to review., ja: 該当する人の回答は、すべて要確認になります。}
excluded_people: {en: "Excluded, and not counted here: {count:,}.", ja: "除外した {count:,} 名は含みません。"}
blanks.zero: {en: Blanks count as “could not answer”., ja: 空欄は「答えられなかった」（0 点）として数えています。}
blanks.missing: {en: "Someone who stopped, or left a quarter of the items blank, gets no total.", ja: 途中でやめた人や、空欄が4分の1以上ある人には合計点を出しません。}
blanks.in_settings: {en: "If blanks mean “could not answer”, say so in the study's settings below.", ja: 空欄が「答えられなかった」の意味なら、下の「この研究の設定」で指定してください。}
blanks.in_options: {en: "If blanks mean “could not answer”, say so in the reading options, and drop the files again.", ja: 空欄が「答えられなかった」の意味なら、読み込みの設定で指定して、もう一度ドロップしてください。}
download.workbook: {en: Download the workbook, ja: Excel をダウンロード}
download.report: {en: Download the report, ja: レポートをダウンロード}

excel: {en: Import scores edited in Excel, ja: Excel で直した得点を取り込む}
excel.rater: {en: "Whose scores are in the workbook?", ja: 得点を入力した人の名前（評定者名）}
excel.unnamed: {en: "Nothing was imported. Type the rater's name above, and drop the workbook again.", ja: まだ取り込んでいません。上の欄に評定者名を入力して、もう一度ドロップしてください。}
excel.one_only: {en: Import one workbook at a time., ja: Excel ファイルは1つずつ取り込んでください。}
excel.undo: {en: Undo this rater's last import or decision, ja: この評定者の直前の取り込み（または判定）を取り消す}
excel.undo_whose: {en: Type the rater's name above., ja: 上の欄に評定者名を入力してください。}
excel.second: {en: A workbook for a blind rater, ja: ブラインド評定用の Excel ファイル}
excel.scope: {en: Answers to score, ja: 採点してもらう回答}
excel.scope.info:
  en: The workbook shows no score and no participant. Import it above, under that rater's name. If no sample has been drawn yet, 100 answers are drawn now.
  ja: 得点も参加者IDも入っていないファイルです。入力後、上の欄からその人の名前で取り込みます。無作為抽出がまだなら、ここで 100 件を抽出します。
excel.blind: {en: Download the blind workbook, ja: ブラインド評定用の Excel をダウンロード}
undone.nothing: {en: There is nothing to undo under this name., ja: この名前で取り消せる操作はありません。}
undone.import: {en: "The import is taken back. Decisions: {count:,}. To have them again, import the workbook again.", ja: "Excel から取り込んだ判定 {count:,} 件を取り消しました。戻すには、もう一度取り込んでください。"}
undone.one: {en: The last decision is taken back., ja: 直前の判定を取り消しました。}
undone.answer: {en: "Your score for “{response}” is taken back.", ja: "「{response}」への判定を取り消しました。"}

settings: {en: This study's settings, ja: この研究の設定}
settings.review_everything: {en: Review every answer, ja: すべての回答を確認する}
settings.review_everything.note:
  en: Advised for patients. The model was measured on healthy adults, and can be sure of a wrong score for other people's answers.
  ja: 患者の回答では、こちらを勧めます。モデルの精度は健常成人で測ったもので、ほかの人の回答では誤った得点を高い確信度で付けることがあります。
settings.blanks: {en: Blanks mean “could not answer”, ja: 空欄は「答えられなかった」の意味}
settings.blanks.note:
  en: They score 0, however many there are, and the person gets a total, as under a discontinue rule.
  ja: 中止基準を使う場合などに選びます。空欄がいくつあっても 0 点として数え、合計点を出します。
settings.saved: {en: Saved., ja: 保存しました。}
participant_id: {en: Participant's ID, ja: 参加者ID}
unconfirmed: {en: Tick the box to confirm., ja: 確認のため、チェックを入れてください。}
exclude: {en: Exclude a participant from the statistics, ja: 参加者を集計から除外する}
exclude.note: {en: "Their answers stay in the study and in the workbook, and you can include them again.", ja: 回答は研究と Excel ファイルに残り、あとで集計に戻せます。}
exclude.reason: {en: Reason, ja: 除外の理由}
exclude.button: {en: Exclude, ja: 除外する}
exclude.undo: {en: Include again, ja: 集計に戻す}
remove: {en: Remove a participant who withdrew, ja: 同意を撤回した参加者を削除する}
remove.sure: {en: "Erase this person from “{name}” for good", ja: "この参加者を「{name}」から完全に消去する（元に戻せません）"}
remove.button: {en: Remove the participant, ja: 参加者を削除}
remove.note:
  en: This erases all of the person's sessions, and any model taught from their answers. Later files do not bring them back.
  ja: その人のすべての実施回と、その回答を学習したモデルを消去します。あとで同じファイルを読み込んでも戻りません。
delete: {en: Delete this study, ja: この研究を削除する}
delete.sure: {en: "Delete “{name}” for good, with its answers and decisions. People: {count:,}.", ja: "「{name}」（{count:,} 名）の回答と判定をすべて消去する（元に戻せません）"}
delete.button: {en: "Delete “{name}”", ja: "「{name}」を削除"}
delete.models_too: {en: Delete the models taught from it too, ja: この研究から学習させたモデルも削除する}
delete.done: {en: "“{name}” is deleted. Your original files and downloads are yours to delete.", ja: "「{name}」を削除しました。元のファイルやダウンロード済みのファイルは、ご自身で削除してください。"}
delete.models_stay: {en: "The models taught from it stay, for your next study.", ja: この研究から学習させたモデルは、次の研究のために残してあります。}
