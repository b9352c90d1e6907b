import pytest
from EndToEnd.inn import open_inn


@pytest.fixture
def desk(vacancy):
    vacancy.env |= {"VACANCY_SECRET_KEY": "1" * 64, "VACANCY_TRUSTED_PROXIES": "127.0.0.1"}
    return open_inn(vacancy)


@pytest.fixture
def server(desk):
    return desk.server
