import json
import re
import shutil
from itertools import repeat

import pytest

from sst_hf.errors import ModelError, NetworkError
from sst_hf.models.locate import PACKAGED
from sst_hf.models.manifest import FILE_NAME, Manifest
from tests.hub.loopback import DROP, READER, STRANGER, WRITER

REPO = "lab/scorer"


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def folders(own_data, own_model, encoder, tmp_path_factory):
    from sst_hf.training.fit import fit
    from sst_hf.training.transformer.recipe import load_recipe

    root = tmp_path_factory.mktemp("kinds")
    recipe = load_recipe(base_model=encoder, epochs=1, learning_rate=0.003, extra_examples=0)
    fit("transformer", own_data, recipe).save(root / "transformer")
    fit("ensemble", own_data, recipe).save(root / "ensemble")
    return {"lexical": own_model, "transformer": root / "transformer", "ensemble": root / "ensemble"}


@pytest.mark.parametrize("kind", ["lexical", "transformer", "ensemble"])
def test_each_kind_goes_up_in_one_commit_and_scores_the_same_by_name(
    kind, folders, own_data, hub, user, tmp_path, home
):
    folder = shutil.copytree(folders[kind], tmp_path / "model")
    for stray in ("answers.csv", "optimizer.pt", "README.md"):
        (folder / stray).write_text("not for the Hub", encoding="utf-8")

    code, printed = user("cli", "publish", "model", REPO, "--model", folder)
    repo = hub.repos["model", REPO]
    assert (code, printed) == (0, f"Published {hub.url}/{REPO} (private), revision {repo.head}.\n")
    assert repo.private and len(repo.commits) == 2  # the first is the Hub's own
    assert set(repo.files) == {".gitattributes", "README.md", FILE_NAME, *Manifest.read(folder).checksums}
    sent = b"".join(repo.files.values())
    secrets = ["not for the Hub", "worker-", WRITER, tmp_path.parent.name, *own_data.answers["response"]]
    assert not [text for text in secrets if text.encode() in sent or json.dumps(text)[1:-1].encode() in sent]

    assert not (home / "hub").exists()
    expected = user("scores", folder)
    assert user("scores", REPO, token=READER) == expected
    hub.faults["*"] = repeat(DROP)
    assert user("scores", REPO) == expected
    assert not [name for name, content in files_in(home).items() if WRITER.encode() in content]


def test_the_cards_examples_run_and_plain_transformers_agrees(folders, hub, user):
    user("cli", "publish", "model", REPO, "--model", folders["transformer"])
    examples = re.findall(r"```python\n(.*?)```", hub.repos["model", REPO].files["README.md"].decode(), re.DOTALL)
    (plain,), ours = user("example", examples[1]), user("example", examples[0])
    assert plain == {"label": str(ours["score"]), "score": pytest.approx(ours["confidence"], abs=1e-4)}


def test_a_new_kind_takes_the_old_ones_files_away_and_leaves_the_owners(folders, hub, user):
    user("cli", "publish", "model", REPO, "--model", folders["transformer"])
    repo = hub.repos["model", REPO]
    repo.commit(repo.files | {"notes.json": b"{}", "evaluations/transformer-0/default.json": b"{}"})
    user("cli", "publish", "model", REPO, "--model", folders["lexical"])
    assert set(repo.files) == {".gitattributes", "README.md", FILE_NAME, "lexical.safetensors", "notes.json"}


def test_the_packaged_model_is_public_goes_up_in_parts_and_matches_its_dry_run(hub, user, tmp_path):
    code, printed = user("cli", "publish", "model", REPO, "--dry-run", "staged", token=None)
    assert code == 0 and "would be public" in printed and not hub.requests
    assert user("cli", "publish", "model", REPO)[0] == 0
    repo = hub.repos["model", REPO]
    assert {name: content for name, content in repo.files.items() if name != ".gitattributes"} == files_in(
        tmp_path / "staged"
    )
    assert len(hub.parts) > 1
    assert user("scores", REPO, token=None) == user("scores", None)

    assert user("cli", "publish", "model", REPO)[0] == 0 and len(repo.commits) == 2  # nothing has changed
    (tmp_path / "answers.csv").write_text("participant,item,response\n1,鳥-飛行機,空を飛ぶ\n", encoding="utf-8")
    assert user("cli", "score", "answers.csv", "-o", "scores.csv", "--model", REPO)[0] == 0


