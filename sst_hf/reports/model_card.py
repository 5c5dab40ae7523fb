"""A model's card. Every figure in it comes from that model's own manifest.

`python -m sst_hf.reports.model_card` writes the packaged model's card to ./model_card.md.
"""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from sst_hf.corpus import source
from sst_hf.files import replacing_file
from sst_hf.models.locate import is_hub_id
from sst_hf.models.manifest import Estimate, Manifest
from sst_hf.reports import page
from sst_hf.scoring.model import Model, load

FILE = Path("model_card.md")
MEASURES = {
    "accuracy": "Accuracy",
    "cohen_kappa": "Cohen's κ",
    "quadratic_kappa": "Quadratic weighted κ",
    "f1_macro": "Macro F1",
}


def _model_index(name: str, manifest: Manifest, estimate: Estimate) -> list[dict[str, Any]]:
    data = "sst_ja" if manifest.trained_on == "sst_ja" else "unpublished"
    result = {
        "task": {"type": "text-classification"},
        "dataset": {"name": f"{data} ({estimate.method})", "type": data},
        "metrics": [
            {"type": key, "name": label, "value": round(value, 3)}
            for key, label in MEASURES.items()
            if (value := estimate.agreement.measures[key]) is not None
        ],
    }
    return [{"name": name, "results": [result]}]


def _front_matter(name: str, manifest: Manifest) -> str:
    """The Hub refuses a language that is no ISO 639 code, and a base model that is not one of its own."""
    language, estimate = re.match(r"[a-z]{2,3}\b", manifest.instrument.language), manifest.estimate
    base = manifest.base_model or ""
    metadata = {
        "language": [language[0]] if language else None,
        "license": "unknown",
        "library_name": "transformers" if manifest.kind == "transformer" else "sst-hf",
        "pipeline_tag": "text-classification",
        "tags": ["sst-hf", "psychology", "short-answer-scoring"],
        "base_model": base if manifest.base_revision or is_hub_id(base) else None,
        "model-index": _model_index(name, manifest, estimate) if estimate and estimate.reliable else None,
    }
    stated = {key: value for key, value in metadata.items() if value is not None}
    return yaml.safe_dump(stated, sort_keys=False, allow_unicode=True)


def _as_text(text: str) -> str:
    """Users' words, with no meaning in Markdown or HTML."""
    return re.sub(r"([\\`*_\[\]<>|&#~$:])", r"\\\1", " ".join(text.split()))


def _mean_error(manifest: Manifest, estimate: Estimate) -> float:
    """The model's score less the human one."""
    confusion, scale = np.array(estimate.agreement.confusion), np.array(manifest.instrument.scale)
    return float((confusion.sum(0) - confusion.sum(1)) @ scale / confusion.sum())


def render_model_card(model: Model, repo: str | None = None) -> str:
    """Without `repo`, the card of the packaged model."""
    manifest, instrument, estimate = model.manifest, model.instrument, model.manifest.estimate
    item, answer = ("鳥-飛行機", "空を飛ぶ") if instrument.is_sst else (instrument.items[0].id, "...")
    pipeline_texts = model.scorer.pipeline_texts([item], [answer])
    template = page.environment().overlay(autoescape=False, keep_trailing_newline=True).get_template("model_card.md.j2")
    return template.render(
        front_matter=_front_matter(repo.partition("/")[2] if repo else model.identity, manifest),
        repo=repo,
        identity=model.identity,
        manifest=manifest,
        instrument=instrument,
        counts=manifest.training_counts,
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
