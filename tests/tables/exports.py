"""The packaged sample's three made-up people, as other programs export them. Each function writes one export."""

import csv
import json
import random
import zipfile

import pandas as pd

from sst_hf.cli.commands.score import SAMPLE
from tests.tables.shapes import ITEMS, save, save_text, trial_rows

_SAMPLE = pd.read_csv(SAMPLE, encoding="utf-8-sig", keep_default_na=False)
STUDY = {person: own["response"].tolist() for person, own in _SAMPLE.groupby("participant") if len(own) == 20}
ASKED = ["{}と{}の共通点を書いてください".format(*item.split("-")) for item in ITEMS]
NUMBERS = range(1, 21)
BEGUN, SENT = "2026-03-02 14:00:00", "2026-03-02 14:05:00"
EXPORTS = {}


def export(*names):
    """Register an export with the names that its people should get, if those are not their IDs."""

    def register(write):
        EXPORTS[write.__name__] = write, dict(zip(names or STUDY, STUDY.values(), strict=True))
        return write

    return register


def survey(before, values, questions=ASKED, after=(), more=lambda n: ()):
    """A row for each person. `values` gives the cells before their answers, from their number and ID."""
    rows = [[*values(n, person), *texts, *more(n)] for n, (person, texts) in enumerate(STUDY.items(), 1)]
    return [[*before, *questions, *after], *rows]


def shuffled(person):
    """A person's trials in an order of their own: the item's place, its two words, and the answer."""
    places = random.Random(person).sample(range(20), 20)
    return [(place, *ITEMS[place].split("-"), STUDY[person][place]) for place in places]


def per_person(folder, name, rows, **dialect):
    for person in STUDY:
        save(folder / name.format(person), rows(person), **dialect)
    return folder


def jspsych(person, *trials):
    welcome = {"trial_type": "instructions", "view_history": [{"page_index": 0}]}
    return [trial | {"trial_index": n, "rt": 4000, "subject": person} for n, trial in enumerate([welcome, *trials])]


def typed(response, **data):
    return {"trial_type": "survey-text", "response": response, **data}


def jspsych_file(folder, trials):
    return save(folder / "a.csv", trial_rows([trial for p in STUDY for trial in jspsych(p, *trials(p))]))


@export()
def microsoft_forms_quiz(folder):
    names = ["ID", "開始時刻", "完了時刻", "メール", "名前", "合計点数", "クイズのフィードバック"]
    names += [f"{kind}{asked}" for asked in ["出席番号", *ASKED] for kind in ("", "点数 - ", "フィードバック - ")]
    rows = [
        [n, BEGUN, SENT, "anonymous", None, 0, None, *(cell for text in [p, *texts] for cell in (text, 0, None))]
        for n, (p, texts) in enumerate(STUDY.items(), 1)
    ]
    return save(folder / "a.xlsx", [names, *rows])


@export()
def microsoft_forms_with_a_name(folder):
    before = ["Id", "Start time", "Completion time", "Email", "Name", "ニックネームを入力してください"]
    return save(folder / "a.xlsx", survey(before, lambda n, p: [n, BEGUN, SENT, "anonymous", "", p]))


@export()
def qualtrics_zip_with_codes_only(folder):
    before = ["StartDate", "Status", "Progress", "Duration (in seconds)", "Finished", "ResponseId", "Q1", "Q2"]
    questions = [f"Q{n + 2}" for n in NUMBERS]
    header, *rows = survey(before, lambda n, p: [BEGUN, 0, 100, 300, 1, p, "はい", f"例の答え{n}"], questions)
    labels = ["Start Date", "Response Type", "Progress", "Duration (in seconds)", "Finished", "Response ID"]
    inner = save(folder / "a.csv", [header, [*labels, "同意", "練習", *["似ている点は？"] * 20], *rows])
    with zipfile.ZipFile(folder / "a.zip", "w") as archive:
        archive.write(inner, "調査.csv")
        archive.writestr("__MACOSX/._調査.csv", b"\x00\x05")
    return folder / "a.zip"


@export()
def surveymonkey_with_a_matrix_of_boxes(folder):
    before = ["Respondent ID", "Collector ID", "Start Date", "End Date", "First Name", "年齢"]
    header, *rows = survey(before, lambda n, p: [p, 77, BEGUN, SENT, "", 20 + n], ["共通点は？", *[""] * 19])
    return save(folder / "a.csv", [header, [*[""] * 5, "Open-Ended Response", *ITEMS], *rows])


