"""Times SetFit on train.csv and test.csv. It runs in SetFit's own environment, so imports nothing of this package."""

import json
from pathlib import Path
from time import perf_counter

import pandas as pd
from datasets import Dataset
from setfit import SetFitModel, Trainer, TrainingArguments

ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"

if __name__ == "__main__":
    train, test = (pd.read_csv(f"{name}.csv", keep_default_na=False) for name in ("train", "test"))
    texts = [(table["item"] + ": " + table["response"]).tolist() for table in (train, test)]
    start = perf_counter()
    model = SetFitModel.from_pretrained(ENCODER)
    arguments = TrainingArguments(batch_size=32, num_iterations=1, save_strategy="no", report_to="none")
    Trainer(model, arguments, Dataset.from_dict({"text": texts[0], "label": train["label"].tolist()})).train()
    fitted = perf_counter()
    predicted = model.predict(texts[1], as_numpy=True)
    figures = fitted - start, len(test) / (perf_counter() - fitted), float((predicted == test["human_score"]).mean())
    Path("setfit.json").write_text(json.dumps(figures))
