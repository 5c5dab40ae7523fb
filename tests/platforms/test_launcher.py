"""Setting up, in copies of the launchers around a project of one line, with no network."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from launcher import prepare

ROOT = Path(__file__).parent.parent.parent
PROJECT = """
[build-system]
requires = []
build-backend = "hatchling.build"
[project]
name = "sst-hf"
version = "0"
requires-python = ">=3.{minor},<3.{too_new}"
optional-dependencies.app = []
[tool.hatch.build]
dev-mode-dirs = ["."]
"""


def script(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n", encoding="utf-8")
    path.chmod(0o755)


def unsupported_python(path):
    """It runs scripts, and tells the probe that it is 3.15."""
    script(path, f'case "$2" in *version_info.minor*) echo 15 ;; *) exec "{sys.executable}" "$@" ;; esac')


@pytest.fixture
def folder(tmp_path):
    """The launchers, in a project that supports only a Python which no machine has."""
    folder = tmp_path / "意味 検査"
    shutil.copytree(ROOT / "launcher", folder / "launcher")
    for name in ("run", "start-mac.command", "constraints.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / "pyproject.toml").write_text(PROJECT.format(minor=98, too_new=99))
    (folder / "sst_hf").mkdir()
    (folder / "sst_hf" / "__main__.py").write_text("import sys; print(*sys.argv[1:], sys.version_info.minor)")
    (tmp_path / "bin").mkdir()
    for name in ("bash", "sh", "dirname", "uname"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    return folder


def double_click(folder, **variables):
    variables |= {"PATH": str(folder.parent / "bin"), "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}
    return subprocess.run([folder / "start-mac.command"], env=variables, capture_output=True, encoding="utf-8")


def assert_one_sentence_in_each_language(done, about):
    japanese, english = done.stderr.splitlines()[-2:]
    assert done.returncode == 1 and not done.stdout and len(done.stderr.splitlines()) <= 5
    assert japanese.count("。") == 1 and english.isascii() and about in english


def test_a_wrong_python_is_replaced_by_a_fetched_one_and_then_nothing_is_needed(folder, tmp_path):
    minor = sys.version_info.minor
    (folder / "pyproject.toml").write_text(PROJECT.format(minor=minor, too_new=minor + 1))
    unsupported_python(folder / ".venv" / "bin" / "python")
    # prepare.py runs in this Python too, and must take it for 3.15.
    program = f"import runpy, sys; sys.executable = '{folder}/.venv/bin/python'; del sys.argv[0]; "
    program += "runpy.run_path(sys.argv[0], run_name='__main__')"
    script(tmp_path / "bin" / "python3", f'[ "$1" = -c ] || exec "{sys.executable}" -c "{program}" "$@"')
    script(folder / ".tools" / "uv", f'echo "$@" >>"{tmp_path}/asked"; echo "{sys.executable}"')

    # With no index, pip builds the project with the hatchling that the tests have.
    lent = {"PYTHONPATH": os.pathsep.join(path for path in sys.path if path.endswith("site-packages"))}
    done = double_click(folder, PIP_NO_BUILD_ISOLATION="0", **lent)
    assert done.stdout == f"app {minor}\n", (folder / "setup.log").read_text()
    assert f"cpython-3.{minor}" in (tmp_path / "asked").read_text()

    moved = folder.rename(tmp_path / "移動 先")
    again = double_click(moved)
    assert (again.stdout, again.stderr) == (done.stdout, "")
    assert subprocess.run([moved / ".venv/bin/python", "-I", "-m", "sst_hf"], cwd=tmp_path).returncode == 0

    with (moved / "constraints.txt").open("a") as pins:
        pins.write("this is no version\n")
    assert_one_sentence_in_each_language(double_click(moved), "could not be installed")


def test_an_installed_python_is_chosen_before_one_is_fetched(tmp_path, monkeypatch):
    unsupported_python(tmp_path / "first" / "python3.11")
    script(suitable := tmp_path / "second" / "python3.12", "echo 12")
    monkeypatch.setenv("PATH", os.pathsep.join([str(tmp_path / "first"), str(tmp_path / "second")]))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "first" / "python3.11"))
    assert prepare.suitable_python() == [str(suitable)]


@pytest.mark.parametrize("has_a_python", [True, False])
def test_without_a_network_it_fails_in_one_sentence_and_keeps_the_old_venv(folder, tmp_path, has_a_python):
    unsupported_python(folder / ".venv" / "bin" / "python")
    script(folder / ".tools" / "uv" if has_a_python else tmp_path / "bin" / "curl", "echo down; exit 1")
    if has_a_python:
        script(tmp_path / "bin" / "python3", f'exec "{sys.executable}" "$@"')
    assert_one_sentence_in_each_language(double_click(folder), "Python could not be fetched")
    assert "down" in (folder / "setup.log").read_text()
    assert (folder / ".venv" / "bin" / "python").exists()


def test_every_dependency_has_a_tested_version_that_the_package_allows():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
    pins = {canonicalize_name(name): version for name, version in (line.split("==") for line in lines)}
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for needed in map(Requirement, group):
            pin = pins.get(canonicalize_name(needed.name))
            assert needed.name == "sst-hf" or (pin and pin in needed.specifier), f"Pin {needed}: ./run pin"


@pytest.mark.parametrize("name", ["run", "start-windows.bat"])
def test_the_launchers_agree_with_the_package(name):
    text, supported = (ROOT / name).read_bytes().decode(), prepare.supported()
    assert f"cpython-3.{supported[0]}" in text and prepare.UV.replace("==", "/") in text
    assert all(sentence.format(newest=f"3.{supported[-1]}") in text for sentence in prepare.NO_PYTHON)
    assert text.count("\r\n") == (text.count("\n") if name.endswith(".bat") else 0)