@export()
def surveymonkey_with_choices(folder):
    before = ["Respondent ID", "Collector ID", "Start Date", "End Date", "利き手", "趣味", ""]
    header, *rows = survey(before, lambda n, p: [p, 77, BEGUN, SENT, "右", "読書", ""])
    return save(
        folder / "a.csv", [header, [*[""] * 4, "Response", "読書", "散歩", *["Open-Ended Response"] * 20], *rows]
    )


@export()
def limesurvey_with_a_group_for_each_question(folder):
    before = ["id", "submitdate", "lastpage", "startlanguage", "token", "subject"]
    questions = [f"G{n:02}Q{n + 1:02}" for n in NUMBERS]
    return save(
        folder / "a.csv", survey(before, lambda n, p: [n, SENT, 20, "ja", f"tk{n}", p], questions), delimiter=";"
    )


@export()
def redcap(folder):
    before = ["record_id", "consent_complete"]
    rows = survey(before, lambda n, p: [p, 0], [f"sim{n}" for n in NUMBERS], ["sim_complete"], lambda n: [2])
    return save(folder / "a.csv", rows)


@export()
def formr(folder):
    before = ["session", "created", "modified", "ended"]
    return save(folder / "a.csv", survey(before, lambda n, p: [p, BEGUN, SENT, SENT], [f"pair_{n}" for n in NUMBERS]))


@export("101", "102", "103")
def sosci(folder):
    before, after = ["CASE", "SERIAL", "REF", "QUESTNNR", "MODE", "STARTED"], ["TIME_SUM", "FINISHED"]
    questions = [f"ST01_{n:02}" for n in NUMBERS]
    rows = survey(
        before, lambda n, p: [100 + n, "", "", "base", "interview", BEGUN], questions, after, lambda n: [9, 1]
    )
    labels = ["Interview number", "Serial", "Reference", "Questionnaire", "Mode", "Started"]
    labels += [*(f"SST: [{n:02}]" for n in NUMBERS), "Time spent", "Finished?"]
    return save(folder / "a.csv", [rows[0], labels, *rows[1:]], "utf-16", delimiter="\t")


@export()
def typeform(folder):
    after = ["Response Type", "Start Date (UTC)", "Submit Date (UTC)", "Network ID"]
    questions = ["*{}* と *{}* はどこが似ていますか？".format(*item.split("-")) for item in ITEMS]
    rows = survey(["#"], lambda n, p: [p], questions, after, lambda n: ["completed", BEGUN, SENT, f"9f{n}"])
    return save(folder / "a.csv", rows)


@export()
def kobo(folder):
    after = ["_id", "_uuid", "_submission_time", "_status", "__version__", "_index"]
    questions = [f"group_sst/q{n}" for n in NUMBERS]
    more = lambda n: [900 + n, f"a{n}-b", SENT, "submitted_via_web", "v7", n]  # noqa: E731
    return save(
        folder / "a.xlsx", survey(["start", "end", "Code"], lambda n, p: [BEGUN, SENT, p], questions, after, more)
    )


@export()
def psytoolkit(folder):
    before, after = ["participant", "subject_id_1"], ["TIME_start", "TIME_end", "TIME_total"]
    questions = [f"sst{n}_1" for n in NUMBERS]
    more = lambda n: ["2026-03-02-14-00", "2026-03-02-14-05", 5]  # noqa: E731
    return save(folder / "a.csv", survey(before, lambda n, p: [f"s.{n}f.txt", p], questions, after, more))


@export("1", "2", "3")
def questant(folder):
    before = ["回答番号", "回答日時", "Q1"]
    header, *rows = survey(before, lambda n, p: [n, BEGUN, 1], [f"Q2_{n}FA" for n in NUMBERS])
    return save(folder / "a.csv", [header, ["", "", "性別", *ASKED], *rows], "cp932")


@export()
def freeasy(folder):
    before = ["モニターID", "年齢", "性別", "都道府県", "職業"]
    values = lambda n, p: [p, 30 + n, "女性", f"{n}の県", f"{n}の仕事"]  # noqa: E731
    return save(folder / "a.csv", survey(before, values, [f"Q1S{n}FA" for n in NUMBERS]), "cp932")


