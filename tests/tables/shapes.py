"""A made-up study, and the shapes in which users' tools save it."""

import csv
import json

import openpyxl
import pandas as pd

from sst_hf.instrument import SST
from sst_hf.tables.answers import headers

ITEMS = [item.id for item in SST.items]
SPACED = [" - ".join(item.words) for item in SST.items]
STUDY = {person: [f"{person}の{number}番目の答え" for number in range(20)] for person in ("007", "012", "130")}


def triples(study=STUDY):
    return [[person, item, text] for person, texts in study.items() for item, text in zip(ITEMS, texts, strict=False)]


def is_kept_as_typed(text):
    """False for white space and missing-value codes, which are read as blanks."""
    return not text or not (headers.is_nothing(text) or headers.is_a("missing_number", text))


def found(answers):
    return answers[["participant", "item", "response"]].to_numpy().tolist()


def save(path, rows, encoding="utf-8", **dialect):
    """Rows as CSV or as a workbook. A workbook may be given as a dict of sheets."""
    path.parent.mkdir(exist_ok=True)
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook(write_only=True)
        for name, table in (rows if isinstance(rows, dict) else {"Sheet1": rows}).items():
            sheet = book.create_sheet(name)
            for row in table:
                sheet.append(row)
        book.save(path)
    else:
        with path.open("w", encoding=encoding, newline="") as file:
            csv.writer(file, **dialect).writerows(rows)
    return path


def save_text(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def long(study=STUDY, header=("participant", "item", "response")):
    return [list(header), *triples(study)]


def wide(study=STUDY, question="{}", first="ID"):
    return [[first, *map(question.format, SPACED)], *([person, *texts] for person, texts in study.items())]


def two_words(study=STUDY):
    return [["被験者", "単語１", "単語２", "回答"], *([p, *item.split("-"), text] for p, item, text in triples(study))]


def transposed(study=STUDY):
    return [list(row) for row in zip(*wide(study, first="単語ペア"), strict=True)]


def forms(study=STUDY):
    header, *rows = wide(study, "「{}」の似ている点は？", "参加者番号を入力してください")
    return [["タイムスタンプ", "メールアドレス", *header], *(["2026/4/1 9:00", "a@example.org", *row] for row in rows)]


def qualtrics(study=STUDY, import_row=True):
    names = ["StartDate", "Status", "IPAddress", "Finished", "ResponseId", *(f"Q{n}" for n in range(1, 21))]
    labels = ["Start Date", "Response Type", "IP Address", "Finished", "Response ID"]
    labels += [f"どこが似ていますか。\n\n{pair}" for pair in SPACED]
    ids = [[json.dumps({"ImportId": name}) for name in names]] if import_row else []
    rows = [["2026-04-01 09:00:00", "IP Address", "192.0.2.1", "True", p, *texts] for p, texts in study.items()]
    return [names, labels, *ids, *rows]


def trials(study=STUDY, answer_column=True):
    records = []
    for person, texts in study.items():
        common = {"trial_index": 0, "cwid": person}
        records.append(
            common | {"trial_type": "html-keyboard-response", "stimulus": "<p>椅子 - ソファ</p>", "response": " "}
        )
        for pair, text in zip(SPACED, texts, strict=False):
            trial = common | {"trial_type": "survey-text", "response": {"Q0": text}, "word_pair": pair}
            records.append(trial | ({"answer": text} if answer_column else {}))
    return records


def trial_rows(records):
    names = list(dict.fromkeys(name for record in records for name in record))
    cells = ([record.get(name, "") for name in names] for record in records)
    return [names, *([json.dumps(c) if isinstance(c, dict) else c for c in row] for row in cells)]


def _parquet(path, study):
    pd.DataFrame(triples(study), columns=["participant", "item", "response"]).to_parquet(path)
    return path


def _nested(study):
    people = [{"subject": person, "answers": dict(zip(SPACED, texts, strict=True))} for person, texts in study.items()]
    return json.dumps({"version": 2, "data": people})


# Name: writes a study into a folder, and returns the file
SHAPES = {
    "long": lambda d, s: save(d / "a.csv", long(s)),
    "long UTF-16 TSV": lambda d, s: save(d / "a.txt", long(s), "utf-16", delimiter="\t"),
    "two words, semicolons": lambda d, s: save(d / "a.csv", two_words(s), "utf-8-sig", delimiter=";"),
    "wide": lambda d, s: save(d / "a.csv", [["課題の結果"], [], *wide(s)]),
    "transposed": lambda d, s: save(d / "a.csv", transposed(s)),
    "forms": lambda d, s: save(d / "a.csv", forms(s), quoting=csv.QUOTE_ALL),
    "qualtrics": lambda d, s: save(d / "a.csv", qualtrics(s)),
    "jspsych": lambda d, s: save(d / "a.csv", trial_rows(trials(s))),
    "jspsych JSON cells": lambda d, s: save(d / "a.csv", trial_rows(trials(s, answer_column=False))),
    "jspsych JSON": lambda d, s: save_text(d / "a.json", json.dumps(trials(s, answer_column=False))),
    "JSON Lines": lambda d, s: save_text(
        d / "a.jsonl", "\n".join(json.dumps(t, ensure_ascii=False) for t in trials(s))
    ),
    "nested JSON": lambda d, s: save_text(d / "a.json", _nested(s)),
    "parquet": lambda d, s: _parquet(d / "a.parquet", s),
}
