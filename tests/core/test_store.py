import itertools
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sst_hf
from sst_hf.errors import ModelError, OutputError
from sst_hf.text import mecab

FORMAT_1 = Path(__file__).parent.parent / "data" / "model-format-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FORMAT_1, tmp_path / "模型 1")


def edit_manifest(folder, **changes):
    path = folder / "sst_hf.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_a_model_of_format_1_scores_as_when_it_was_saved():
    """Never regenerate this folder: whatever changes, it must keep passing."""
    model = sst_hf.load(FORMAT_1)
    for expected in json.loads((FORMAT_1 / "expected.json").read_bytes()):
        assert model.score(expected["item"], expected["response"]) == pytest.approx(expected, abs=2e-4)


def test_saving_again_keeps_the_model_and_the_users_other_files(folder):
    model = sst_hf.load(folder)
    (folder / "vocab.txt").touch()
    edit_manifest(folder, checksums={"vocab.txt": "", "../" + folder.name + "/expected.json": ""})
    assert model.save(folder).manifest == sst_hf.load(folder).manifest == model.manifest
    assert (folder / "expected.json").is_file()
    assert not (folder / "vocab.txt").exists()


def test_a_folder_of_other_things_is_not_saved_over(folder, tmp_path):
    with pytest.raises(OutputError, match="new or empty folder"):
        sst_hf.load(folder).save(tmp_path)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "sst_hf.json").unlink(), "not an sst-hf model"),
        (lambda folder: (folder / "sst_hf.json").write_text("[" * 100_000), "damaged"),
        (lambda folder: (folder / "lexical.safetensors").unlink(), "missing or was changed"),
        (lambda folder: (folder / "lexical.safetensors").write_bytes(b"cut"), "missing or was changed"),
        (lambda folder: edit_manifest(folder, format_version=99), "format version 99.*Upgrade"),
        (lambda folder: edit_manifest(folder, kind="os.system"), "damaged"),
        (lambda folder: edit_manifest(folder, review_threshold="high"), "damaged"),
        (lambda folder: edit_manifest(folder, checksums={"../secret": ""}), "outside its folder"),
        (lambda folder: (edit_manifest(folder, checksums={}), (folder / "lexical.safetensors").write_text("x")), "dam"),
    ],
)
def test_a_damaged_folder_is_refused(folder, damage, message):
    damage(folder)
    with pytest.raises(ModelError, match=message):
        sst_hf.load(folder)


def edit_profile(folder, change):
    sst_hf.load(folder).save(folder)
    stored = json.loads((folder / "sst_hf.json").read_bytes())
    change(stored["profile"])
    edit_manifest(folder, profile=stored["profile"])


def pattern(regex):
    return {"regex": regex, "example": ""}


def test_a_model_follows_its_own_zero_rules(folder):
    edit_profile(folder, lambda profile: profile["zero_rules"].update({"a new rule!": [pattern("やめて")]}))
    model = sst_hf.load(folder)
    assert model.score(model.instrument.items[0].id, "やめて")["note"] == "a new rule!"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda profile: profile["words"]["pieces"][1].update(sizes=[2]), "reads text differently"),
        (lambda profile: profile["zero_rules"].update(many=[pattern("a")] * 400), "at most 400"),
        (lambda profile: profile["zero_rules"].update(long=[pattern("a" * 1001)]), "length <= 1000"),
        (lambda profile: profile["zero_rules"].update(broken=[pattern("(")]), "damaged"),
        (lambda profile: profile["words"]["evidence"].__setitem__(0, "height"), "damaged"),
        (lambda profile: profile.update(novelty=1), "unknown field"),
        (lambda profile: profile.pop("words"), "nothing of words"),
    ],
)
def test_a_profile_that_cannot_be_followed_is_refused(folder, change, message):
    edit_profile(folder, change)
    with pytest.raises(ModelError, match=message):
        sst_hf.load(folder)


def test_a_damaged_dictionary_is_named(tmp_path, monkeypatch):
    for name in ("mecabrc", "dicrc", "sys.dic"):
        (tmp_path / name).touch()
    monkeypatch.setattr("unidic_lite.DICDIR", str(tmp_path))
    mecab.tagger.cache_clear()
    with pytest.raises(ModelError, match="reinstall fugashi unidic-lite"):
        sst_hf.load()


# Saves over a copy of a model once for each operation on a file, and stops for good at that operation, as a kill does.
STOPPED_SAVES = """
import itertools, shutil, sys, sst_hf
old, new, folders = sys.argv[1], sst_hf.load(sys.argv[2]), sys.argv[3]
left = float("inf")
class Killed(BaseException): pass
def count(event, _):
    global left
    if event == "open" or event.startswith(("os.", "shutil.")):
        left -= 1
        if left < 0:
            raise Killed
sys.addaudithook(count)
for step in itertools.count():
    left = float("inf")
    folder = shutil.copytree(old, f"{folders}/{step}")
    left = step
    try:
        new.save(folder)
        break
    except Killed:
        pass
left = float("inf")
"""


def test_saving_that_stops_anywhere_leaves_a_whole_model_and_the_users_files(tmp_path):
    old, new = (FORMAT_1.parent / "format-1" / name for name in ("lexical-en", "lexical-fr"))
    subprocess.run([sys.executable, "-c", STOPPED_SAVES, old, new, tmp_path], check=True)
    folders = sorted(tmp_path.glob("[0-9]*"), key=lambda folder: int(folder.name))
    found = [sst_hf.load(folder).identity for folder in folders]
    assert [identity for identity, _ in itertools.groupby(found)] == [sst_hf.load(f).identity for f in (old, new)]
    assert any((folder / ".incoming").exists() for folder in folders)
    for folder in folders:
        sst_hf.load(old).save(folder)
        assert sst_hf.load(folder).identity == found[0]
        assert {file.name for file in folder.iterdir()} == {file.name for file in old.iterdir()}