@export()
def lancers(folder):
    before = ["タスクID", "作業ID", "ランサー", "作業開始日時", "状態"]
    return save(folder / "a.csv", survey(before, lambda n, p: [55, 7000 + n, p, BEGUN, "承認"]), "cp932")


@export()
def yahoo_crowdsourcing(folder):
    rows = [[n + 1, 0, f"{a}と{b}の似ている点", text, p, BEGUN] for p in STUDY for n, a, b, text in shuffled(p)]
    header = ["設問ID", "チェック設問有無", "F01:ラベル", "F02:テキストボックス", "ユーザーID", "実施日時"]
    return save(folder / "a.tsv", [header, *rows], "cp932", delimiter="\t")


@export()
def mechanical_turk(folder):
    before = ["HITId", "HITTypeId", "AssignmentId", "WorkerId", "AssignmentStatus"]
    rows = survey(before, lambda n, p: ["H1", "T1", f"A{n}x", p, "Approved"], [f"Answer.q{n}" for n in NUMBERS])
    order = [*range(5), *sorted(range(5, 25), key=rows[0].__getitem__)]  # q1, q10, q11...
    return save(folder / "a.csv", [[row[column] for column in order] for row in rows])


@export()
def pavlovia_survey(folder):
    questions = [f"block_1/question{n}" for n in NUMBERS]
    rows = survey(["participant"], lambda n, p: [p], questions, ["responseDate", "isCompleted"], lambda n: [SENT, True])
    return save(folder / "a.csv", rows)


@export()
def google_forms_with_pictures_for_questions(folder):
    before = ["タイムスタンプ", "お名前（イニシャル可）", "年齢"]
    questions = [f"第{n}問" for n in NUMBERS]
    return save(
        folder / "a.csv", survey(before, lambda n, p: [SENT, p, n], questions, ["感想"], lambda n: [f"{n}です"])
    )


@export()
def otree_rounds(folder):
    fields = ("player.id_in_group", "player.left", "player.right", "player.typed", "subsession.round_number")
    header = ["participant.id_in_session", "participant.code", "participant.visited"]
    header += [f"task.{n}.{field}" for n in NUMBERS for field in fields]
    rows = [[1, p, 1, *(cell for n, a, b, text in shuffled(p) for cell in (1, a, b, text, n))] for p in STUDY]
    return save(folder / "a.csv", [header, *rows, [4, "unused", 0, *[""] * 100]])


@export()
def jspsych_array(folder):
    return jspsych_file(folder, lambda p: [{"trial_type": "cloze", "response": json.dumps(STUDY[p])}])


@export()
def jspsych_array_for_each_trial(folder):
    return jspsych_file(folder, lambda p: [typed(json.dumps([t]), pair=f"{a}/{b}") for _, a, b, t in shuffled(p)])


@export()
def jspsych_form_as_array(folder):
    fields = lambda p: [{"name": f"{a}_{b}", "value": text} for _, a, b, text in shuffled(p)]  # noqa: E731
    return jspsych_file(folder, lambda p: [{"trial_type": "survey-html-form", "response": json.dumps(fields(p))}])


@export()
def jspsych_pages_of_five(folder):
    pages = lambda p: [{f"Q{n}": STUDY[p][start + n] for n in range(5)} for start in range(0, 20, 5)]  # noqa: E731
    return jspsych_file(folder, lambda p: [typed({"age": "31"}), *map(typed, pages(p))])


@export()
def jspsych_with_practice_and_no_pairs(folder):
    return jspsych_file(folder, lambda p: [typed({"Q0": text}) for text in ["すわる物", *STUDY[p], "楽しかった"]])


@export()
def jspsych_with_a_rating_beside_the_answer(folder):
    trials = lambda p: [typed({"Q0": t, "Q1": "3"}, a=a, b=b) for _, a, b, t in shuffled(p)]  # noqa: E731
    return jspsych_file(folder, trials)


@export()
def jatos_archive_with_a_page_for_the_id(folder):
    with zipfile.ZipFile(folder / "a.jrzip", "w") as archive:
        archive.writestr("metadata.json", json.dumps({"data": [{"studyResults": [{"id": 1}, {"id": 2}]}]}))
        for n, p in enumerate(STUDY, 4):
            task = jspsych("", *(typed({"Q0": text}, word_pair=f"{a}-{b}") for _, a, b, text in shuffled(p)))
            for number, trials in enumerate([jspsych("", typed({"worker_id": p})), task], 2 * n + 1):
                archive.writestr(f"study_result_{n}/comp-result_{number}/data.txt", json.dumps(trials))
    return folder / "a.jrzip"


