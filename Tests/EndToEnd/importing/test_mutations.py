"""A damaged file is loaded whole or refused whole: it never traps, hangs or writes a part.

MUTATIONS sets how many are tried of each kind of file, and MUTATION_SEED which ones.
"""

import gzip
import json
import os
import random
import re

import pytest
from EndToEnd.importing.specimens import DOCUMENTS, FEED_FLAGS, HOTEL
from EndToEnd.importing.workbooks import parts, row, zipped

COUNT = int(os.environ.get("MUTATIONS", 60))
SEED = os.environ.get("MUTATION_SEED", "0")

RATES = """room,plan,from,to,days,price,stay_lengths,rooms_left,stop_sell,label
DBL,FLEX,01/03/2027,14/03/2027,fri-sun,"€1,234.50",2-4 7,3,no,"Páscoa, ""early\"""
*,*,15/03/2027,16/03/2027,,99,none,,yes,-
"""
BOOKINGS = """reference;room;check_in;nights;adults;child_ages;rooms;total;status;guest_name
A1;DBL;1 Mar 2027;3;2;4 9;2;361,50;confirmed;Guest One
A2;STE;2 Mar 2027;0;1;;1;0;cancelled;Guest Two
"""
SETTINGS = {
    **HOTEL,
    "promotions": [{"code": "WEEK", "free_nights": {"stay": 7, "free": 1}, "stay_from": "2027-03-01"}],
    "charges": [{"code": "CITY", "kind": "tax", "amount": "4.00", "per": "guest_night", "max_nights": 7}],
}
WORKBOOK = parts(
    row("room", "date", "price")
    + '<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" s="1"><v>46447</v></c><c r="C2"><f>1</f><v>1.2E2</v></c></row>'
    + '<row r="3"><c r="B3" s="2"><v>46448.5</v></c><c r="C3" s="3"><v>99.5</v></c></row>',
    strings="<si><t>DBL</t></si>",
    after='<mergeCells><mergeCell ref="A2:A3"/></mergeCells>',
)

WORDS = [
    *(str(number).encode() for number in (0, -1, 31, 61, 2**31, 2**63 - 1, -(2**63), 2**64, 10**40, 1900, 2099, 9999)),
    *(b"", b"-", b"*", b"1e999", b"NaN", b"0x10", b"null", b"true", b".5", b"1,2.3", b"XFD1048576", b"9" * 400),
    *(
        b"\0",
        b"\xff",
        b"\xed\xa0\x80",
        b"\xcc\x81",
        "é".encode() * 70,
        b"\x1b[2J",
        b"\r",
        b"\n",
        b"\\u0000",
        b"\\ud800",
    ),
    *(b'"', b"<", b"&#0;", b"<!--", b"<![CDATA[", b"[" * 600, b"{}", b"/*", b":", b";", b"_xD800_"),
]


def mutated(chance, content):
    content = content.encode() if isinstance(content, str) else content
    for _ in range(chance.choice([1, 1, 2, 4])):
        start = chance.randrange(len(content) + 1)
        end = start + chance.choice([0, 1, 1, 5, 40])
        # Most changes keep to one word or number, so that the file stays well formed and reaches the rules.
        words = list(re.finditer(chance.choice([rb"\d+", rb"\w+"]), content))
        if words and chance.random() < 0.6:
            start, end = chance.choice(words).span()
        new = chance.choice([chance.choice(WORDS)] * 4 + [chance.randbytes(1), content[start:end] * 3])
        content = content[:start] + (b"" if chance.random() < 0.03 else new + content[end:])
    return content


def mutated_part(chance):
    name = chance.choice([*WORKBOOK, *["xl/data.xml"] * 8])
    return zipped({**WORKBOOK, name: mutated(chance, WORKBOOK[name])})


SAMPLES = {
    **DOCUMENTS,
    "rates.csv": RATES,
    "bookings.csv": BOOKINGS,
    "wide.tsv": "room\tplan\t2027-03-01\t2 Mar 2027\nDBL\tFLEX\t120\t1.234,5\n",
    "property.json": json.dumps(SETTINGS),
    "rates.csv.gz": gzip.compress(RATES.encode(), mtime=0),
    "zip.xlsx": zipped(WORKBOOK),
    "part.xlsx": zipped(WORKBOOK),
}


def fingerprint(vacancy):
    tables = vacancy.database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1")
    digests = (f"(SELECT md5(string_agg(t::text, '' ORDER BY t::text)) FROM {name} AS t)" for (name,) in tables)
    return vacancy.database.sql(f"SELECT {', '.join(digests)}")


@pytest.mark.timeout(300 + COUNT)
@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.slow
def test_mutations(vacancy, name):
    flags = ["--property", "inn", *(FEED_FLAGS if name == "feed.ics" else ["--room", "DBL"])]
    vacancy.load(HOTEL)
    vacancy.load(SAMPLES[name], flags=flags)
    before, refused = fingerprint(vacancy), 0
    for number in range(COUNT):
        chance = random.Random(f"{SEED} {name} {number}")
        content = mutated_part(chance) if name == "part.xlsx" else mutated(chance, SAMPLES[name])
        done = vacancy.run("import", vacancy.file(name, content), *flags, status=None, timeout=60)
        assert done.returncode in (0, 1), (number, content, done.stderr[:2000])
        assert "\x1b" not in done.stdout + done.stderr, (number, content)
        after = fingerprint(vacancy)
        if done.returncode == 1:
            assert name in done.stderr, (number, content, done.stderr)
            assert after == before, (number, content)
            refused += 1
        elif name == "property.json":
            vacancy.run("check")
        before = after
    assert refused > 0
    vacancy.run("check")
