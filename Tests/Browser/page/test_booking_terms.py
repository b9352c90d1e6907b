"""The booking page never says that cancelling is free until a time that has passed."""

from Browser.booking_desk import APRIL, TWO_NIGHTS, Desk, reserve
from Browser.hotel import P

FLEXIBLE = ".offer[data-room=DBL][data-plan=FLEX] .terms"

# Lets a test jump the page's clock ahead, firing the timers that would have run meanwhile.
TIME_MACHINE = """
const timers = [];
const { now } = Date;
const { setTimeout } = window;
let skipped = 0;
Date.now = () => now() + skipped;
window.setTimeout = (work, delay) => delay > 60_000 ? timers.push({ work, delay }) : setTimeout(work, delay);
window.skip = (time) => {
  skipped += time;
  for (const { work, delay } of timers.splice(0)) if (delay <= time) work();
};
"""
# The Date header tells the real time, whatever day the hotel's rules are set to.
SERVER_TIME = """
const { get } = Headers.prototype;
Headers.prototype.get = function (name) { return name === "Date" ? "%s" : get.call(this, name) };
"""


def test_a_deadline_before_the_hotels_today_has_passed(browser, server):
    # Free cancellation for the 5th ended on the 3rd, and today is the 4th.
    browser.open(f"{server.url}/book/harbour?{TWO_NIGHTS}")
    browser.one(FLEXIBLE)
    assert browser.texts(FLEXIBLE) == ["Cancelling costs €100.00"]


def test_a_deadline_that_comes_while_the_page_is_open_changes_the_terms(browser, server):
    browser.before_each_page(TIME_MACHINE + SERVER_TIME % "Mon, 04 Mar 2047 10:30:00 GMT")
    browser.open(f"{server.url}/book/harbour?check_in=2047-03-06&check_out=2047-03-08")
    browser.sees(FLEXIBLE, "Free cancellation until Mon 4 Mar, 15:00")
    browser.run("skip(5 * 3600_000)")
    assert browser.texts(FLEXIBLE) == ["Cancelling costs €100.00"]


def test_the_fee_is_the_servers_at_the_moment_of_asking(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL)
    browser.click(reserve("DBL", "FLEX"))
    desk.give_details()
    browser.sees("#confirmation-stay", "Free cancellation until Mon 8 Apr")
    desk.server.process.stop()
    vacancy.now = "2047-04-09T10:00:00Z"
    vacancy.serve(port=desk.server.port)
    browser.click("#outcome .danger")
    browser.sees("#cancel-cost", "Cancelling now costs €100.00.")


def test_a_fee_that_starts_while_the_question_stands_open_is_put_to_the_guest(vacancy, browser):
    desk = Desk(vacancy, browser, APRIL)
    browser.click(reserve("DBL", "FLEX"))
    desk.give_details()
    desk.confirmed()
    browser.click("#outcome .danger")
    browser.sees("#cancel-cost", "Cancelling now is free.")
    desk.server.process.stop()
    vacancy.now = "2047-04-09T10:00:00Z"
    vacancy.serve(port=desk.server.port)

    browser.click("#cancel-yes")
    browser.sees("#cancel[open]", "Cancelling now costs €100.00.")
    assert len(desk.bookings("confirmed")) == 1
    browser.click("#cancel-yes")
    browser.sees("#outcome", "The cancellation fee is €100.00.")


def test_a_booking_keeps_its_language_and_shows_what_is_owed_once_it_is_shortened(vacancy, browser):
    desk = Desk(vacancy, browser, f"{APRIL}&lang=de")
    browser.click(reserve("DBL", "SAVER"))
    desk.give_details()
    booking = desk.confirmed()
    assert booking["lang"] == "de"
    assert "Zu zahlen" not in browser.texts("#confirmation-stay")[0]
    shorter = {"check_out": "2047-04-11"}
    desk.server.request("PATCH", f"{P}/bookings/{booking['id']}", shorter, key=desk.key).expect(200)
    browser.reload()
    browser.sees("#confirmation-stay", "Zu zahlen 180,00")
