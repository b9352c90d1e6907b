"""Mouse, finger and keyboard on the picker, and its place in a form."""

import pytest
from Browser.browser import PHONE, day
from harness import wait_until
from selenium.webdriver import Keys

FORM = '<form method="post"><fieldset>{}</fieldset><button id="go">Go</button><input type="reset" id="reset"></form>'


def value(browser):
    return browser.run("return picker.value")


def titles(browser):
    return browser.texts("[part=title]")


def test_hovering_previews_the_band_the_nights_and_the_total(browser, embed):
    embed()
    browser.click(day("03-09"))
    browser.hover(day("03-12"))
    browser.sees("[part=tip]", "3 nights · from €282.60")
    assert browser.dates("[part~=band]") == ["2047-03-09", "2047-03-10", "2047-03-11", "2047-03-12"]
    assert browser.dates("[part~=band-start]") == ["2047-03-09", "2047-03-11"]
    assert browser.dates("[part~=band-end]") == ["2047-03-10", "2047-03-12"]
    browser.hover(day("03-07"))
    browser.sees("[part=tip]", "2 nights · from €188.40")
    assert value(browser) == ""


@pytest.mark.parametrize(
    ("start", "end", "stay"),
    [("03-05", "03-13", "2047-03-05/2047-03-13"), ("04-02", "03-30", "2047-03-30/2047-04-02"), ("03-19", "03-22", "")],
)
def test_a_mouse_drags_a_stay_that_can_be_booked(browser, embed, start, end, stay):
    embed()
    browser.mouse("mousePressed", day(start))
    browser.mouse("mouseMoved", day(end), held=True)
    assert browser.dates("[part~=selected]") == [f"2047-{start}"]
    browser.mouse("mouseReleased", day(end))
    assert value(browser) == stay


def test_a_finger_that_rests_drags_a_stay(browser, embed):
    browser.emulate(PHONE)
    embed()
    start, end = browser.middle(day("03-05")), browser.middle(day("03-16"))
    browser.finger("touchStart", start)
    browser.one("[part~=selected]")
    browser.slide(start, end)
    wait_until(lambda: value(browser) == "2047-03-05/2047-03-16", "the stay")
    assert titles(browser) == ["March 2047"]


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
def test_a_swipe_turns_the_page_and_picks_nothing(browser, embed, direction):
    browser.emulate(PHONE)
    embed(f'dir="{direction}"')
    # Days that start no stay, so that a slow machine cannot turn the swipe into a rest and a drag.
    start, end = browser.middle(day("03-10")), browser.middle(day("03-05"))
    browser.finger("touchStart", start)
    browser.slide(start, end)
    browser.sees("[part=title]", "April 2047")
    assert browser.dates("[part~=selected]") == []


def test_a_tap_on_a_neighbouring_months_day_moves_there(browser, embed):
    embed('months="1" month="2047-04"')
    browser.click(day("04-29"))
    assert browser.dates("[part~=outside]") == [f"2047-05-0{number}" for number in range(1, 6)]
    browser.click(day("05-02"))
    assert (titles(browser), value(browser)) == (["May 2047"], "2047-04-29/2047-05-02")


def test_arrows_turn_one_page_within_the_horizon_and_reuse_the_cells(browser, embed):
    embed('months="1"')
    cell = browser.one(day("03-12"))
    browser.click("[part~=previous][aria-disabled=true]")
    assert titles(browser) == ["March 2047"]
    browser.click("[part~=next]")
    assert titles(browser) == ["April 2047"]
    assert browser.run("return arguments[0].dataset.date", cell) == "2047-04-16"


def test_holding_an_arrow_runs_to_the_last_month(browser, embed):
    embed()
    browser.mouse("mousePressed", "[part~=next]")
    browser.one("[part~=next][aria-disabled=true]")
    browser.mouse("mouseReleased", "[part~=next]")
    assert titles(browser) == ["July 2047", "August 2047"]


def test_week_scope_turns_by_weeks_and_keeps_the_first_tap(browser, embed):
    embed('scope="week"')
    browser.click(day("03-09"))
    browser.click("[part~=next]")
    assert browser.dates() == [f"2047-03-{number}" for number in range(11, 18)]
    browser.click(day("03-11"))
    assert value(browser) == "2047-03-09/2047-03-11"


