"""Past a limit the refusal names it, and comes without the rest of the file being read or kept."""

import gzip
import os

import pytest
from EndToEnd.importing.ledger import CABIN, values

WIDE = {**CABIN, "rooms": [{"code": f"R{number}", "count": 1} for number in range(100)]}


def packed(header, part, times):
    return gzip.compress(header) + gzip.compress(part) * times


CASES = {
    "64 KiB": lambda: packed(b'date,label\n2027-03-01,"', b"x" * 2**20, 4000),
    "40,000 columns": lambda: packed(b"date,label\n2027-03-01", b"," * 2**20, 4000),
    "20 million rows": lambda: packed(b"date,label\n", b"\n" * 2**20, 4000),
    "2 GiB": lambda: packed(b"date,label\n", (b" " * 2**16 + b"\n") * 16, 4000),
    "100 million nights": lambda: packed(b"room,from,to,price\n", b"*,2030-01-01,2039-12-31,1\n" * 1000, 4000),
    "256 MiB": lambda: packed(b"from,to,label\n", b"2030-01-01,2039-12-31," + b"x" * 2**16 + b"\n", 4000),
    "64 MiB": lambda: packed(b"{", b" " * 2**20, 4000),
}


@pytest.mark.parametrize("limit", CASES)
@pytest.mark.slow
def test_the_refusal_names_the_limit(vacancy, limit):
    vacancy.load(WIDE)
    process = vacancy.start("import", vacancy.file("large.gz", CASES[limit]()))
    _, status, usage = os.wait4(process.pid, 0)
    assert os.waitstatus_to_exitcode(status) == 1 and f"limit of {limit}" in process.log
    assert usage.ru_maxrss < 2**20 and not values(vacancy)


def test_what_is_at_a_limit_is_loaded(vacancy):
    label = "x" * 2**16
    vacancy.load(
        CABIN,
        f"date,label,price,rooms\n2099-12-31,{label},10000000000.00,100000\n",
        "from,to,cta\n2000-01-01,2010-01-07,y\n",
    )
    stored = values(vacancy)
    assert len(stored) == 3 + 3660 and {label, 10**12, 100_000} < set(stored.values())


def test_more_changes_than_stay_in_memory_keep_their_order(vacancy):
    """Each row sets 100 products, and the last rows overwrite some of the first."""
    days = [f"2027-{month:02}-{day:02}" for month in range(1, 13) for day in range(1, 29)]
    rows = "".join(f"*,{days[number % 336]},{number + 1}\n" for number in range(35_000))
    vacancy.load(WIDE, "room,date,price\n" + rows)
    last = {days[number % 336]: 100 * (number + 1) for number in range(35_000)}
    prices = "SELECT night::text, price_2, count(*) FROM nightly_values WHERE price_2 > 0 GROUP BY 1, 2"
    assert sorted(vacancy.database.sql(prices)) == sorted((day, price, 100) for day, price in last.items())
