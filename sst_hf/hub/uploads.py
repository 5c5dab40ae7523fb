"""What each kind of upload holds. Files are chosen by name, so nothing goes up for lying in the same folder."""

import json
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from huggingface_hub import DatasetCardData

from sst_hf import __version__
from sst_hf.errors import InputError, OutputError, SSTError, require_extra
from sst_hf.files import replacing_folder
from sst_hf.models import manifest
from sst_hf.models.locate import locate
from sst_hf.reports.model_card import render_model_card
from sst_hf.scoring.evaluation import SplitEvaluation
from sst_hf.scoring.model import load

CARD = "README.md"
PACKAGE = Path(__file__).parent.parent
PACKAGE_ENDINGS = (
    *".py .html .j2 .css .js .json .yaml .sql .tsv .safetensors".split(),
    "data/sample.csv",
    "data/published_protocols.txt",
)
SPACE_FOLDERS = (PACKAGE / "hub" / "space_files", PACKAGE.parent / "space")  # in a wheel, and in a clone


@dataclass(frozen=True)
class Upload:
    repo_type: str
    summary: str  # the commit's message
    files: Mapping[str, Path | bytes]
    marker: str  # the file that tells a repository of this kind
    supersedes: Callable[[str], bool] = lambda name: False  # whether an earlier upload's file goes, unless sent again
    private_because: str = ""

    def write(self, folder: Path) -> None:
        """Write the files into a new or empty folder."""
        if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
            raise OutputError(f"{folder} is not empty. Choose a new or empty folder, to hold the upload alone.")
        with replacing_folder(folder, self.marker) as draft:
            for name, content in self.files.items():
                (draft / name).parent.mkdir(parents=True, exist_ok=True)
                if isinstance(content, Path):
                    shutil.copyfile(content, draft / name)
                else:
                    (draft / name).write_bytes(content)


def why_private(trained_on: str) -> str:
    """Why a model that was trained on this data should be private. Empty if it may be public."""
    reason = "The model was trained on your own data, and its weights can betray answers"
    return "" if trained_on == "sst_ja" else reason


def model_upload(
    repo: str, model: str | Path | None, revision: str | None = None, evaluation: SplitEvaluation | None = None
) -> Upload:
    """The files of `model` (a folder, a Hub ID, or None for the packaged one), its card, and any `evaluation`."""
    folder = locate(model, revision)
    loaded = load(folder)  # so a damaged model is never sent
    own_evaluations = f"evaluations/{loaded.identity}/"
    files: dict[str, Path | bytes] = {name: folder / name for name in (manifest.FILE_NAME, *loaded.manifest.checksums)}
    files[CARD] = render_model_card(loaded, repo).encode()
    if evaluation is not None:
        part = "-".join(
            str(name) for name in (evaluation.config, evaluation.split, evaluation.fold) if name is not None
        )
        files[f"{own_evaluations}{part}.json"] = (json.dumps(evaluation.to_json(), indent=1) + "\n").encode()
    return Upload(
        "model",
        f"Upload {loaded.identity}",
        files,
        manifest.FILE_NAME,
        supersedes=lambda name: name.startswith("evaluations/") and not name.startswith(own_evaluations),
        private_because=why_private(loaded.manifest.trained_on),
    )


def _read(folder: Path, names: list[str], remedy: str) -> dict[str, bytes]:
    for name in names:
        if not (folder / name).resolve().is_relative_to(folder.resolve()) or not (folder / name).is_file():
            raise InputError(f"{folder} has no {name}. {remedy}")
    return {name: (folder / name).read_bytes() for name in names}


def dataset_upload(repo: str, folder: Path | None) -> Upload:
    """The configs and the card in a folder that `sst-hf dataset` wrote. Without a folder, they are built anew."""
    require_extra("train")
    from sst_hf.corpus.dataset import STAMP, write_dataset

    if folder is None:
        with TemporaryDirectory() as scratch:
            write_dataset(Path(scratch))
            return dataset_upload(repo, Path(scratch))
    remedy = "Build it again with sst-hf dataset."
    files = _read(folder, [STAMP, CARD], remedy)
    try:
        configs = next(yaml.safe_load_all(files[CARD]))["configs"]
        listed = [file["path"] for config in configs for file in config["data_files"]]
    except (yaml.YAMLError, StopIteration, ValueError, KeyError, TypeError) as error:
        raise InputError(f"{folder / CARD} does not list the configs. {remedy}") from error
    files |= _read(folder, listed, remedy)
    files[CARD] = files[CARD].replace(b'load_dataset("sst_ja"', f'load_dataset("{repo}"'.encode())
    reason = "The dataset holds participants' answers, and its authors state no licence"
    return Upload("dataset", "Upload sst_ja", files, STAMP, lambda name: name.endswith(".parquet"), reason)


def results_upload(folder: Path) -> Upload:
    """The aggregate figures in a folder that `sst-hf reproduce` wrote."""
    from sst_hf.experiments.results import JSON_FILE, MARKDOWN_FILE, PAGE_FILE, PUBLIC_FILES

    files = _read(folder, list(PUBLIC_FILES), "Run sst-hf reproduce to its end first.")
    metadata = DatasetCardData(pretty_name="sst-hf results", language=["ja"], license="mit", viewer=False)
    contents = f"`{PAGE_FILE}` has the plots, and `{JSON_FILE}` all values."
    opening = f"---\n{metadata}\n---\n\n`sst-hf reproduce` wrote these aggregate figures. {contents}\n\n"
    files[CARD] = opening.encode() + files[MARKDOWN_FILE]
    return Upload("dataset", "Upload the experiments' results", files, JSON_FILE)


def space_upload(*, with_transformers: bool = False) -> Upload:
    """The files of `space/`, with the package beside them."""
    space = next((folder for folder in SPACE_FOLDERS if (folder / "app.py").is_file()), None)
    if space is None:
        raise SSTError("This copy of sst-hf lacks the Space's files. Publish from a clone of its repository.")
    lists = ["requirements.txt", *["requirements-transformers.txt"] * with_transformers]
    files: dict[str, Path | bytes] = {name: space / name for name in ("app.py", CARD)}
    files["requirements.txt"] = b"".join((space / name).read_bytes() for name in lists)
    for path in sorted(PACKAGE.rglob("*")):
        name = path.relative_to(PACKAGE.parent).as_posix()
        if name.endswith(PACKAGE_ENDINGS) and "/." not in name and not path.is_relative_to(space):
            files[name] = path
    return Upload(
        "space",
        f"Upload sst-hf {__version__}",
        files,
        "sst_hf/__init__.py",
        supersedes=lambda name: name.startswith("sst_hf/"),
    )