@export()
def jatos_results_as_csv_in_one_text_file(folder):
    def result(person):
        trials = jspsych(person, *(typed({"Q0": text}, word_pair=f"{a}-{b}") for _, a, b, text in shuffled(person)))
        return save(folder / "result.csv", trial_rows(trials), quoting=csv.QUOTE_ALL).read_text("utf-8")

    return save_text(folder / "jatos_results.txt", "".join(map(result, STUDY)))


@export()
def json_keyed_by_participant(folder):
    people = {p: [{"pair": f"{a}-{b}", "answer": text} for _, a, b, text in shuffled(p)] for p in STUDY}
    return save_text(folder / "a.json", json.dumps(people))


@export()
def labjs_in_one_file(folder):
    rows = [["sender", "sender_type", "sender_id", "meta", "duration", "code", "w1", "w2", "kotae"]]
    for p in STUDY:
        rows.append(["Start", "html.Page", "0", '{"labjs_version": "22"}', 900, p, "", "", ""])
        for n, a, b, text in shuffled(p):
            rows += [["Blank", "canvas.Screen", f"1_{n}_0", "", 500, "", a, b, ""]]
            rows += [["Ask", "html.Page", f"1_{n}_1", "", 4000, "", a, b, text]]
    return save(folder / "a.csv", rows)


@export()
def psychopy_with_its_conditions(folder):
    save(folder / "conditions.xlsx", [["left", "right", "answer"], *([a, b, t] for _, a, b, t in shuffled("A01"))])
    header = [
        "left",
        "right",
        "answer",
        "trials.thisIndex",
        "box.text",
        "key_resp.keys",
        "participant",
        "psychopyVersion",
    ]
    rows = lambda p: [[a, b, STUDY["A01"][n], n, t + "\n", "return", p, "2025.1"] for n, a, b, t in shuffled(p)]  # noqa: E731
    return per_person(folder, "{}_task.csv", lambda p: [header, *rows(p)])


@export()
def psychopy_with_pictures(folder):
    header = ["image", "trials.thisN", "trials.thisIndex", "textbox.text", "participant", "expName", "frameRate"]
    rows = lambda p: [[f"{n}.png", k, n, t, p, "x", 60] for k, (n, _, _, t) in enumerate(shuffled(p))]  # noqa: E731
    return per_person(folder, "{}.csv", lambda p: [header, ["", "", "", "", p, "x", 60], *rows(p)])


@export()
def opensesame(folder):
    header = ["form_response", "pair", "response", "response_time", "subject_nr", "subject_parity"]
    rows = lambda p: [[t or "None", f"{a} {b}", "return", 900, p, "odd"] for _, a, b, t in shuffled(p)]  # noqa: E731
    return per_person(folder, "subject-{}.csv", lambda p: [header, *rows(p)])


@export()
def gorilla_questionnaire(folder):
    rows = [["Event Index", "Participant Public ID", "Participant Private ID", "Question Key", "Response"]]
    for n, (p, texts) in enumerate(STUDY.items()):
        keys = ["BEGIN QUESTIONNAIRE", "sex", "sex-quantised", *(f"response-{n + 1}" for n in NUMBERS), "END"]
        rows += [[1, p, 800 + n, key, text] for key, text in zip(keys, ["", "女性", 1, *texts, 9000], strict=True)]
    return save(folder / "a.csv", [*rows, ["END OF FILE"]])


@export()
def gorilla_task_builder(folder):
    rows = [["Participant Public ID", "Participant Private ID", "Response Type", "Response", "Spreadsheet: pair"]]
    for n, p in enumerate(STUDY):
        for _, a, b, text in shuffled(p):
            events = [("action", text[:2]), ("response", text), ("continue", "次に進む")]
            rows += [[p, 800 + n, kind, cell, f"{a}・{b}"] for kind, cell in events]
    return save(folder / "a.csv", rows)


@export()
def inquisit(folder):
    rows = ["subject\tblockcode\ttrialcode\tresponse\tlatency\tstimulusitem1\tstimulusitem2"]
    for p in STUDY:
        for _, a, b, text in shuffled(p):
            rows += [f"{p}\tmain\tshow\t57\t300\t{a}\t{b}", f"{p}\tmain\task\t{text}\t4000\t{a}\t{b}"]
    return save_text(folder / "a.iqdat", "\n".join(rows))


