"""Files that are refused until they are forced, and those that no flag lets through."""

import pytest
from EndToEnd.importing.ledger import CABIN, faults
from EndToEnd.importing.price_lists import HOUSE, preview, runs

FORCE = {"option": "force", "column": None, "unplaced": [], "choices": ["force"]}
TWO_ROWS = "date,price\r\n2027-03-01,240.00\r\n2027-03-02,245.50\r\n"


@pytest.fixture(scope="module")
def house(module_vacancy):
    module_vacancy.load(HOUSE, CABIN, {**CABIN, "code": "cabana", "name": "Cabaña", "currency": "MXN"})
    return module_vacancy


def refusal(house, content, *flags):
    [fault] = faults(house, content, flags=["--property", "cabin", *flags])
    return fault


@pytest.mark.parametrize(
    "sheet",
    [
        "date,price\n2027-03-01,$120\n2027-03-02,120 $\n",
        "date,price,currency\n2027-03-01,120,$\n2027-03-02,120,$\n",
        "Datum,Preis ($)\n2027-03-01,120\n2027-03-02,120\n",
        "date,price\n,$\n2027-03-01,120\n2027-03-02,120\n",
        "Period,ONE\n1-2 March 2027,$120\n",
        "Period,ONE ($)\n1-2 March 2027,120\n",
    ],
)
def test_dollars_load_only_where_the_currency_has_that_sign(house, sheet):
    fault = refusal(house, sheet)
    assert fault["remedy"] == FORCE and "loaded as EUR" in fault["message"]
    prices = {"ONE STD price_2 03-01 03-02 120.00"}
    assert runs(preview(house, sheet, "--force", property="cabin")) == prices
    assert runs(preview(house, sheet, property="cabana")) == prices


@pytest.mark.parametrize(
    "sheet",
    [
        TWO_ROWS + "2027-03-03,2",
        TWO_ROWS + "2027-03-03,24.",
        TWO_ROWS + "2027-03-03",
        "date;price;min_stay\n;EUR;nights\n2027-03-01;90;\n2027-03-02;90;2\nTotal;180\n2027-03-03;9",
        "Period,ONE\nMarch 2027,240.00\nApril 2027,245.50\nMay 2027,2",
        "Period,ONE\nMarch 2027,240\nApril 2027,245\nMay 2027",
    ],
)
def test_a_file_that_looks_cut_short_loads_only_by_force_or_with_its_line_end(house, sheet):
    fault = refusal(house, sheet)
    assert fault["remedy"] == FORCE and "cut short" in fault["message"]
    forced = runs(preview(house, sheet, "--force", property="cabin"))
    assert forced and forced == runs(preview(house, sheet + "\n", property="cabin"))


@pytest.mark.parametrize(
    "sheet",
    [
        TWO_ROWS + "2027-03-03,48",
        TWO_ROWS + "2027-03-03,20.00",
        TWO_ROWS + "2027-03-03,250.00\r\nTotal",
        "date,price\n2027-03-01,240.00\n2027-03-02,2",
        "date,price\n2027-03-01,240.00\n2027-03-02,245\n2027-03-03,20",
        "date,price,min_stay\n2027-03-01,90,2\n2027-03-02,90\n2027-03-03,90",
        "Period,ONE\nMarch 2027,240\nApril 2027,245\nMay 2027,250\nDogs are welcome",
    ],
)
def test_a_missing_line_end_alone_is_no_fault(house, sheet):
    assert runs(preview(house, sheet, property="cabin"))


@pytest.mark.parametrize(
    "content",
    [
        TWO_ROWS.encode() + bytes(512),
        TWO_ROWS.encode("utf-16") + bytes(512),
        (TWO_ROWS + "2027-03-03,250.00\r\n" * 20_000).encode() + bytes(512) + b"0.00\r\n",
        b'{"values": [' + bytes(512),
        '<OTA_HotelRateAmountNotifRQ><RateAmountMessages HotelCode="cabin"><Rate',
    ],
    ids=["csv", "utf-16", "far down", "json", "xml"],
)
def test_a_damaged_file_is_called_so_even_when_forced(house, content):
    assert "damaged" in refusal(house, content, "--force")["message"]


def test_a_scratch_folder_that_fails_is_the_servers_fault(vacancy):
    vacancy.load(CABIN)
    broken = {"TMPDIR": str(vacancy.file("no-folder", ""))}
    page = "<table><tr><td>date<td>price<tr><td>2027-03-01<td>120</table>"
    server = vacancy.serve(env=broken)
    headers = {"Authorization": f"Bearer {vacancy.key()}"}
    reply = server.request("POST", "/v1/properties/cabin/imports", page.encode(), headers)
    assert reply.status == 500 and "no-folder" not in str(reply.json)
    assert "set TMPDIR" in vacancy.load(page, env=broken, status=1).stderr


@pytest.mark.parametrize(
    "sheet",
    ["property,date,price\n{},2027-03-01,60\n", "property,reference,check_in,nights\n{},A,2027-03-01,1\n"],
)
@pytest.mark.parametrize("other", ["cabana", "Cabaña", "1001___2002"])
def test_a_sheet_for_another_property_is_refused_until_its_name_is_mapped(house, sheet, other):
    fault = refusal(house, sheet.format(other), "--force")
    assert f"--value 'property:{other}=ours'" in fault["message"] and "cabin" in fault["remedy"]["choices"]
    mapped = preview(house, sheet.format(other), "--value", f"property:{other}=cabin", property="cabin")
    assert mapped["counts"]["properties"] == 1


def test_a_message_for_another_property_is_refused_too(house):
    message = '{"values": [{"property_id": "cabana", "date": "2027-03-01", "availability": 0}]}'
    assert "for cabin alone" in refusal(house, message)["message"]


def test_no_mapping_forces_an_import(house):
    mapping = house.file("mapping.txt", "--force\n")
    assert "'force' is not one of" in house.load(TWO_ROWS, flags=["--mapping", mapping], status=2).stderr
