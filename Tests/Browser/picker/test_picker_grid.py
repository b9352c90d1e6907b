"""What the picker shows: layout, cells, languages and themes."""

import gzip

import pytest
from Browser.browser import DESKTOP, EAST, PHONE, WEST, day, in_chromium
from Browser.hotel import LABEL
from harness import wait_until

MINIMAL = {"rooms": [{"code": "DBL", "count": 9}], "plans": [{"code": "FLEX"}]}


def test_the_script_is_at_most_20_kb_gzipped(server):
    reply = server.request("GET", "/vacancy-calendar.js", headers={"Accept-Encoding": "gzip"})
    assert b"customElements.define" in gzip.decompress(reply.body)
    assert len(reply.body) <= 20_000


@pytest.mark.parametrize(
    ("attributes", "cells", "first", "weekday"),
    [
        ("", 35, "2047-02-25", "Mon"),
        ('week-start="sunday"', 42, "2047-02-24", "Sun"),
        ('week-start="friday"', 35, "2047-03-01", "Fri"),
        ('lang="en-US"', 42, "2047-02-24", "Sun"),
        ("six-weeks", 42, "2047-02-25", "Mon"),
        ('scope="week"', 7, "2047-03-04", "Mon"),
        ('week-start="someday" lang="en_GB" month="March" mode="other" scope=""', 35, "2047-02-25", "Mon"),
    ],
)
def test_rows_and_the_first_weekday(browser, embed, attributes, cells, first, weekday):
    embed(f'months="1" {attributes}')
    assert (browser.dates()[0], len(browser.dates())) == (first, cells)
    assert browser.texts("[part=weekday]")[0] == weekday


def test_a_month_of_four_rows(browser, embed, vacancy):
    vacancy.now = "2047-01-15T10:00:00Z"
    vacancy.load({"code": "harbour", "time_zone": "UTC", "currency": "EUR", **MINIMAL})
    embed('months="1" month="2047-02" week-start="friday"', at=vacancy.serve())
    assert browser.dates() == [f"2047-02-{number:02}" for number in range(1, 29)]


def test_one_or_two_months_by_width(browser, embed):
    embed()
    assert browser.texts("[part=title]") == ["March 2047", "April 2047"]
    assert len(browser.dates()) == len(set(browser.dates()))
    browser.emulate(PHONE)
    wait_until(lambda: browser.texts("[part=title]") == ["March 2047"], "one month")


@pytest.mark.parametrize("zone", [EAST, WEST])
def test_today_is_the_propertys_and_no_zone_shifts_a_day(browser, embed, zone):
    browser.emulate(zone=zone)
    embed()
    assert browser.run("return Intl.DateTimeFormat().resolvedOptions().timeZone") == zone
    assert browser.dates("[aria-current=date]") == browser.dates("[part~=today]") == ["2047-03-04"]
    assert browser.texts(f"{day('03-01')} [part=number]") == ["1"]
    assert browser.one(day("03-04"), "node.ariaLabel").replace(",", "") == "Monday 4 March 2047. from €94.20 a night"


def test_a_cell_has_a_price_rounded_up_and_a_mark_for_few_rooms(browser, embed):
    embed()
    assert browser.texts(f"{day('03-05')} [part=price]") == ["€95"]
    assert browser.dates("[part~=few]") == ["2047-03-23"]
    browser.hover(day("03-23"))
    browser.sees("[part=tip]", "from €204.20 a night Only 1 room left")


def test_each_state_differs_by_more_than_colour(browser, embed):
    embed()
    look = """[node.part[1], node.querySelector("[part=price]").innerText,
      getComputedStyle(node.querySelector("[part=number]")).textDecorationLine,
      getComputedStyle(node.firstChild).backgroundImage !== "none", getComputedStyle(node.firstChild).outlineStyle]"""
    assert [browser.one(day(date), look) for date in ("03-05", "03-03", "03-26", "03-21", "03-20")] == [
        ["open", "€95", "none", False, "none"],
        ["past", "", "none", False, "none"],
        ["closed", "–", "none", True, "none"],
        ["sold-out", "Full", "line-through", False, "none"],
        ["check-out-only", "Out", "none", False, "dashed"],
    ]