def test_the_keyboard_reaches_every_day_within_the_horizon(browser, embed):
    embed('months="1"')
    browser.tab_to("td")
    for key, date in [
        (Keys.LEFT, "03-04"),
        (Keys.DOWN, "03-11"),
        (Keys.END, "03-17"),
        (Keys.RIGHT, "03-18"),
        (Keys.DOWN + Keys.END, "03-31"),
        (Keys.PAGE_DOWN, "04-30"),
        (Keys.HOME + Keys.DOWN, "05-06"),
        (Keys.PAGE_UP + Keys.UP, "03-30"),
    ]:
        browser.keys(key)
        assert [browser.focused("node.dataset.date")] == browser.dates('[tabindex="0"]') == [f"2047-{date}"]
    browser.keys(Keys.PAGE_DOWN, holding=Keys.SHIFT)
    assert browser.focused("node.dataset.date") == "2047-08-31"


def test_focus_previews_escape_takes_back_and_clearing_keeps_the_focus(browser, embed):
    embed()
    browser.tab_to("td")
    browser.keys(Keys.ENTER, Keys.RIGHT, Keys.RIGHT)
    browser.sees("[part=tip]", "2 nights · from €188.40")
    assert browser.focused("node.ariaLabel").endswith("2 nights · from €188.40")
    browser.keys(Keys.ESCAPE)
    assert browser.dates("[aria-selected=true]") == []
    browser.keys(Keys.SPACE, Keys.RIGHT, Keys.RIGHT, Keys.SPACE)
    assert browser.dates("[aria-selected=true]") == ["2047-03-06", "2047-03-07", "2047-03-08"]
    browser.keys(Keys.TAB, Keys.ENTER)
    assert (value(browser), browser.focused("node.dataset.date")) == ("", "2047-03-08")


def test_right_to_left_mirrors_the_grid_and_the_keys(browser, embed):
    embed('dir="rtl" lang="he" week-start="monday"')
    assert browser.middle(day("03-05"))["x"] < browser.middle(day("03-04"))["x"]
    assert browser.middle("[part~=next]")["x"] < browser.middle("[part~=previous]")["x"]
    browser.tab_to("td")
    browser.keys(Keys.LEFT)
    assert browser.focused("node.dataset.date") == "2047-03-05"


def test_change_is_sent_when_the_guest_changes_the_value(browser, embed):
    embed()
    browser.run("window.heard = []; document.addEventListener('change', (event) => heard.push(event.detail))")
    for date in ("03-05", "03-21", "03-07", "03-09"):
        browser.click(day(date))
    browser.run("picker.value = '2047-04-01/2047-04-02'")
    assert [(change["value"], change["checkIn"], change["nights"]) for change in browser.run("return heard")] == [
        ("2047-03-05/2047-03-07", "2047-03-05", 2),
        ("", "2047-03-09", 0),
    ]


@pytest.mark.parametrize(
    ("attributes", "fields"),
    [
        ("", [("check_in", "2047-03-05"), ("check_out", "2047-03-07")]),
        ('name="stay"', [("stay", "2047-03-05/2047-03-07")]),
        ('mode="multiple"', [("night", "2047-03-05"), ("night", "2047-03-07")]),
    ],
)
def test_a_form_waits_for_a_choice_and_posts_it(browser, embed, site, attributes, fields):
    embed(f"required {attributes}", FORM)
    assert browser.run("return [picker.form.checkValidity(), picker.validity.valueMissing]") == [False, True]
    browser.click(day("03-05"))
    browser.click(day("03-07"))
    browser.click("#go")
    assert site.posts.get(timeout=30) == fields


def test_a_form_resets_and_disables_it(browser, embed):
    embed('value="2047-04-05/2047-04-07"', FORM)
    browser.click(day("04-10"))
    assert not browser.run("return picker.checkValidity()")
    browser.click("#reset")
    assert value(browser) == "2047-04-05/2047-04-07"
    browser.run("document.querySelector('fieldset').disabled = true")
    assert browser.dates() == []
    assert browser.run("return [...new FormData(picker.form)]") == []


def test_a_value_that_cannot_be_booked_is_invalid_and_says_why(browser, embed):
    embed('value="2047-03-12/2047-03-13"')
    browser.sees("[part~=refusal]", "Stay at least 3 nights")
    assert browser.run("return [picker.checkValidity(), picker.validationMessage]") == [False, "Stay at least 3 nights"]


def test_a_value_that_is_no_stay_is_dropped(browser, embed):
    embed()
    texts = [
        "2047-03-05/2047-03-05",
        "2047-03-07/2047-03-05",
        "2047-04-01/2047-05-02",
        "2047-02-30/2047-03-05",
        "x",
        None,
    ]
    kept = browser.run("return arguments[0].map((text) => (picker.value = text, picker.value))", texts)
    assert kept == [""] * len(texts)
