"""Small workbooks and XML files that stand for something vast are refused, by a process that cannot take 1 GB."""

import itertools
import resource
import struct

import pytest
from EndToEnd.importing.specimens import DOCUMENTS, HOTEL, stored
from EndToEnd.importing.workbooks import parts, row, zipped

HEADER = row("room", "date", "price", "label")
LAUGHS = (
    '<!DOCTYPE r [<!ENTITY e0 "laugh">' + "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10)) + "]>"
)
RATES = DOCUMENTS["rates.xml"].split("\n", 1)[1]


def with_stated_size(content, size):
    """Changes the unpacked size that a zip states for its first part, in both places."""
    content = bytearray(content)
    struct.pack_into("<I", content, 22, size)
    struct.pack_into("<I", content, content.index(b"PK\x01\x02") + 24, size)
    return bytes(content)


def workbook_with(name, content):
    return zipped({**parts(HEADER), name: content})


def long_text():
    yield "<sst>"
    yield from itertools.repeat(f"<si><t>{'x' * 60000}</t></si>", 4600)


FILES = {
    "entities": (lambda: LAUGHS + RATES.replace("Pensão", "&e10;"), "entities"),
    "entities in utf-16": (lambda: (LAUGHS + RATES).encode("utf-16"), "entities"),
    "entities in utf-7": (
        lambda: '<?xml version="1.0" encoding="UTF-7"?>' + LAUGHS.replace("<", "+ADw-") + RATES,
        "well-formed",
    ),
    "entities after a comment": (lambda: f"<!--{' ' * 32720}-->{LAUGHS}{RATES}", "entities"),
    "an outside entity": (lambda: '<!DOCTYPE r [<!ENTITY e SYSTEM "file-1.json">]>' + RATES, "entities"),
    "entities in a workbook": (lambda: workbook_with("xl/text.xml", LAUGHS + "<sst>&e10;</sst>"), "entities"),
    "depth": (lambda: RATES.replace("<Rates>", "<a>" * 100000), "64 levels"),
    "attributes": (lambda: RATES.replace("Version", "".join(f'a{n}="" ' for n in range(10**6)) + "V"), "256 KiB"),
    "one message": (lambda: RATES.replace("<Rates>", "<Rates>" + "<a/>" * 2 * 10**6), "16 MiB"),
    "spaces in a message": (lambda: RATES.replace("<Rates>", "<Rates>" + " " * (17 << 20)), "16 MiB"),
    "comments in a message": (lambda: RATES.replace("<Rates>", "<Rates>" + f"<!--{' ' * 2**16}-->" * 280), "16 MiB"),
    "a stated size": (lambda: with_stated_size(zipped(parts(HEADER)), 3 << 30), "2 GiB"),
    "an understated size": (lambda: with_stated_size(zipped(parts(HEADER + " " * 10**8)), 1000), "stated size"),
    "parts": (lambda: zipped(parts(HEADER) | {str(n): "" for n in range(10000)}), "10,000 parts"),
    "a cell": (lambda: zipped(parts(HEADER + row("DBL", "2027-03-01", "100", "x" * 65537))), "64 KiB"),
    "shared text": (lambda: workbook_with("xl/text.xml", long_text()), "256 MiB"),
    "a row": (
        lambda: zipped(parts(HEADER + row(*['<c t="s"><v>0</v></c>'] * 16000), f"<si><t>{'x' * 60000}</t></si>")),
        "16 MiB",
    ),
    "rows": (lambda: zipped(parts(HEADER + '<row r="20000002"><c><v>1</v></c></row>')), "20 million rows"),
    "json values": (lambda: '{"values": [' + "0," * 3_000_000 + "0]}", "2 million values"),
    "a feed": (lambda: "BEGIN:VCALENDAR\n" + "X:y\n" * 17_000_000, "64 MiB"),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.slow
def test_past_a_limit_the_refusal_names_it(vacancy, name):
    make, limit = FILES[name]
    vacancy.load(HOTEL)
    done = vacancy.load(
        make(),
        flags=["--room", "DBL", *(["--feed", "airbnb"] if name == "a feed" else [])],
        status=1,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9)),
    )
    assert limit in done.stderr
    assert stored(vacancy) == {}
