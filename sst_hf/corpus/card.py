"""The dataset card of `sst_ja`. Its front matter tells `load_dataset` the configs, and its counts are computed."""

from importlib.resources import files

import jinja2
from huggingface_hub import DatasetCardData

from sst_hf.corpus import source, splits
from sst_hf.corpus.splits import Corpus, Splits


def data_file(config: str, split: str) -> str:
    return f"{config}/{split}.parquet"


def _metadata(configs: dict[str, Splits]) -> DatasetCardData:
    listed = [
        {
            "config_name": config,
            # `datasets` keys its cache by this text, so changed rows are never served from it.
            "description": f"Content hash {splits.content_hash(parts.values())}",
            "data_files": [{"split": name, "path": data_file(config, name)} for name in parts],
        }
        for config, parts in configs.items()
    ]
    return DatasetCardData(
        pretty_name="Japanese Semantic Similarity Test",
        language=["ja"],
        license="unknown",
        task_categories=["text-classification"],
        tags=["psychology", "short-answer-scoring"],
        size_categories=["1K<n<10K"],
        configs=listed,
    )


def _sizes(parts: Splits, side: str) -> str:
    sizes = {len(rows) for name, rows in parts.items() if name.startswith(side)}
    return " to ".join(f"{size:,}" for size in sorted({min(sizes), max(sizes)})) if sizes else ""


def _seen_in_training(parts: Splits, origin: str) -> str:
    pairs = splits.train_test_pairs(parts)
    seen = sum(int(splits.found_in(test, train[train["origin"] == origin]).sum()) for train, test in pairs)
    return f"{seen:,}"


def render_card(corpus: Corpus) -> str:
    """The card, as Markdown, of the dataset that `corpus` gives."""
    configs = {config: splits.split(corpus, config) for config in splits.CONFIGS}
    cohorts = dict(list(corpus.answers.groupby("cohort")))
    template = (files(__package__) / "card.md.j2").read_text(encoding="utf-8")
    environment = jinja2.Environment(undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True)
    environment.filters["count"] = lambda rows: f"{len(rows):,}"
    return environment.from_string(template).render(
        metadata=_metadata(configs),
        corpus=corpus,
        configs=configs,
        cohorts=cohorts,
        people={name: set(rows["participant"]) for name, rows in cohorts.items()},
        distinct=splits.distinct,
        sizes=_sizes,
        seen_in_training=_seen_in_training,
        source=source,
    )
