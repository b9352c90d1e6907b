import pytest
from Browser.console.console import Console


@pytest.fixture
def console(browser, vacancy):
    return Console(browser, vacancy)
