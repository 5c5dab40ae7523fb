"""A model's card. Every figure in it comes from that model's own manifest.

`python -m sst_hf.reports.model_card` writes the packaged model's card to ./model_card.md.
"""

import json
import re
from pathlib import Path

import numpy as np
from huggingface_hub import EvalResult, ModelCardData

from sst_hf.corpus import source
from sst_hf.files import replacing_file
from sst_hf.models.locate import is_hub_id
from sst_hf.models.manifest import Estimate, Manifest
from sst_hf.reports import page
from sst_hf.scoring.model import Model, load

FILE = Path("model_card.md")
TASK = "text-classification"
MEASURES = {
    "accuracy": "Accuracy",
    "cohen_kappa": "Cohen's κ",
    "quadratic_kappa": "Quadratic weighted κ",
    "f1_macro": "Macro F1",
}


def _metadata(name: str, manifest: Manifest) -> ModelCardData:
    """The Hub refuses a language that is no ISO 639 code, and a base model that is not one of its own."""
    language, base = re.match(r"[a-z]{2,3}\b", manifest.instrument.language), manifest.base_model or ""
    estimate, results = manifest.estimate, []
    if estimate and estimate.reliable:
        data = "sst_ja" if manifest.trained_on == "sst_ja" else "unpublished"
        for key, label in MEASURES.items():
            value, dataset = estimate.agreement.measures[key], f"{data} ({estimate.method})"
            if value is not None:
                results.append(EvalResult(TASK, data, dataset, key, round(value, 3), metric_name=label))
    return ModelCardData(
        language=[language[0]] if language else None,
        license="unknown",
        library_name="transformers" if manifest.kind == "transformer" else "sst-hf",
        pipeline_tag=TASK,
        tags=["sst-hf", "psychology", "short-answer-scoring"],
        base_model=base if manifest.base_revision or is_hub_id(base) else None,
        model_name=name if results else None,
        eval_results=results or None,
    )


def _as_text(text: str) -> str:
    """Users' words, with no meaning in Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>|&#~$:])", r"\\\1", " ".join(text.split()))


def _mean_error(manifest: Manifest, estimate: Estimate) -> float:
    """The model's score minus the human one."""
    confusion, scale = np.array(estimate.agreement.confusion), np.array(manifest.instrument.scale)
    return float((confusion.sum(0) - confusion.sum(1)) @ scale / confusion.sum())


def render_model_card(model: Model, repo: str | None = None) -> str:
    """The card, as Markdown, for the Hub repository `repo`. Without one, it is worded for the packaged model."""
    manifest, instrument, estimate = model.manifest, model.instrument, model.manifest.estimate
    item, answer = ("鳥-飛行機", "空を飛ぶ") if instrument.is_sst else (instrument.items[0].id, "...")
    pipeline_texts = model.scorer.pipeline_texts([item], [answer])
    template = page.environment().overlay(autoescape=False, keep_trailing_newline=True).get_template("model_card.md.j2")
    return template.render(
        metadata=_metadata(repo.partition("/")[2] if repo else model.identity, manifest),
        repo=repo,
        identity=model.identity,
        manifest=manifest,
        instrument=instrument,
        estimate=estimate,
        mean_error=_mean_error(manifest, estimate) if estimate else None,
        review=manifest.review_point if estimate else None,  # a taught model has its parent's curve, but no estimate
        measures=MEASURES,
        item=item,
        answer=answer,
        pipeline_input=pipeline_texts[0] if pipeline_texts else None,
        source=source,
        text=_as_text,
        quoted=lambda text: json.dumps(text, ensure_ascii=False),
        figure=lambda value: "undefined" if value is None else f"{value:.3f}",
    )


if __name__ == "__main__":
    with replacing_file(FILE) as draft:
        draft.write_text(render_model_card(load()), encoding="utf-8", newline="\n")
