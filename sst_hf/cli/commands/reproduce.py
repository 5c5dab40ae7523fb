"""Run the paper's experiments, and write their tables and plots beside the paper's figures."""

import argparse
from functools import partial
from pathlib import Path

from sst_hf.errors import require_extra


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add_list = partial(add, nargs="+", action="extend", default=[])
    add_list(
        "--model",
        metavar="KIND-or-RECIPE",
        help="lexical, lexical-no-examples, transformer, ensemble, a recipe's name or file, or ensemble:RECIPE "
        "(default: the two lexical ones)",
    )
    add_list(
        "--only",
        metavar="NAME",
        help="parts (raters, exp1, literal, exp2, curve, retest, cold-start, dropped-pairs, mind-ca) or single "
        "conditions, such as exp2-combination or curve-50 (default: all)",
    )
    add("--judge", metavar="MODEL", help="test a local chat model on Study 1, given only the rubric")
    add("--mind-ca", type=Path, metavar="FOLDER", help="also run MIND-CA, from a copy of its repository")
    add("--mind-ca-folds", type=int, default=10, metavar="N", help="run only N of its 10 folds")
    add("--keep-models", action="store_true", help="save the fitted models under private/models")
    add("-o", "--output", type=Path, default=Path("results"), help="new runs join those in it (default: ./results)")


def run(arguments: argparse.Namespace) -> None:
    require_extra("report")
    from sst_hf.corpus.splits import Corpus
    from sst_hf.experiments import results
    from sst_hf.experiments.conditions import all_conditions
    from sst_hf.experiments.pages import write_pages
    from sst_hf.experiments.run import make_plan, reproduce

    corpus, output = Corpus.load(), arguments.output
    conditions = all_conditions(corpus, arguments.mind_ca, arguments.mind_ca_folds)
    plan = make_plan(conditions, arguments.model, arguments.judge, arguments.only)
    write_pages(reproduce(corpus, plan, output, keep_models=arguments.keep_models), output)
    print(f"Wrote {output / results.PAGE_FILE}, {results.JSON_FILE} and {results.MARKDOWN_FILE}, which can be shared.")
    print(f"The errors are in {output / results.ERRORS_FILE}. It quotes answers: keep it on this machine.")