def test_a_dry_run_never_mixes_with_other_files(own_model, user):
    before = files_in(own_model)
    code, printed = user("cli", "publish", "model", REPO, "--dry-run", own_model)
    assert code == 1 and "not empty" in printed and files_in(own_model) == before


def test_a_damaged_model_is_not_sent(own_model, hub, user, tmp_path):
    (shutil.copytree(own_model, tmp_path / "model") / "lexical.safetensors").write_bytes(b"other")
    code, printed = user("cli", "publish", "model", REPO, "--model", "model")
    assert code == 1 and "damaged" in printed and not hub.requests


def test_only_the_manifest_and_its_files_are_downloaded_and_only_once(own_model, hub, user):
    hub.add("model", REPO, False, files_in(own_model) | {"README.md": b"", "pytorch_model.bin": b"", "code.py": b""})
    expected = user("scores", REPO)
    assert {path.rpartition("/")[2] for _, path in hub.requests} == {FILE_NAME, "lexical.safetensors"}
    hub.requests.clear()
    assert user("scores_in_offline_mode", REPO) == expected and not hub.requests
    assert user("scores", REPO) == expected and all(path.endswith(FILE_NAME) for _, path in hub.requests)


def test_a_revision_is_kept_to_and_an_update_is_followed(own_model, hub, user):
    repo = hub.add("model", REPO, False, files_in(own_model))
    first, old = repo.head, user("scores", REPO)
    repo.commit(files_in(PACKAGED))
    assert user("scores", REPO) == user("scores", None) != old
    assert user("scores", REPO, first) == user("scores_in_offline_mode", str(own_model)) == old
    with pytest.raises(NetworkError, match="no such branch, tag or commit"):
        user("scores", REPO, "v9")


def test_a_broken_update_spares_the_cached_model(own_model, hub, user):
    old = (hub.add("model", REPO, True, files_in(own_model)), user("scores", REPO))[1]
    user("cli", "publish", "model", REPO)
    hub.faults["fetch"] = repeat(503)
    with pytest.raises(NetworkError, match="did not finish"):
        user("scores", REPO)
    assert user("scores_in_offline_mode", REPO) == old


@pytest.mark.parametrize(
    ("token", "fault", "message"),
    [
        (None, None, "no such repository, or it is private"),  # 401
        (STRANGER, None, "no such repository, or it is private"),  # 404
        ("made-up-expired-token", None, "wrong or expired"),
        (READER, 403, "not permitted"),
        (READER, 429, "limiting requests"),
        (READER, DROP, "connection to the Hub failed"),
    ],
)
def test_a_failed_download_says_why(token, fault, message, own_model, hub, user):
    hub.add("model", REPO, True, files_in(own_model))
    hub.faults["*"] = repeat(fault)
    with pytest.raises(NetworkError, match=f"{REPO} is not a folder here.*{message}") as raised:
        user("scores", REPO, token=token)
    assert "made-up" not in str(raised.value)


def test_another_kind_of_repository_is_not_taken_for_a_model(hub, user):
    hub.add("model", REPO, False, {"config.json": b"{}"})
    with pytest.raises(ModelError, match="not an sst-hf model"):
        user("scores", REPO)


def test_a_manifest_cannot_name_files_outside_its_folder(own_model, hub, user):
    manifest = json.loads((own_model / FILE_NAME).read_bytes()) | {"checksums": {"../../outside": "0"}}
    hub.add("model", REPO, False, {FILE_NAME: json.dumps(manifest).encode()})
    with pytest.raises(NetworkError):
        user("scores", REPO)
    assert all(path.endswith(FILE_NAME) for _, path in hub.requests)


@pytest.mark.parametrize(
    "typed", ["modle", "runs/modle", "./a/b", "../a", "/a/b", "a/b/c", "a/b/", "~/a", r"C:\a", "私/a"]
)
def test_a_mistyped_path_is_not_looked_up(typed, hub, user, tmp_path):
    (tmp_path / "runs").mkdir()
    with pytest.raises(ModelError, match="There is no model folder"):
        user("scores", typed)
    assert not hub.requests


def test_a_revision_tells_a_hub_model_from_a_folder_of_the_same_name(own_model, hub, user, tmp_path):
    hub.add("model", REPO, False, files_in(own_model))
    shutil.copytree(PACKAGED, tmp_path / REPO)
    assert user("scores", REPO) == user("scores", None) and not hub.requests
    assert user("scores", REPO, "main") == user("scores", own_model)
    with pytest.raises(ModelError, match="revision is for a Hub model"):
        user("scores", own_model, "main")
