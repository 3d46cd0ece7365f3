"""One browser and one pair of runs for all the tests of the page."""

import pytest

from page.browser import Browser
from page.nights import Nights


@pytest.fixture(scope="session")
def chromium():
    browser = Browser()
    yield browser
    browser.driver.quit()


@pytest.fixture
def page(chromium):
    """Whatever a test does, the page must log nothing and fetch nothing but itself."""
    chromium.emulate()
    yield chromium
    messages, urls = chromium.console_messages(), chromium.requested_urls()
    assert messages == []
    # The browser's own start page is among the requests.
    assert [url for url in urls if not url.startswith(("chrome", "data:"))
            and not (url.startswith("file:") and url.endswith(".html"))] == []


@pytest.fixture(scope="session")
def nights(chromium, environment, tmp_path_factory):
    """Asks for the browser first, so that nothing is run only to be skipped."""
    return Nights(tmp_path_factory.mktemp("nights"))


@pytest.fixture(scope="session")
def report(nights):
    return nights.report("report", "night-1", "night-2")
