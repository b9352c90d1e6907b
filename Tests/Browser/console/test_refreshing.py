"""A page that brings itself up to date takes nothing from under the user's hand."""

import pytest
from Browser.browser import in_both_browsers
from Browser.console.test_channels import connect, inn  # noqa: F401
from harness import wait_until

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("inn")]
EDIT = '[aria-label="Edit: Middle, Suite"]'


@in_both_browsers
def test_a_refresh_keeps_a_button_and_its_focus_and_gives_it_the_fresh_data(console, browser):
    hotel = console.inn
    connect(hotel, name="middle", kind="ical", room="STE")
    console.sign_in("channels")
    browser.when_idle(EDIT, "node.focus(); window.kept = node; return true")

    connect(hotel, name="first", kind="ical", room="STE")
    change = {"skip_longer_than": 45}
    hotel.server.request("PATCH", f"{hotel.path}/connections/middle", change, key=hotel.key).expect(200)
    console.let_time_pass()
    browser.sees(".entries", "From First")
    assert browser.focused("node === window.kept")
    console.press("Edit: Middle, Suite")
    assert browser.one(console.find("label", "Ignore entries of more nights"), "node.value") == "45"


def test_an_answer_is_not_drawn_in_the_middle_of_a_press(console, browser):
    connect(console.inn, name="middle", kind="ical", room="STE")
    console.sign_in("channels")
    point = browser.middle(EDIT)
    browser.pointer("mousePressed", point)

    connect(console.inn, name="first", kind="ical", room="STE")
    browser.run("performance.clearResourceTimings()")
    console.let_time_pass()
    answers = "return performance.getEntriesByType('resource').filter(({ name }) => name.endsWith('/connections'))"
    wait_until(lambda: browser.run(f"{answers}.length"), "the refresh's answer")
    assert (
        browser.run("return new Promise(requestAnimationFrame).then(() => document.documentElement.dataset.busy)") == ""
    )
    assert browser.texts(".site strong") == ["From Middle", "To Middle"]

    browser.pointer("mouseReleased", point)
    browser.sees("dialog h2", "From Middle")
    browser.sees(".entries", "From First")
