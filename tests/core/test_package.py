import os
import site
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from sst_hf import errors

ROOT = Path(__file__).parent.parent.parent

# Runs the command with the network cut, and then names what it imported and from where.
GUARDED = """
import sys
def forbid(event, arguments):
    assert event not in ("socket.connect", "socket.getaddrinfo"), "the network was used"
sys.addaudithook(forbid)
import sst_hf.cli
try:
    sys.exit(sst_hf.cli.main(sys.argv[1:]))
finally:
    print("\\n" + sst_hf.__file__, *sys.modules, sep="|")
"""


def guarded(*arguments, python=(sys.executable,), **options):
    done = subprocess.run([*python, "-c", GUARDED, *arguments], capture_output=True, encoding="utf-8", **options)
    origin, *modules = done.stdout.splitlines()[-1].split("|")
    return done, Path(origin), set(modules)


def test_the_wheel_scores_offline_outside_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    sources = [path for path in (ROOT / "sst_hf").rglob("*") if path.is_file() and "__pycache__" not in path.parts]
    assert {path.relative_to(ROOT).as_posix() for path in sources} <= set(zipfile.ZipFile(wheel).namelist())

    target = tmp_path / "導入 先"
    install = ["install", "--quiet", "--no-deps", "--no-index", "--no-compile", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    assert list(target.glob("*/sst-hf*"))
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(target), *site.getsitepackages()])}
    done, origin, modules = guarded(
        "score", "--sample", "-o", "scores.csv", python=(sys.executable, "-S"), cwd=tmp_path, env=environment
    )
    assert done.returncode == 0, done.stderr
    assert origin.is_relative_to(target)
    assert "鳥-飛行機" in (tmp_path / "scores.csv").read_text(encoding="utf-8-sig")
    assert not modules & {"torch", "transformers", "scipy", "gradio", "huggingface_hub", "matplotlib"}


@pytest.mark.parametrize(("arguments", "code"), [(["--help"], 0), (["score"], 2), (["evaluate"], 2), (["train"], 2)])
def test_help_and_usage_errors_import_nothing_heavy(arguments, code):
    done, _, modules = guarded(*arguments)
    assert done.returncode == code
    assert not modules & {"numpy", "pandas", "fugashi", "yaml"}


def test_a_closed_pipe_gives_no_traceback():
    command = [sys.executable, "-m", "sst_hf", "score", "--sample"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8") as process:
        process.stdout.close()
        assert process.stderr.read().startswith("sst-hf: Stopped early")
    assert process.returncode == 1


def test_redirected_output_is_utf_8_whatever_the_code_page():
    no_japanese = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0", "PYTHONIOENCODING": ""}
    program = "from sst_hf.cli import exit_code; exit_code(lambda: print('\\u5f97\\u70b9.xlsx'), '')"
    printed = subprocess.check_output([sys.executable, "-c", program], env=os.environ | no_japanese)
    assert printed.strip() == "得点.xlsx".encode()


def test_a_missing_extra_gives_the_install_command(monkeypatch):
    monkeypatch.setitem(sys.modules, "gradio", None)
    with pytest.raises(errors.SSTError, match=r'gradio.*pip install "\.\[app\]"'):
        errors.require_extra("app")
