import pytest
from EndToEnd.mail.post import Post


@pytest.fixture
def post(vacancy):
    with Post(vacancy) as post:
        yield post
