"""The benchmark hotel: 12 room types, 6 plans (4 derived), 730 nights, child prices, a promotion and two taxes."""

import json
import random
from datetime import date, timedelta
from pathlib import Path

from EndToEnd.model.hotel import Hotel
from harness import NOW

FIRST_NIGHT = date.fromisoformat(NOW[:10])
NIGHTS = [FIRST_NIGHT + timedelta(days=number) for number in range(730)]
ROOMS = [f"R{number}" for number in range(1, 13)]
PLANS = ["FLEX", "CORP", "SAVER", "BB", "HB", "MEMBER"]
# A larger fleet repeats these under other codes.
DISTINCT_HOTELS = 1000
COLUMNS = ["price", "stop_sell", "closed_to_arrival", "closed_to_departure", "min_stay_arrival", "rooms"]


def code_of(number: int) -> str:
    return f"h{number:04}"


def settings(code: str, rooms: int = 10) -> dict:
    children = [{"max_age": 5, "price": "0"}, {"max_age": 12, "price": "15.00"}]
    own = {"extra_adult": "30.00", "child_prices": children, "cancellation": [{"days_before": 2, "nights": 1}]}
    return {
        "code": code,
        "time_zone": "Europe/Lisbon",
        "currency": "EUR",
        "rooms": [{"code": room, "count": rooms, "max_guests": 4, "standard_guests": 2} for room in ROOMS],
        "plans": [
            {"code": "FLEX", **own},
            {"code": "CORP", **own},
            {
                "code": "SAVER",
                "derived": {"from": "FLEX", "percent": -10, "round_to": "1.00"},
                "cancellation": [{"percent": 100}],
            },
            {"code": "BB", "derived": {"from": "FLEX", "amount_per_guest": "12.00"}},
            {"code": "HB", "derived": {"from": "BB", "amount_per_guest": "25.00"}, "child_prices": children},
            {"code": "MEMBER", "derived": {"from": "CORP", "percent": -5}},
        ],
        "promotions": [{"code": "EARLY", "name": "Early bird", "percent": 10, "min_advance_days": 30}],
        "charges": [
            {"code": "VAT", "kind": "tax", "percent": 6},
            {"code": "CITY", "kind": "tax", "amount": "4.00", "per": "guest_night", "min_age": 13, "max_nights": 7},
        ],
    }


def random_night(rng: random.Random) -> tuple:
    """A cell for each of COLUMNS."""
    price = f"{rng.randint(8000, 28000) / 100:.2f}"
    closures = ["yes" if rng.random() < odds else "no" for odds in (0.02, 0.05, 0.05)]
    min_stay = round(1 + 2 * rng.random())
    rooms = round(10 * rng.random())
    return price, *closures, min_stay, rooms


class Chain:
    """Hotels whose every night has a random price and restrictions, at the odds that sql/schema.sql uses.

    Each product draws its two years from a shared stock, which makes a file of 17 million rows quick to write.
    """

    def __init__(self, rng: random.Random) -> None:
        self.seed = rng.random()
        self.stock = [[random_night(rng) for _ in NIGHTS] for _ in range(300)]

    def draws(self, code: str) -> list[tuple[str, str, int]]:
        """Each loaded product, with its index in the stock."""
        rng = random.Random(f"{self.seed} {code_of(int(code[1:]) % DISTINCT_HOTELS)}")
        return [(room, plan, rng.randrange(len(self.stock))) for room in ROOMS for plan in PLANS[:2]]

    def files(self, folder: Path, hotels: int, unrestricted: bool = False) -> list[Path]:
        """A property file for each hotel, and one sheet. Unrestricted, every product can be booked for every stay."""
        codes = [code_of(number) for number in range(hotels)]
        for code in codes:
            (folder / f"{code}.json").write_text(json.dumps(settings(code)))
        width = 1 if unrestricted else len(COLUMNS)
        blocks = [
            "".join(f"@{night},{','.join(map(str, row[:width]))}\n" for night, row in zip(NIGHTS, rows, strict=True))
            for rows in self.stock
        ]
        with open(folder / "rates.csv", "w") as sheet:
            sheet.write(f"property,room,plan,date,{','.join(COLUMNS[:width])}\n")
            for code in codes:
                for room, plan, index in self.draws(code):
                    sheet.write(blocks[index].replace("@", f"{code},{room},{plan},"))
        return [*(folder / f"{code}.json" for code in codes), folder / "rates.csv"]

    def model(self, code: str, unrestricted: bool = False) -> Hotel:
        """The same hotel in the tests' independent model, which the answers given under load are checked against."""
        hotel = Hotel(settings(code), NOW)
        for room, plan, index in self.draws(code):
            for night, (price, *restrictions, rooms) in zip(NIGHTS, self.stock[index], strict=True):
                hotel.values[room, plan, night] = {"price_2": price}
                if not unrestricted:
                    hotel.values[room, plan, night].update(zip(COLUMNS[1:-1], restrictions, strict=True))
                    hotel.values[room, None, night] = {"rooms": rooms}
        return hotel
