"""The `sst-hf` command: options in, one call, an exit code out. Nothing heavy is imported until a command runs."""

import argparse
import atexit
import errno
import gc
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib import import_module

from sst_hf import __version__, cores
from sst_hf.cli import commands
from sst_hf.errors import SSTError

SHORT_COMMANDS = ("score", "review", "report", "evaluate")


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """The parser for the command that `argv` starts with, or else for every command."""
    parser = argparse.ArgumentParser(prog="sst-hf", description="Score the Japanese Semantic Similarity Test.")
    parser.add_argument("--version", action="version", version=f"sst-hf {__version__}")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    names = [found.name for found in pkgutil.iter_modules(commands.__path__)]
    for name in [name for name in names if name in argv[:1]] or names:
        command = import_module(f"{commands.__name__}.{name}")
        subparser = subparsers.add_parser(name, help=command.__doc__, description=command.__doc__)
        command.add_arguments(subparser)
        subparser.set_defaults(run=command.run, usage_error=subparser.error)
    return parser


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports a write to a closed pipe as an invalid argument, and names no file."""
    return isinstance(error, BrokenPipeError) or (
        os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    )


def exit_code(work: Callable[[], None], if_interrupted: str) -> int:
    """Do the work, and turn a user's fault into one message."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Windows would write a file or a pipe in the system's code page, which may have no Japanese.
            redirected = not stream.isatty() and not os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding="utf-8" if redirected else None, errors="backslashreplace")
    try:
        work()
        sys.stdout.flush()
    except SSTError as error:
        print(f"sst-hf: {error}", file=sys.stderr)
        return 1
    except OSError as error:
        if not _is_closed_pipe(error):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        print("sst-hf: Stopped early, because nothing reads its output any more.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(f"sst-hf: Interrupted. {if_interrupted}", file=sys.stderr)
        return 130
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv

    def run() -> None:
        arguments = _parser(words).parse_args(words)
        arguments.run(arguments)

    with suppress(ValueError):  # only the main thread can
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that no half-written file stays behind
    if words and words[0] in SHORT_COMMANDS and "pandas" not in sys.modules:
        gc.set_threshold(500_000)  # or looking for garbage among imports and rows takes a tenth of the run
    if argv is None:  # run as a program, and not called from one
        cores.allow()
    atexit.register(gc.freeze)  # spares the interpreter a last collection over all of pandas
    return exit_code(run, "No file was left half-written.")
