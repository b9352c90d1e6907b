"""Imports, settings, health and reports."""

import pytest
from Browser.browser import PHONE, in_both_browsers, in_chromium
from Browser.console.console import WIDE, cell
from EndToEnd.inn import Desk
from harness import wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow


def total(inn, **query):
    return inn.quote(room="DBL", plan="FLEX", **query)["offers"][0]["total"]


@in_both_browsers
def test_a_new_owner_gets_from_an_empty_database_to_a_booking(console, browser):
    server = console.vacancy.serve()
    console.sign_in(server=server)
    console.fill("Name", "Café Azul")
    console.choose("Time zone", "Europe/Lisbon")
    console.fill("Room type", "Double room")
    console.fill("Price a night", "95,50", Keys.ENTER)
    browser.sees(".card", "4 of 7 done")
    assert browser.texts(".first-steps li:not(.done) strong") == [
        "Contact details",
        "Payment by card",
        "Mail to guests",
    ]
    assert browser.texts(".booking-link") == [f"{server.url}/book/cafe-azul"]
    browser.check_accessibility()
    console.press("Edit the details")
    console.fill("E-mail", "desk@example.com")
    console.press("Save…")
    console.press("Save the settings")
    console.dialogs_closed()
    console.press("First steps")
    browser.sees(".card", "5 of 7 done")

    azul = Desk(server, code="cafe-azul")
    [offer] = azul.quote()["offers"]
    assert (offer["total"], offer["due_at_property"]) == ("191.00", "191.00")
    azul.book(rooms=[{"room": "DOUBLE-ROOM", "plan": "STANDARD"}], hold=True)
    assert server.request("GET", "/book/cafe-azul").status == 200


@in_both_browsers
def test_a_refused_file_is_answered_previewed_loaded_and_undone(console, browser):
    inn = console.open_inn()
    sheet = console.vacancy.file("<b>spring.csv", "room,plan,date,Betrag X\nDoppel,FLEX,01/03/2027,150\n")
    console.sign_in("imports")
    browser.one(".drop")
    browser.upload("[type=file]", sheet)
    browser.sees("[role=alert]", "No column holds a value")
    assert "--column" not in browser.texts("[role=alert]")[0]
    console.choose("Betrag X", "price")
    console.choose("How are dates written?", "dmy")
    console.choose("Room type: what is “Doppel”?", "DBL")
    browser.sees(".lead", "1 value will change")
    assert total(inn) == "200.00"
    browser.click(console.find("button.primary", "Import"))
    browser.sees("tbody tr", "<b>spring.csv 1 value")
    assert total(inn) == "250.00"

    browser.sees(".toast", "is loaded")
    console.press("Undo import 3")
    console.press("Undo the import")
    browser.sees("tbody tr", "Undone by 4")
    assert total(inn) == "200.00"


def test_a_calendar_that_is_dropped_beside_the_zone_is_named_and_blocks_its_nights(console, browser):
    inn = console.open_inn()
    console.sign_in("imports")
    browser.one(".drop")
    event = ["BEGIN:VEVENT", "UID:1", "DTSTART;VALUE=DATE:20270301", "DTEND;VALUE=DATE:20270303", "END:VEVENT"]
    browser.run(
        """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[0]], "listing.ics"));
        document.querySelector("h1").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));""",
        "\r\n".join(["BEGIN:VCALENDAR", "VERSION:2.0", *event, "END:VCALENDAR", ""]),
    )
    console.choose("Which channel is it from", "airbnb")
    console.choose("Which room type is it for?", "STE")
    browser.click(console.find("button.primary", "Import"))
    browser.sees(".toast", "listing.ics is loaded.")
    assert inn.quote(room="STE")["offers"] == []


@in_both_browsers
def test_a_promotion_is_tried_mended_and_saved_and_the_rest_of_the_file_is_kept(console, browser):
    inn = console.open_inn(name={"en": "The Inn", "de": "Der Gasthof"})
    before = console.vacancy.run("export", "inn", "--what", "property").stdout
    console.sign_in("settings")
    console.press("Promotions")
    console.press("Add a promotion")
    console.fill("Percent", "250")
    browser.sees(".faults", "Promotion New promotion · Percent")
    assert browser.one(console.find("label", "Percent"), "node.ariaInvalid") == "true"
    console.fill("Percent", "25")
    browser.sees(".offers summary", "€300.00€225.00")
    assert total(inn) == "200.00"

    console.press("Save…")
    console.press("Save the settings")
    browser.sees(".toast", "saved")
    assert total(inn) == "150.00"
    console.press("New promotion")
    console.press("Remove this promotion")
    console.press("Save…")
    console.press("Save the settings")
    wait_until(lambda: total(inn) == "200.00", "the promotion to go")
    assert console.vacancy.run("export", "inn", "--what", "property").stdout == before


