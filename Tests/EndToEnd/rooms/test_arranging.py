"""The arranger against an exact solver. `make simulate` runs more hotels, through ARRANGING_SEEDS."""

import os
import random

import pytest
from EndToEnd.rooms.exact import Arranger, Hotel, can_be_arranged, is_right, seeded_hotel

SEEDS = int(os.environ.get("ARRANGING_SEEDS", 24))


@pytest.fixture(scope="module")
def arranger(tmp_path_factory):
    arranger = Arranger(tmp_path_factory.mktemp("arranger"))
    yield arranger
    arranger.close()


def test_it_finds_an_arrangement_in_99_of_100_hotels_that_have_one(arranger):
    """A hotel that the solver cannot decide counts as a miss."""
    found = missed = 0
    for seed in range(SEEDS):
        hotel = seeded_hotel(seed)
        units = arranger.arrange(hotel)
        assert is_right(hotel, units), seed
        if -1 not in units:
            found += 1
        elif seed % 2 == 1 or can_be_arranged(hotel) is not False:
            missed += 1
    print(f"Of {SEEDS} hotels, {found} were arranged and {missed} missed. The rest have no arrangement.")
    assert found > SEEDS / 2
    assert found >= 0.99 * (found + missed)


def test_the_solver_and_the_check_can_fail():
    blocked = Hotel(2, closed=[(0, 0, 2), (1, 3, 5)], stays=[(-1, 0, 5)])
    assert can_be_arranged(blocked) is False
    assert can_be_arranged(Hotel(2, closed=[(0, 0, 2), (0, 3, 5)], stays=[(-1, 0, 5)])) is True
    assert not is_right(blocked, [0])


def test_with_nothing_closed_ahead_every_stay_is_placed_in_any_order_of_booking(arranger):
    for seed in range(1, 20, 2):
        hotel = seeded_hotel(seed, closes_ahead=False)
        coming, hotel.stays = hotel.stays, []
        random.Random(seed).shuffle(coming)
        for stay in coming:
            before = [unit for unit, _, _ in hotel.stays]
            hotel.stays.append(stay)
            units = arranger.arrange(hotel)
            assert -1 not in units and is_right(hotel, units), seed
            if units[:-1] != before:
                assert not any(is_right(hotel, [*before, unit]) for unit in range(hotel.units)), seed
            hotel.stays = [(unit, first, end) for unit, (_, first, end) in zip(units, hotel.stays, strict=True)]


def test_it_moves_the_fewest_and_spares_who_comes_soonest(arranger):
    assert arranger.arrange(Hotel(2, [], [(0, 1, 3), (1, 4, 6), (-1, 1, 6)])) == [0, 0, 1]
    two_come_later = [(0, 1, 3), (1, 4, 5), (1, 5, 6), (-1, 1, 6)]
    assert arranger.arrange(Hotel(2, [], two_come_later)) == [1, 1, 1, 0]
    one_has_begun = [(0, -1, 3), (1, 4, 5), (1, 5, 6), (-1, 1, 6)]
    assert arranger.arrange(Hotel(2, [], one_has_begun)) == [0, 0, 0, 1]
