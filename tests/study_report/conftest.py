import pytest

import sst_hf
from tests.browser import running_browser


@pytest.fixture(scope="session")
def model():
    return sst_hf.load()


@pytest.fixture(scope="module")
def chromium():
    """No other browser prints to PDF under Playwright."""
    with running_browser() as launched:
        yield launched
