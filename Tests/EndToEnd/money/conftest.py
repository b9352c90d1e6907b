import pytest
from EndToEnd.money.shop import Shop


@pytest.fixture
def shop(vacancy):
    """Whatever the test, no stand-in for Stripe may have had anything to object to."""
    with Shop(vacancy) as shop:
        yield shop
    assert [objection for stripe in shop.stand_ins for objection in stripe.objections] == []
