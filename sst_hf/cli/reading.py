"""The options that settle how a file is read."""

import argparse
from dataclasses import fields
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sst_hf.tables import ReadOptions


def add_reading_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("reading files", "Most files need none of these.").add_argument
    add("--keep", action="append", default=[], metavar="COLUMN", help="copy this column to the output; repeatable")
    add("--sheet", metavar="NAME", help="the workbook's sheet with the answers")
    add("--participant-column", metavar="COLUMN", help="one or more columns, or file-name, row-number or column-name")
    add("--item-column", metavar="COLUMN", help="the column with the item, or WORD1,WORD2")
    add("--response-column", metavar="COLUMN", help="the column with the answer")
    add("--score-column", metavar="COLUMN", help="the column with the human score")
    add("--question-columns", metavar="FIRST:LAST", help="a wide table's answer columns, as a range or with commas")
    add("--item-order", metavar="ITEMS", help="what Q1, Q2... stand for: 'standard', or the items with commas")
    add("--repeats", choices=["first", "last", "separate", "people"], help="if an ID answers an item twice")
    add("--unknown-items", choices=["skip"], help="leave out items that are not in the test")
    add("--session-column", metavar="COLUMN", help="the column with the session, such as pre and post")
    add("--group-column", metavar="COLUMN", help="the column with the group")
    add("--blanks", choices=["zero"], help="blanks mean 'could not answer': they score 0, and the person gets a total")
    add("--trust-reading", action="store_true", help="read as told, even if the answers contradict it")


def reading_options(arguments: argparse.Namespace) -> "ReadOptions":
    from sst_hf.tables import ReadOptions

    given = vars(arguments)  # only `review add` has --session and --group
    return ReadOptions(**{field.name: given[field.name] for field in fields(ReadOptions) if field.name in given})
