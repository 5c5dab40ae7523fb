import os
from pathlib import Path

import pytest
from hypothesis import settings

from sst_hf.cli import main
from sst_hf.corpus import upstream

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="run only the browser tests, in Firefox")


def pytest_collection_modifyitems(config, items):
    if config.getoption("firefox"):
        items[:] = [item for item in items if "browser" in item.fixturenames]


@pytest.fixture(scope="session")
def upstream_folder():
    """The authors' files. The only reason for which a test may skip is that they are absent."""
    if not os.environ.get("SST_JA_SOURCE"):
        pytest.skip("needs the authors' data: set SST_JA_SOURCE to a copy of their repository")
    return Path(os.environ["SST_JA_SOURCE"])


@pytest.fixture(scope="session")
def real_answers(upstream_folder):
    return upstream.load_answers()


@pytest.fixture(scope="session")
def real_rubric(upstream_folder):
    return upstream.load_rubric()


@pytest.fixture
def cli(capsys):
    """Run `sst-hf` in this process. Returns the exit code, and all that it printed."""

    def run(*arguments):
        try:
            code = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code
        printed = capsys.readouterr()
        return code, printed.out + printed.err

    return run


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SST_JA_SOURCE"):
        report.outcome, report.longrepr = "failed", f"With the data present, no test may skip: {report.longrepr}"
    return report
