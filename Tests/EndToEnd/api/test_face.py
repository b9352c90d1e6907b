"""What guests are told of a property: its details, its pictures, and how little of a let's place."""

import base64
import json
import re
import struct
import uuid
import zlib

import pytest
from EndToEnd.inn import GUEST, PATH, SETTINGS, open_inn, order
from harness import ROOT

PNG = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
KINDS = {"image/png": PNG, "image/jpeg": b"\xff\xd8\xff\xe0 photo", "image/webp": b"RIFF\0\0\0\0WEBPVP8 "}
PLACE = {"latitude": 38.126789, "longitude": -9.134321}
ROUGH = {"latitude": 38.13, "longitude": -9.13}
LET = {"code": "DBL", "count": 2, "address": "7 Hidden Lane", "location": PLACE}
HOTEL_ROOM = {"code": "STE", "count": 1}


def upload(desk, content, headers=None):
    return desk.server.request("POST", f"{desk.path}/images", content, headers, desk.key)


def gives_away(answer):
    return bool(re.search(r"Hidden Lane|38\.126|9\.134", json.dumps(answer)))


def test_anyone_gets_the_face_in_their_language(vacancy):
    contact = {"email": "desk@example.com", "phone": "", "country": "pt"}
    room = HOTEL_ROOM | {"bedrooms": 2, "size_m2": 22.5, "amenities": ["tv", "wifi", "tv"]}
    location = {"latitude": 38.12678912345678, "longitude": "-9.134321"}
    imprint = {"en": "Inn Ltd", "de": "Inn GmbH"}
    desk = open_inn(vacancy, contact=contact, imprint=imprint, location=location, accent_color="#AA00FF", rooms=[room])
    shown = desk.server.get(PATH, lang="de-CH")
    assert shown["contact"] == {"email": "desk@example.com", "country": "PT"}
    assert (shown["imprint"], shown["languages"], shown["accent_color"]) == ("Inn GmbH", ["en", "de"], "#aa00ff")
    assert (shown["location"], shown["logo"], shown["images"]) == (PLACE, None, [])
    assert [shown["rooms"][0][key] for key in ("let", "size_m2", "amenities")] == [False, 22.5, ["wifi", "tv"]]

    described = desk.server.get("/openapi.json")["components"]["schemas"]["Property"]["properties"]
    assert shown.keys() - described.keys() == set()
    assert shown["rooms"][0].keys() - described["rooms"]["items"]["properties"].keys() == set()


def test_what_could_run_or_break_out_of_a_page_or_a_mail_is_refused(module_vacancy):
    addresses = ["javascript:alert(1)", "http://example.com", "//example.com", "data:image/png,x", "/a.png"]
    addresses += ["https://", "https://bank.example@example.com", 'https://example.com/"x', "https://example.com/\nx"]
    wrong = {"images": addresses, "terms_url": addresses[0], "privacy_url": addresses[1], "logo": addresses[3]}
    wrong |= {"accent_color": "red;}", "amenities": ["moat"], "location": {"latitude": 91, "longitude": 0}}
    contact = {"email": "a@example.com\r\nBcc: b", "website": addresses[0], "street": "1\nBcc", "country": "ZZ"}
    message = module_vacancy.load(SETTINGS | wrong | {"contact": contact}, status=1).stderr
    paths = [*wrong, *(f"contact.{key}" for key in contact), *(f"images[{n}]" for n in range(len(addresses)))]
    assert [path for path in paths if path not in message] == []


def test_an_image_is_told_by_its_content_and_served_to_anyone_for_good(vacancy):
    desk = open_inn(vacancy)
    for kind, content in KINDS.items():
        url = upload(desk, content, {"Content-Type": "text/html"}).expect(201)["url"]
        assert upload(desk, content).expect(201)["url"] == url
        served = desk.server.request("GET", url)
        assert (served.body, served.headers["Content-Type"]) == (content, kind)
        assert served.headers.get_all("Cache-Control") == ["public, max-age=31536000, immutable"]
        assert served.headers["X-Content-Type-Options"] == "nosniff"
    for missing in (url.replace(".webp", ".png"), url.replace("/inn/", "/other/"), f"{PATH}/images/x"):
        reply = desk.server.request("GET", missing)
        assert (reply.status, reply.headers["Cache-Control"]) == (404, "no-store")
    for content in (b"", b"<svg xmlns='http://www.w3.org/2000/svg'/>", b"GIF89a", b"RIFF\0\0\0\0WAVE"):
        assert upload(desk, content).expect(415)["code"] == "unsupported_image"
    upload(desk.using(vacancy.key("desk")), PNG).expect(403)
    desk.server.request("POST", "/v1/properties/other/images", PNG, key=desk.key).expect(404)

    largest = PNG.ljust(5 << 20, b"\0")
    assert desk.server.request("GET", upload(desk, largest).expect(201)["url"]).body == largest
    assert "5 MiB" in vacancy.run("image", "inn", vacancy.file("large.png", largest + b"\0"), status=1).stderr


