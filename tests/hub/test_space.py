import re
import socket
import subprocess
import sys
import tomllib
from contextlib import contextmanager
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import sst_hf
from sst_hf.hub.uploads import PACKAGE, space_upload
from tests.browser import Visitor, browser  # noqa: F401
from tests.hub.loopback import READER
from tests.hub.test_models import files_in
from tests.hub.user import environment

REPO = "lab/demo"


@contextmanager
def running(folder, variables, python=sys.executable):
    """`python app.py` in the Space's folder, where the package beside it comes before any that is installed."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        variables = variables | {"GRADIO_SERVER_PORT": str(probe.getsockname()[1]), "PYTHONDONTWRITEBYTECODE": "1"}
    variables.pop("SPACE_ID", None)
    with subprocess.Popen([python, "app.py"], cwd=folder, env=variables, stdout=subprocess.PIPE, text=True) as space:
        try:
            yield re.search(r"http://\S+", next(line for line in space.stdout if "is running at" in line))[0]
        finally:
            space.kill()


def scored_in(page, answer):
    page.locator("#response input, #response textarea").fill(answer)
    page.get_by_role("button", name="Score it").click()
    expect(page.locator("#result .quoted")).to_have_text(answer)
    return int(page.locator("#result [data-score]").inner_text())


@pytest.fixture
def staged(user, tmp_path):
    assert user("cli", "publish", "space", REPO, "--dry-run", "staged")[0] == 0
    return tmp_path / "staged"


def test_the_staged_space_scores_in_a_browser_and_keeps_nothing(staged, hub, browser, tmp_path):  # noqa: F811
    wording = staged / "sst_hf" / "app" / "wording.yaml"  # marked, to tell this copy from the installed one
    wording.write_bytes(wording.read_bytes().replace(b"sent to a server", b"sent to a staged server"))
    scratch = {"HOME": str(tmp_path / "home"), "USERPROFILE": str(tmp_path / "home"), "GRADIO_TEMP_DIR": str(tmp_path)}
    with running(staged, environment(hub.url, tmp_path / "hf") | scratch) as address:
        page = (visitor := Visitor(browser)).open(address)
        expect(page.get_by_text("sent to a staged server")).to_be_visible()
        assert scored_in(page, "青空を飛ぶ") == sst_hf.load().score("鳥-飛行機", "青空を飛ぶ")["score"] == 2
        expect(page.get_by_role("tab")).to_have_text(["Try it", "Take the test"])
        expect(page.locator("#result")).not_to_contain_text("criterion")
        visitor.context.close()
    assert not visitor.mishaps and not hub.requests
    assert not [name for name, content in files_in(tmp_path).items() if "青空を飛ぶ".encode() in content]


def test_variables_choose_a_hub_model_and_allow_files(staged, own_model, hub, user):
    repo = hub.add("model", "lab/scorer", True, files_in(own_model))
    variables = {"SST_HF_MODEL": "lab/scorer", "SST_HF_REVISION": repo.head, "SST_HF_ALLOW_FILES": "1"}
    repo.commit({})
    assert user("space_settings", staged, variables, token=READER) == (sst_hf.load(own_model).identity, True, True)


def test_the_space_goes_up_whole_and_loses_modules_that_are_gone(staged, hub, user):
    repo = hub.add("space", REPO, False, {"sst_hf/__init__.py": b"", "sst_hf/gone.py": b"", "packages.txt": b""})
    assert user("cli", "publish", "space", REPO)[0] == 0
    assert repo.files.keys() == files_in(staged).keys() | {".gitattributes", "packages.txt"}
    package = {name for name in files_in(PACKAGE) if "__pycache__" not in name and not Path(name).name.startswith(".")}
    assert package == files_in(staged / "sst_hf").keys(), "Add the new kind of file to PACKAGE_ENDINGS."


def test_the_requirements_are_the_packages_own():
    project = tomllib.loads((PACKAGE.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    metadata = next(yaml.safe_load_all(space_upload().files["README.md"].read_bytes()))
    assert project["requires-python"].startswith(f">={metadata['python_version']},")
    for with_transformers, extras in ((False, ["app"]), (True, ["report", "app", "train"])):
        needed = project["dependencies"] + [
            line for extra in extras for line in project["optional-dependencies"][extra]
        ]
        lines = space_upload(with_transformers=with_transformers).files["requirements.txt"].decode().splitlines()
        assert {line for line in lines if not line.startswith("#")} == {
            f"gradio=={metadata['sdk_version']}" if line.startswith("gradio") else line
            for line in needed
            if not line.startswith("sst-hf")
        }
