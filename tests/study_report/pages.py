"""Made-up studies, and reading their pages."""

import html
import re

import pandas as pd

from tests.app.made_up import participants


def two_sessions(count=24):
    """Patients and controls, of whom all but the last two come twice. The first person answers nothing properly."""
    pre, post = participants(count, "secret-", seed=1), participants(count, "secret-", seed=1)
    other = participants(count, "secret-", seed=2)
    post["response"] = post["response"].where(post.index % 3 > 0, other["response"])
    pre.loc[:19, "response"] = "わからない"
    answers = pd.concat([post[:-40].assign(session="post"), pre.assign(session="pre")], ignore_index=True)
    number = answers["participant"].str[-3:].astype(int)
    return answers.assign(
        group=(number % 2).map({0: "controls", 1: "patients"}), age=(20 + number * 7 % 40).astype(str)
    )


def text(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def paragraph(page, language="en"):
    return html.unescape(re.search(f'class="paste" lang="{language}">(.*)</p>', page)[1])


def rows(page, table):
    """The body rows, as text, of the tables that have this ID or class."""
    bodies = re.findall(rf'<table[^>]*"{table}".*?<tbody>(.*?)</tbody>', page, re.DOTALL)
    return [text(row) for body in bodies for row in body.split("</tr>")[:-1]]