def test_a_season_a_derived_plan_and_an_extra_are_made_with_forms_alone(console, browser):
    inn = console.open_inn()
    console.sign_in("settings?section=seasons")
    console.press("Add a season")
    console.choose("Comes", "once")
    console.choose("First night", "2027-03-02")
    console.press("Plans")
    console.press("Add a plan")
    console.choose("Prices", "1")
    console.fill("Amount a night", "20")
    console.press("In New season")
    console.fill("Amount a night", "50", index=1)
    console.press("Charges")
    console.press("Add a charge")
    console.choose("Kind", "fee")
    console.choose("Worked out as", "1")
    console.tick("An extra")
    console.press("Save…")
    console.press("Save the settings")
    browser.sees(".toast", "saved")
    (offer,) = inn.quote(room="DBL", plan="NEW-PLAN")["offers"]
    assert [night["price"] for night in offer["nights"]] == ["120.00", "150.00"]
    assert [(extra["code"], extra["amount"]) for extra in offer["extras"]] == [("NEW-CHARGE", "20.00")]


def test_a_finding_leads_to_its_cells(console, browser):
    console.open_inn("room,plan,from,to,price\nSTE,FLEX,2027-06-10,2027-06-11,-\n", horizon_days=300)
    console.sign_in("health")
    console.press("10 – 11 Jun 2027")
    console.shows("ste/flex/price_4", "06-09", "250", "", "", "250")
    selected = browser.all("[aria-selected=true]", "node.id")
    assert selected == [browser.one(cell("ste/flex/price_4", day), "node.id") for day in ("06-10", "06-11")]


def test_a_report_is_charted_and_its_csv_keeps_text_as_text(console, browser):
    inn = console.open_inn()
    inn.book("2027-01-04", "2027-01-07", source="=cmd,x")
    console.sign_in("reports")
    console.choose("To", "2027-01-13")
    browser.sees(".figures", "Occupancy 10.0%")
    assert browser.all(".bars > div", "node.title")[2:4] == ["6 Jan: 33.3%", "7 Jan: 0.0%"]
    console.choose("By", "source")
    browser.sees("tbody", "=cmd,x")
    browser.run("URL.createObjectURL = (blob) => { window.csv = blob.text(); return '#/inn/reports' }")
    browser.run("HTMLAnchorElement.prototype.click = () => {}")
    console.press("Download CSV")
    assert wait_until(lambda: browser.run("return window.csv")).splitlines() == [
        "source,capacity,sold,blocked,occupancy,revenue,adr,revpar,pick_up,"
        "guest_nights,guest_arrivals,cancelled,penalties,net_revenue,allotted",
        '"\'=cmd,x",30,3,0,10,300.00,100.00,10.00,3,6,2,0,0.00,300.00,0',
    ]


@in_chromium
@pytest.mark.parametrize(("size", "dark"), [(WIDE, False), (WIDE, True), (PHONE, False)])
def test_every_page_passes_axe_and_fits_its_window(console, browser, size, dark):
    inn = console.open_inn("room,plan,date,stop_sell,min_stay_arrival\nDBL,FLEX,2027-01-05,yes,2\n")
    inn.book("2027-01-04", "2027-01-05")
    browser.emulate(size, dark=dark)
    console.sign_in("rates")
    pages = {
        "rates": ".cell.stopped",
        "desk": ".booking",
        "desk?view=timeline": ".bar",
        "reports": ".chart",
        "imports": "tbody",
        "health": ".entries",
        "channels": ".entries",
        "staff": ".entries",
        "settings": ".offers summary",
    }
    for page, loaded in pages.items():
        browser.run("location.hash = arguments[0]", f"#/inn/{page}")
        browser.one(loaded)
        browser.check_accessibility()
        assert browser.one("main", "node.scrollWidth <= node.clientWidth"), page
