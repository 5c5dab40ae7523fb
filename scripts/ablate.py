"""Print the lexical scorer's ablation table."""

from pathlib import Path

from sst_hf.experiments.ablations import ablation_table

DATA = Path(__file__).parent.parent / "tests" / "data"

for line in ablation_table(DATA / "probes.csv", DATA / "clinical.csv"):
    print(line, flush=True)
