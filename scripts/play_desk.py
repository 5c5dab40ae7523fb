"""Play scored answers through the self-refitting desk, and print how many decisions it needs against random order."""

import argparse
from pathlib import Path

from sst_hf.corpus.mind_ca import load_mind_ca
from sst_hf.experiments.desk import play, summary
from sst_hf.tables import ReadOptions, read_training_files
from sst_hf.training.data import TrainingData

parser = argparse.ArgumentParser(description=__doc__)
source = parser.add_mutually_exclusive_group(required=True)
source.add_argument("--mind-ca", type=Path, metavar="FOLDER", help="a copy of that corpus's repository")
source.add_argument("--data", type=Path, metavar="FILE", help="answers with human scores")
parser.add_argument("--rubric", type=Path, metavar="FILE", help="with --data: what the first model learns from")
parser.add_argument("--seed", type=int, default=0)
arguments = parser.parse_args()

if arguments.mind_ca:
    instrument, answers = load_mind_ca(arguments.mind_ca)
    start = TrainingData(instrument)
else:
    options = ReadOptions(repeats="separate")
    instrument, answers, rubric, _ = read_training_files([arguments.data], arguments.rubric, None, None, options)
    start = TrainingData(instrument, rubric=rubric)
for name, at_random in (("The desk", False), ("Random order", True)):
    print(f"{name}: {summary(list(play(start, answers, at_random, arguments.seed)))}", flush=True)