@pytest.mark.parametrize("zone", [EAST, WEST])
def test_a_label_with_html_in_it_is_text(browser, embed, zone):
    browser.emulate(zone=zone)
    embed()
    browser.hover(day("03-08"))
    browser.sees("[part=tip]", LABEL)
    assert browser.texts(f"{day('03-08')} [part=label]") == [LABEL]
    assert browser.run("return picker.shadowRoot.querySelector('img')") is None


def test_names_money_and_strings_follow_the_language(browser, embed):
    strings = '{choose_check_in: "Anreise wählen", min_stay: {other: "Mindestens {n} Nächte"}}'
    embed('lang="de"', f"{{}}<script>document.querySelector('vacancy-calendar').strings = {strings}</script>")
    assert browser.texts("[part=title]")[0] == "März 2047"
    assert browser.texts(f"{day('03-05')} [part=price], [part~=status]") == ["95 €", "Anreise wählen"]
    browser.click(day("03-12"))
    browser.click(day("03-13"))
    browser.sees("[part~=refusal]", "Mindestens 3 Nächte")


@pytest.mark.parametrize(
    ("currency", "price", "cell", "exact"),
    [
        ("JPY", "12000", "12,000", "12,000"),
        ("KWD", "35.500", "KWD 36", "35.500"),
        ("IDR", "1251000.50", "1.26m", "0.50"),
    ],
)
def test_any_currency_fits_a_cell_and_keeps_its_digits(browser, embed, vacancy, currency, price, cell, exact):
    settings = {"code": "harbour", "time_zone": "UTC", "currency": currency, **MINIMAL}
    vacancy.load(settings, f"date,price\n2027-01-05,{price}\n")
    embed(at=vacancy.serve())
    assert browser.texts(f"{day('01-05')} [part=price]")[0].lower() == cell.lower()
    assert f"{exact} a night" in browser.one(day("01-05"), "node.ariaLabel")


@in_chromium
def test_themes_variables_and_parts(browser, embed):
    def style(selector, name="backgroundColor"):
        return browser.one(selector, f"getComputedStyle(node).{name}")

    embed('value="2047-03-05/2047-03-07"')
    assert style("vacancy-calendar") == "rgb(255, 255, 255)"
    browser.emulate(dark=True)
    assert style("vacancy-calendar") == "rgb(26, 33, 32)"
    browser.run("""picker.setAttribute("theme", "light");
      const sheet = new CSSStyleSheet();
      sheet.replaceSync("body { --vacancy-band: rgb(1, 2, 3) } ::part(day sold-out) { color: rgb(4, 5, 6) }");
      document.adoptedStyleSheets = [sheet]""")
    assert style("vacancy-calendar") == "rgb(255, 255, 255)"
    assert (style(day("03-06")), style(day("03-21"), "color")) == ("rgb(1, 2, 3)", "rgb(4, 5, 6)")


@pytest.mark.parametrize("motion", [True, False])
@in_chromium
def test_pages_slide_unless_motion_is_reduced(browser, embed, motion):
    browser.emulate(motion=motion)
    embed()
    turn = "node.click() ?? picker.shadowRoot.getAnimations().length > 0"
    assert browser.one("[part~=next]", turn) == motion


@pytest.mark.parametrize(("size", "dark", "attributes"), [(DESKTOP, False, ""), (PHONE, True, 'dir="rtl" lang="ar"')])
@in_chromium
def test_axe_finds_nothing_before_during_or_after_a_choice(browser, embed, size, dark, attributes):
    browser.emulate(size, dark=dark)
    embed(attributes)
    browser.check_accessibility()
    for date in ("03-12", "03-13", "03-20"):
        browser.click(day(date))
        browser.check_accessibility()
