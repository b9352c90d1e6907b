"""POST /opentravel, which answers as OpenTravel does."""

import base64
from xml.etree import ElementTree

import pytest
from EndToEnd.importing.specimens import DOCUMENTS, HOTEL, stored

OTA = "{http://www.opentravel.org/OTA/2003/05}"
PATH = "/v1/properties/inn/opentravel"


@pytest.fixture(scope="module")
def post(module_vacancy):
    module_vacancy.load(HOTEL, {**HOTEL, "code": "other"})
    server, key = module_vacancy.serve(), module_vacancy.key()

    def send(body, password=key):
        basic = base64.b64encode(f"sender:{password}".encode()).decode()
        return server.request("POST", PATH, body.encode(), {"Authorization": f"Basic {basic}"})

    return send


def message(name):
    return DOCUMENTS[name].split("\n", 1)[1].replace('Version="1"', 'Version="1" EchoToken="a&amp;&lt;&quot;1"')


def answer(response):
    assert response.status == 200, response.body
    return ElementTree.fromstring(response.body)


@pytest.mark.parametrize(
    "name, root",
    [
        ("rates.xml", "OTA_HotelRateAmountNotifRS"),
        ("availability.xml", "OTA_HotelAvailNotifRS"),
        ("inventory.xml", "OTA_HotelInvCountNotifRS"),
    ],
)
def test_each_notification_is_loaded_and_gets_its_own_answer(module_vacancy, post, name, root):
    before = stored(module_vacancy)
    found = answer(post(message(name)))
    assert (found.tag, found.get("EchoToken"), found.get("Version")) == (OTA + root, 'a&<"1', "1")
    assert found[0].tag == OTA + "Success" and stored(module_vacancy) != before


@pytest.mark.parametrize(
    "old, new, cause",
    [
        ('"DBL"', '"&lt;none&gt;"', "'<none>': There is no such room type"),
        ('HotelCode="inn"', 'HotelCode="other"', "for inn alone"),
        ("</Rates>", "", "well-formed"),
    ],
)
def test_a_refusal_is_a_list_of_errors_and_changes_nothing(module_vacancy, post, old, new, cause):
    before = stored(module_vacancy)
    found = answer(post(message("rates.xml").replace("120.50", "77").replace(old, new)))
    assert [child.tag for child in found] == [OTA + "Errors"] and cause in found[0][0].text
    assert stored(module_vacancy) == before


@pytest.mark.parametrize(
    "soap, media_type",
    [
        ("http://schemas.xmlsoap.org/soap/envelope/", "text/xml"),
        ("http://www.w3.org/2003/05/soap-envelope", "application/soap+xml"),
    ],
)
def test_an_envelope_is_answered_in_kind(post, soap, media_type):
    header = "<s:Header><To><Desk/></To></s:Header>"
    response = post(f'<s:Envelope xmlns:s="{soap}">{header}<s:Body>{message("rates.xml")}</s:Body></s:Envelope>')
    assert response.headers["Content-Type"].startswith(media_type)
    assert answer(response).find(f"{{{soap}}}Body/{OTA}OTA_HotelRateAmountNotifRS/{OTA}Success") is not None


@pytest.mark.parametrize("body", ["room,plan,date,price\nDBL,FLEX,2027-03-09,1\n", "<html/>", ""])
def test_nothing_but_opentravel_is_taken(module_vacancy, post, body):
    before = stored(module_vacancy)
    assert answer(post(body)).tag == OTA + "OTA_ErrorRS" and stored(module_vacancy) == before


def test_it_needs_an_admin_key(module_vacancy, post):
    post(message("rates.xml"), "wrong").expect(401)
    post(message("rates.xml"), module_vacancy.key("book")).expect(403)
