"""Sets up .venv with a supported Python and the tested versions of the packages. The launchers and `run` call this.

    python launcher/prepare.py core|app|test|test-app

It starts under whichever Python the machine has, so it keeps to Python 3.8's syntax and standard library.
"""

from __future__ import annotations

import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
LOG = ROOT / "setup.log"
CONSTRAINTS = ROOT / "constraints.txt"
WINDOWS = os.name == "nt"
VENV_PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
UV = "uv==0.14.0"
EXTRAS = {"core": set(), "app": {"app"}, "test": {"app", "dev", "train"}, "test-app": {"app", "dev", "report"}}

WAIT = (
    "準備しています。初回は数分かかりますので、この画面を閉じずにお待ちください。",
    "Setting up, which takes a few minutes the first time; please leave this window open.",
)
NO_PYTHON = (
    "Python を取得できなかったため、インターネット接続を確かめるか、python.org から Python {newest} を入れて、"
    "もう一度起動してください。",
    "Python could not be fetched: check the internet connection, or install Python {newest} from python.org, "
    "and start again.",
)
NO_PACKAGES = (
    "必要な部品をインストールできなかったため、インターネット接続とディスクの空きを確かめて、"
    "もう一度起動してください（詳細は setup.log）。",
    "The packages could not be installed: check the internet connection and free disk space, and start again "
    "(setup.log has the details).",
)
NOT_WRITABLE = (
    "このフォルダに書き込めないため、ほかの sst-hf の画面を閉じるか、フォルダを「ドキュメント」に移して、"
    "もう一度起動してください。",
    "This folder cannot be written to: close other sst-hf windows, or move the folder to Documents, and start again.",
)

# Prints the minor version of a Python that can do the job. fugashi has no wheel for Windows on ARM, nor for 32 bits.
PROBE = """
import ensurepip, sqlite3, ssl, sys, sysconfig
assert sys.implementation.name == "cpython" and not sysconfig.get_config_var("Py_GIL_DISABLED")
assert sys.maxsize > 2**32 and sysconfig.get_platform() != "win-arm64"
print(sys.version_info.minor)
"""


class SetupError(Exception):
    """Its arguments are one sentence, in Japanese and in English."""


def supported() -> range:
    """The minor versions of Python 3 that pyproject.toml allows."""
    project = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    oldest, too_new = re.findall(r'requires-python = ">=3\.(\d+),<3\.(\d+)"', project)[0]
    return range(int(oldest), int(too_new))


def output_of(*command: str | Path) -> str:
    """What the command prints, or "" if it fails or does not exist."""
    try:
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return ""
    return done.stdout.decode(errors="replace").strip()


def succeeds(*command: str | Path) -> bool:
    """Run the command in the project's folder, with its output in the log."""
    with LOG.open("ab") as log:
        return subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log).returncode == 0


def is_suitable(*python: str | Path) -> bool:
    """Whether this command starts a Python in which every package can be installed."""
    return output_of(*python, "-c", PROBE) in map(str, supported())


def installed_pythons() -> Iterator[list[str]]:
    """Commands that may start a Python, the running one first."""
    if Path(sys.prefix).resolve() != VENV.resolve():  # that one is about to be replaced
        yield [sys.executable]
    for minor in supported():
        if WINDOWS:
            yield ["py", f"-3.{minor}"]
        for folder in os.get_exec_path():
            found = shutil.which(f"python3.{minor}", path=folder)
            if found and VENV not in Path(found).parents:
                yield [found]


def find_uv() -> str | None:
    """The tested uv, after installing it into .tools. Failing that, the machine's own, which may be too old."""
    places = os.pathsep.join([str(TOOLS), str(TOOLS / "bin"), str(TOOLS / "Scripts")])
    if not shutil.which("uv", path=places) and succeeds(sys.executable, "-m", "venv", TOOLS):
        pip_install(TOOLS / VENV_PYTHON.relative_to(VENV), UV)
    return shutil.which("uv", path=places) or shutil.which("uv")