@pytest.mark.parametrize("byte_order", "<>")
def test_a_photo_does_not_tell_where_it_was_taken(vacancy, byte_order):
    def packed(form, *numbers):
        return struct.pack(byte_order + form, *numbers)

    def segment(data):
        return b"\xff\xe1" + struct.pack(">H", len(data) + 2) + data

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    upright, latitude = packed("HHIHH", 0x0112, 3, 1, 6, 0), packed("6I", 38, 1, 7, 1, 3644, 100)
    first_table = packed("H", 2) + upright + packed("HHIII", 0x8825, 4, 1, 38, 0)
    header = (b"II" if byte_order == "<" else b"MM") + packed("HI", 42, 8)
    exif = header + first_table + packed("HHHIII", 1, 2, 5, 3, 56, 0) + latitude
    xmp = b"<x:xmpmeta><exif:GPSLatitude>38,7.607N</exif:GPSLatitude></x:xmpmeta>"
    jpeg = b"\xff\xd8" + segment(b"Exif\0\0" + exif) + segment(xmp) + b"pixels"
    webp = b"RIFF\0\0\0\0WEBPEXIF" + struct.pack("<I", len(exif)) + exif + b"XMP \0\0\0\0" + xmp + b"pixels"
    desk = open_inn(vacancy)

    def served(content):
        return desk.server.request("GET", upload(desk, content).expect(201)["url"]).body

    for photo in (jpeg, webp):
        shown = served(photo)
        assert latitude not in shown and b"38,7" not in shown
        assert len(shown) == len(photo) and upright in shown and shown.endswith(b"pixels")
    assert served(PNG[:33] + chunk(b"eXIf", exif) + chunk(b"iTXt", xmp) + PNG[33:]) == PNG
    for length in range(4, len(jpeg), 5):
        assert len(served(jpeg[:length])) == length
    served(jpeg[:16] + b"\xff" * 40)


def test_a_file_can_name_only_images_that_were_added(vacancy):
    url = vacancy.run("image", "INN", vacancy.file("logo.png", PNG)).stdout.strip()
    rooms = [HOTEL_ROOM | {"images": [url, url.replace(".png", ".jpg")]}]
    message = vacancy.load(SETTINGS | {"logo": url, "rooms": rooms}, status=1).stderr
    assert re.findall(r"(\S+): names an image", message) == ["rooms[0].images[1]"]
    desk = open_inn(vacancy, logo=url)
    assert desk.server.request("GET", desk.server.get(PATH)["logo"]).body == PNG


def test_only_staff_and_confirmed_guests_learn_where_a_let_is(vacancy):
    desk = open_inn(vacancy, rooms=[LET, HOTEL_ROOM], public_booking="confirm")
    server, shop = desk.server, desk.using(vacancy.key("book"))
    rooms = server.get(PATH)["rooms"]
    assert [(room["let"], room["location"]) for room in rooms] == [(True, ROUGH), (False, None)]

    hold = desk.using(None).book(hold=True)
    guest, booking = desk.using(hold["token"]), f"{PATH}/bookings/{hold['id']}"
    trial = server.request("POST", f"{booking}/confirm", {"guest": GUEST}, key=guest.key, dry_run="true").expect(200)
    headers = {"Idempotency-Key": str(uuid.uuid4())}
    shop_trial = server.request("POST", f"{PATH}/bookings", order(), headers, shop.key, dry_run="true").expect(200)
    assert trial["status"] == shop_trial["status"] == "confirmed"
    found = server.get("/v1/search", check_in="2027-03-01", check_out="2027-03-03")
    public = [rooms, hold, trial, shop_trial, found, desk.quote(), desk.calendar()]
    assert not gives_away([*public, guest.read(hold).expect(200), shop.read(hold).expect(200)])

    confirmed = guest.act(hold, "confirm", {"guest": GUEST}).expect(200)
    for shown in (confirmed, guest.read(hold).expect(200)):
        assert (shown["rooms"][0]["address"], shown["rooms"][0]["location"]) == (LET["address"], PLACE)
    assert not gives_away(guest.act(hold, "cancel").expect(200))
    assert not gives_away(server.get(f"{PATH}/events", key=desk.key))
    assert gives_away(desk.read(hold).expect(200))


def test_a_let_that_goes_by_its_property_s_location_makes_that_rough(vacancy):
    desk = open_inn(vacancy, location=PLACE, rooms=[LET | {"location": None}])
    assert desk.server.get(PATH)["location"] == ROUGH
    assert desk.book()["rooms"][0]["location"] == PLACE


@pytest.mark.parametrize("language", sorted(path.stem for path in (ROOT / "Web/locales").glob("??.js")))
def test_every_amenity_is_documented_and_has_a_name(module_vacancy, language):
    codes = json.loads(module_vacancy.run("schema").stdout)["properties"]["amenities"]["items"]["enum"]
    names = re.search(r"export const amenities = \{(.*?)\};", (ROOT / f"Web/locales/{language}.js").read_text(), re.S)
    assert re.findall(r"^  (\w+):", names[1], re.M) == codes
    page = (ROOT / "docs/property-file.md").read_text()
    assert [code for code in codes if f"`{code}`" not in page] == []
