import os
import subprocess

import pytest

pytest.register_assert_rewrite("Browser.browser")

from Browser.chromium import ChromiumTab, start_chromium  # noqa: E402
from Browser.firefox import Firefox, FirefoxTab  # noqa: E402
from Browser.hotel import open_hotel  # noqa: E402
from Browser.hotel_site import HotelSite  # noqa: E402
from Browser.outside_app import build_outside_app  # noqa: E402


@pytest.fixture(scope="session")
def chromium():
    with start_chromium() as driver:
        yield driver


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    with Firefox(tmp_path_factory.mktemp("firefox")) as firefox:
        yield firefox


@pytest.fixture
def engine():
    """The browser of a test that is not marked `in_both_browsers`."""
    return os.environ.get("TEST_BROWSER", "chromium")


@pytest.fixture
def browser(engine, request):
    """A new tab. Any script error or breach of a Content-Security-Policy in it fails the test."""
    new_tab = {"chromium": ChromiumTab, "firefox": FirefoxTab}[engine]
    tab = new_tab(request.getfixturevalue(engine))
    tab.emulate()
    yield tab
    errors = tab.script_errors()
    tab.close()
    assert errors == []


@pytest.fixture(scope="module")
def server(module_vacancy):
    """The hotel, for tests that change nothing."""
    return open_hotel(module_vacancy)


@pytest.fixture
def site():
    with HotelSite() as site:
        yield site


@pytest.fixture
def embed(browser, site, server):
    """Opens a page of the hotel's site with one script tag and one element. `page` has a {} where that goes."""

    def embed(attributes="", page="{}", at=server, wait=True):
        element = f'<vacancy-calendar property="harbour" {attributes}></vacancy-calendar>'
        site.body = page.replace("{}", element) + f'<script src="{at.url}/vacancy-calendar.js"></script>'
        browser.open(site.url)
        browser.run("window.picker = document.querySelector('vacancy-calendar')")
        if wait:
            browser.loaded()

    return embed


@pytest.fixture(scope="session")
def outside_app(tmp_path_factory):
    try:
        return build_outside_app(tmp_path_factory.mktemp("outside"))
    except subprocess.CalledProcessError as error:
        pytest.fail(f"{error.cmd}: {error.stdout}{error.stderr}")