@export()
def eprime_export(folder):
    header = [
        "ExperimentName",
        "Subject",
        "Session",
        "Procedure",
        "Word1",
        "Word2",
        "Ask.CRESP",
        "Ask.RESP",
        "Fix.RESP",
    ]
    rows = [["sst", p, 1, "Proc", a, b, "", t, "{SPACE}"] for p in STUDY for _, a, b, t in shuffled(p)]
    return save(folder / "a.txt", [["C:\\data\\merged.emrg3"], header, *rows], "utf-16", delimiter="\t")


@export()
def eprime_log(folder):
    frame = "\tLevel: 2\n\t*** LogFrame Start ***\n\tPair: {}-{}\n\tAsk.RESP: {}\n\t*** LogFrame End ***\n"
    for p in STUDY:
        head = f"*** Header Start ***\nExperiment: sst\nSessionTime: 14:00:00\nSubject: {p}\n*** Header End ***\n"
        text = head + "".join(frame.format(*trial[1:]) for trial in shuffled(p))
        (folder / f"sst-{p}-1.txt").write_text(text, "utf-16")
    return folder


@export()
def testable(folder):
    about = lambda p: [["age", "id", "GMT_timestamp", "browser"], [30, p, BEGUN, "Firefox"], []]  # noqa: E731
    header = ["rowNo", "type", "stim1", "stim2", "responseType", "response", "RT"]
    rows = lambda p: [[n + 2, "test", a, b, "box", t, 4000] for n, a, b, t in shuffled(p)]  # noqa: E731
    return per_person(folder, "9_{}x.csv", lambda p: [*about(p), header, [1, "instructions"], *rows(p)])


@export()
def an_unknown_programs_log(folder):
    rows = [["row_id", "user", "event", "shown", "value", "response"]]
    for p in STUDY:
        for _, a, b, text in shuffled(p):
            rows += [
                [len(rows), p, "cross", f"{a}-{b}", "+", "ok"],
                [len(rows) + 1, p, "input", f"{a}-{b}", text, "ok"],
            ]
    return save(folder / "a.csv", rows)


@export()
def spss_with_labels(folder):
    import pyreadstat

    header, *rows = survey(["ID"], lambda n, p: [p], [f"v{n}" for n in NUMBERS])
    table = pd.DataFrame(rows, columns=header).iloc[:, ::-1]
    pyreadstat.write_sav(table, folder / "a.sav", column_labels=dict(zip(header[1:], ASKED, strict=True)))
    return folder / "a.sav"


@export()
def jspsych_with_the_pair_on_the_screen_before(folder):
    def trials(person):
        for _, a, b, text in shuffled(person):
            yield {"trial_type": "html-keyboard-response", "stimulus": f"<p>{a} - {b}</p>", "response": " "}
            yield typed(repr({"Q0": text}))  # as pandas saves it

    return jspsych_file(folder, trials)


@export()
def labjs_with_every_question_on_one_page(folder):
    header = ["sender", "sender_type", "participant_id", *(f"q{n}" for n in NUMBERS)]
    rows = lambda p: [["id", "html.Form", p, *[""] * 20], ["sst", "html.Form", "", *STUDY[p]]]  # noqa: E731
    return per_person(folder, "x{}.csv", lambda p: [header, *rows(p)])


@export("row 2", "row 3", "row 4")
def google_forms_with_addresses_and_confidence(folder):
    ratings = [f"{item} 自信" for item in ITEMS]
    rows = survey(["ユーザー名"], lambda n, p: [f"{p}@example.org"], ASKED, ratings, lambda n: ["高中低"[n - 1]] * 20)
    return save(folder / "a.csv", rows)


@export()
def r_pivot_longer(folder):
    rows = [[p, f"Q{n}", text] for p, texts in STUDY.items() for n, text in enumerate(texts, 1)]
    return save(folder / "a.csv", [["id", "name", "value"], *rows])


@export()
def limesurvey_json(folder):
    people = [
        {p: {"id": p, "submitdate": SENT, "lastpage": 2} | dict(zip(ASKED, STUDY[p], strict=True))} for p in STUDY
    ]
    return save_text(folder / "a.json", json.dumps({"responses": people}))
