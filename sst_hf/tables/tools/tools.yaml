# One description per program. `Tool` in __init__.py explains the fields, and tests/tables/exports.py has an export of each.
# A description only proposes: the answers' content still chooses.

Qualtrics:
  marks:
    - responseid startdate
    - responseid finished
    - responseid ipaddress
    - startdate distributionchannel
    - startdate ipaddress finished
    - 回答id 開始日 終了
    - 開始日 配信チャネル
  counter: responseid|回答id|応答id
  own: recipient.*|受信者.*|responseset|userlanguage|distributionchannel|q.*(topics|sentiment.*)|v[2-9]
  not_real:
    status|responsetype|回答の種類|回答タイプ|応答タイプ: .*(preview|test|spam|プレビュー|テスト|スパム).*|1|2|8|9|12|17
    distributionchannel|配信チャン?ネル: preview|test
  unfinished: {finished|終了|完了|終了済み: false|0|偽|いいえ}
  seconds: {durationinseconds|期間秒: 1}

Microsoft Forms:
  marks: [completiontime, 完了時刻]
  counter: id
  own: name|名前|email|メール
  span: [starttime|開始時刻, completiontime|完了時刻]

SurveyMonkey:
  marks: [respondentid collectorid, 回答者id コレクターid]
  counter: respondentid|回答者id
  own: collectorid|コレクターid|firstname|lastname
  span: [startdate|開始日, enddate|終了日]

LimeSurvey:
  marks: [submitdate lastpage, datesubmitted lastpage, 提出日時 最後のページ, 送信日時 最後のページ]
  counter: id|responseid|回答id
  unfinished: {submitdate|datesubmitted|提出日時|送信日時: "|n|na"}
  seconds: {interviewtime|totaltime: 1}

REDCap:
  marks: [recordid, redcapsurveyidentifier, redcapeventname]
  counter: recordid|studyid
  unfinished: {.*complete: "|0|incomplete"}

formr:
  marks: [session created ended]
  counter: session
  unfinished: {ended: "|na"}
  span: [created, ended]

SoSci Survey:
  marks: [case questnnr]
  counter: case
  own: questnnr|mode|interviewnumber.*
  not_real: {mode: admin|debug|pretest}
  unfinished: {finished: 0|false|f}
  seconds: {timesum: 1}

Typeform:
  marks: [networkid]
  counter: "#|token"
  own: networkid|responsetype
  unfinished: {responsetype: partial}
  span: [startdateutc, submitdateutc]

KoboToolbox:
  marks: [uuid submissiontime]
  counter: id
  own: .*uuid|status|submittedby|version|deviceid
  span: [start, end]

PsyToolkit:
  marks: [timestart timeend timetotal]
  counter: participant
  unfinished: {timeend: "|na"}
  seconds: {timetotal: 60}

CrowdWorks and Lancers:
  marks: [作業id]
  counter: 作業id

oTree:
  marks: [participantcode participantidinsession]
  ids: [participantcode]
  own: participant(?!code).*|session.*
  not_real: {participantvisited: "0", participantisbot: "1"}

jsPsych:
  marks: [trialtype trialindex, trialtype timeelapsed, trialtype rt]
  trials: true
  counter: runid
  own: trialtype|internalnodeid|pluginversion|questionorder|viewhistory
  typed: {trialtype: ".*(survey(?!-(likert|multi))|text|cloze|input).*"}
  starts: {trialindex: "0"}
  seconds: {rt: 0.001}

lab.js:
  marks: [sender sendertype]
  trials: true
  counter: observation|openlabid
  own: sender.*|meta|url|endedon
  typed: {sendertype: ".*(form|page)"}
  starts: {meta: '\{.+'}
  seconds: {duration: 0.001}

PsychoPy:
  marks: [psychopyversion, expname framerate]
  trials: true
  own: expname|.*(keys|clickedname)
  answers: .+text
  keeps_return: true

OpenSesame:
  marks: [subjectnr subjectparity, opensesameversion]
  trials: true
  own: logfile|experiment(file|path)|title|opensesame.*
  seconds: {responsetime: 0.001}

Gorilla:
  marks: [participantprivateid]
  trials: true
  ids: [participantpublicid, participantprivateid]
  own: participant(?!p).*|(schedule|experiment|object)id|zone.*|treenodekey|responsetype
  answers: response
  typed: {zonetype: .*text.*, responsetype: response}
  unfinished: {participantstatus: live|rejected.*}
  seconds: {reactiontime: 0.001}

Inquisit:
  marks: [trialcode blockcode]
  trials: true
  own: (trial|block)code
  seconds: {latency: 0.001}

E-Prime:
  marks: [experimentname subject]
  trials: true
  own: experimentname|(procedure|running).*|.*cresp
  answers: .+resp

Testable:
  marks: [rowno type]
  trials: true
  own: type|stimformat|responsetype|responsecode|key
  seconds: {rt: 0.001}
