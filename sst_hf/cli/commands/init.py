"""Write a template for your own test: its items, scale, language and criteria."""

import argparse
from pathlib import Path


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="?", type=Path, default="instrument.yaml", help="a new .yaml or .xlsx file")
    parser.add_argument("--language", choices=["en", "ja"], default="en", help="of the example items (default: en)")


def run(arguments: argparse.Namespace) -> None:
    from sst_hf.tables.instruments.instrument_file import write_template

    write_template(arguments.path, arguments.language)
    print(f"Wrote {arguments.path}. Edit it, then give it to `sst-hf train --instrument`.")
