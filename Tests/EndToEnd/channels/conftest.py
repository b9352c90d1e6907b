import pytest
from EndToEnd.channels.linked import Linked


@pytest.fixture
def linked(vacancy):
    """Whatever the test, no stand-in for Channex may have had anything to object to."""
    with Linked(vacancy) as linked:
        yield linked
    assert [objection for channex in linked.stand_ins for objection in channex.objections] == []
