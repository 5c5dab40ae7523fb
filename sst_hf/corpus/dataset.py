"""The `datasets` builder of `sst_ja`, and the folder that makes `load_dataset("sst_ja")` work."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import datasets
import pyarrow as pa

from sst_hf.corpus import card, splits
from sst_hf.corpus.splits import Corpus
from sst_hf.files import check_replaceable, replacing_folder
from sst_hf.instrument import SST

FOLDER = Path("sst_ja")
STAMP = "sst_ja.json"
FORMAT_VERSION = 1
FEATURES = datasets.Features(
    {column: datasets.Value("string") for column in splits.COLUMNS}
    | {"score": datasets.ClassLabel(names=[str(score) for score in SST.scale])}
    | {rater: datasets.Value("int8") for rater in ("rater1", "rater2")}
)


class SstJa(datasets.ArrowBasedBuilder):  # type: ignore[misc]
    """Builds one config from the authors' files, or from `corpus`. Its cache is keyed by the rows."""

    BUILDER_CONFIGS = tuple(datasets.BuilderConfig(name, f"{FORMAT_VERSION}.0.0") for name in splits.CONFIGS)
    DEFAULT_CONFIG_NAME = "default"

    def __init__(self, config_name: str = "default", corpus: Corpus | None = None, **options: Any) -> None:
        self.rows = splits.split(corpus or Corpus.load(), config_name)
        content = splits.content_hash(self.rows.values())
        super().__init__(dataset_name="sst_ja", config_name=config_name, hash=content, **options)

    def _info(self) -> datasets.DatasetInfo:
        return datasets.DatasetInfo(features=FEATURES)

    def _split_generators(self, dl_manager: datasets.DownloadManager) -> list[datasets.SplitGenerator]:
        return [datasets.SplitGenerator(name, {"name": name}) for name in self.rows]

    def _generate_tables(self, name: str) -> Iterator[tuple[tuple[int, int], pa.Table]]:
        yield (0, 0), pa.Table.from_pandas(self.rows[name], FEATURES.arrow_schema)


@contextmanager
def _without_progress_bars() -> Iterator[None]:
    """Each of the 82 small splits would get its own."""
    were_shown = not datasets.are_progress_bars_disabled()
    datasets.disable_progress_bars()
    try:
        yield
    finally:
        if were_shown:
            datasets.enable_progress_bars()


def write_dataset(folder: Path = FOLDER, corpus: Corpus | None = None) -> None:
    """Write every config as parquet files, with the dataset card as README.md."""
    check_replaceable(folder, STAMP)
    corpus, hashes = corpus or Corpus.load(), {}
    with replacing_folder(folder, STAMP) as draft, TemporaryDirectory() as cache, _without_progress_bars():
        for config in splits.CONFIGS:
            builder = SstJa(config, corpus, cache_dir=cache)
            builder.download_and_prepare()
            hashes[config] = builder.hash
            (draft / config).mkdir()
            for name, rows in builder.as_dataset(in_memory=True).items():
                rows.to_parquet(draft / card.data_file(config, name))
        (draft / "README.md").write_text(card.render_card(corpus), encoding="utf-8", newline="\n")
        stamp = {"format_version": FORMAT_VERSION, "configs": hashes}
        (draft / STAMP).write_text(json.dumps(stamp, indent=1) + "\n", encoding="utf-8")


def _is_current(folder: Path, config: str, rows: splits.Splits) -> bool:
    try:
        stamp = json.loads((folder / STAMP).read_bytes())
        stored = stamp["format_version"], stamp["configs"][config]
    except (OSError, ValueError, KeyError, TypeError):
        return False
    files = ["README.md", *(card.data_file(config, name) for name in rows)]
    return stored == (FORMAT_VERSION, splits.content_hash(rows.values())) and all((folder / f).is_file() for f in files)


def load_config(config: str = "default", folder: Path = FOLDER, corpus: Corpus | None = None) -> datasets.DatasetDict:
    """`load_dataset("sst_ja", config)`, after building the folder if it is missing or its sources have changed."""
    splits.check_config(config)
    corpus = corpus or Corpus.load()
    if not _is_current(folder, config, splits.split(corpus, config)):
        write_dataset(folder, corpus)
    with _without_progress_bars():
        return datasets.load_dataset(str(folder), config)