def fetched_python() -> list[str]:
    """The command of the oldest supported Python, which the tests use, after uv has fetched it."""
    wanted = f"cpython-3.{supported()[0]}" + ("-windows-x86_64-none" if WINDOWS else "")
    uv = find_uv()
    if uv and succeeds(uv, "python", "install", "--system-certs", "--no-bin", "--no-registry", wanted):
        python = output_of(uv, "python", "find", "--system", "--managed-python", wanted)
        if python:
            return [python]
    raise SetupError(*(text.format(newest=f"3.{supported()[-1]}") for text in NO_PYTHON))


def suitable_python() -> list[str]:
    """The command of a suitable Python: one that is installed, or else a fetched one."""
    return next((python for python in installed_pythons() if is_suitable(*python)), None) or fetched_python()


def pip_install(python: Path, *arguments: str) -> bool:
    """Install at the tested versions. It is pip, not uv, so that a mirror or proxy that pip is set up for is used."""
    if not output_of(python, "-m", "pip", "--version"):
        succeeds(python, "-m", "ensurepip")
    # A university's proxy may sign with its own certificate. Later pips trust the system's store without being asked.
    asking = output_of(python, "-m", "pip", "--version").startswith(("pip 23.3", "pip 24.0", "pip 24.1"))
    trust = ["--use-feature=truststore"] if asking else []
    return succeeds(python, "-m", "pip", "install", *trust, "--constraint", CONSTRAINTS.name, *arguments)


def install_cpu_torch() -> bool:
    """On Linux, the usual torch brings gigabytes of CUDA. Take a CPU build that pip finds, or else PyTorch's own."""
    torch = re.findall(r"^torch==\S+", CONSTRAINTS.read_text(encoding="utf-8"), re.MULTILINE)[0] + "+cpu"
    return pip_install(VENV_PYTHON, "--no-deps", torch) or pip_install(
        VENV_PYTHON, "--no-deps", torch, "--index-url", "https://download.pytorch.org/whl/cpu"
    )


def link_relatively() -> None:
    """Point .venv at the package by a relative path, which survives a move of the folder.

    pip's absolute one is in UTF-8, and Windows' Python 3.11 reads it as CP932: with a Japanese name it cannot start.
    """
    for link in [*VENV.glob("Lib/site-packages/*sst_hf.pth"), *VENV.glob("lib/*/site-packages/*sst_hf.pth")]:
        link.write_text(os.path.relpath(ROOT, link.parent.resolve()) + "\n", encoding="utf-8")


def prepare(target: str) -> None:
    """Make .venv ready for one of the keys of `EXTRAS`. Nothing is fetched if it already is."""
    stamps = [VENV / f"installed-{name}" for name, extras in EXTRAS.items() if extras >= EXTRAS[target]]
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes()).hexdigest().encode()
    usable = is_suitable(VENV_PYTHON)
    if usable and any(stamp.is_file() and stamp.read_bytes() == wanted for stamp in stamps):
        return
    LOG.write_bytes(b"")
    print(*WAIT, sep="\n", file=sys.stderr, flush=True)
    if not usable and not succeeds(*suitable_python(), "-m", "venv", "--clear", VENV):
        raise SetupError(*NOT_WRITABLE)
    if target == "test" and sys.platform == "linux" and not install_cpu_torch():
        raise SetupError(*NO_PACKAGES)
    extras = ",".join(sorted(EXTRAS[target]))
    if not pip_install(VENV_PYTHON, "--editable", f".[{extras}]" if extras else "."):
        raise SetupError(*NO_PACKAGES)
    link_relatively()
    succeeds(VENV_PYTHON, "-m", "compileall", "-q", "sst_hf")
    (VENV / f"installed-{target}").write_bytes(wanted)


def main() -> int:
    """Prepare the target on the command line, and return the exit code."""
    sys.stderr.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    os.environ["PYTHON_MANAGER_AUTOMATIC_INSTALL"] = "false"  # asking Windows' `py` for a version must not install it
    try:
        prepare(sys.argv[1])
    except (SetupError, OSError) as error:
        print("", *(error.args if isinstance(error, SetupError) else NOT_WRITABLE), sep="\n", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
