"""Have a chat model write example answers for your own test. No answer leaves this machine."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    steps = parser.add_subparsers(dest="step", metavar="STEP", required=True)
    prompt = steps.add_parser("prompt", help="write the text to paste into a chat model: the items and the rubric")
    prompt.add_argument("-o", "--output", type=Path, metavar="FILE", help="a text file (default: print it)")
    read = steps.add_parser("read", help="turn the reply into a table to look over, for sst-hf train --examples")
    read.add_argument("replies", type=Path, nargs="+", metavar="REPLY", help="text files with the pasted reply")
    read.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help="a .xlsx or .csv file")
    for step in (prompt, read):
        step.add_argument("--instrument", type=Path, metavar="FILE", help="your own test, as written from sst-hf init")
        step.add_argument("--rubric", type=Path, metavar="FILE", help="a table of item, criterion and score")
        step.add_argument("--language", metavar="CODE", help="the answers' language (default: told from the text)")


def run(arguments: argparse.Namespace) -> None:
    if not (arguments.instrument or arguments.rubric):
        arguments.usage_error("give --instrument or --rubric")

    from sst_hf.files import replacing_file
    from sst_hf.tables import check_not_an_input, read_training_files, write_tables
    from sst_hf.training.chat.prompt import write_prompt
    from sst_hf.training.chat.reply import as_table, open_replies, read_reply

    instrument, _, rubric, _ = read_training_files(None, arguments.rubric, arguments.instrument, arguments.language)
    inputs = [path for path in (arguments.instrument, arguments.rubric) if path]
    if arguments.step == "read":
        reply = read_reply(open_replies(arguments.replies), instrument, rubric)
        write_tables(arguments.output, {"examples": as_table(reply.examples)}, [*inputs, *arguments.replies])
        print(f"{reply.say('cli')}\nWrote {arguments.output}. Look it over, then give it to `sst-hf train --examples`.")
    elif arguments.output:
        check_not_an_input(arguments.output, inputs)
        with replacing_file(arguments.output) as draft:
            draft.write_text(write_prompt(instrument, rubric), encoding="utf-8")
        print(f"Wrote {arguments.output}. Paste it into a chat model, and save the reply as a text file.")
    else:
        print(write_prompt(instrument, rubric))
