"""Loading: prefetching, late answers, failures, empty months, and a source of the site's own."""

import pytest
from Browser.browser import day
from Browser.hotel import open_hotel
from harness import wait_until

# Asks the real server, notes each query, and keeps answers back while `held` is a list.
SOURCE = """{}<script>
window.asked = [];
window.fetched = 0;
window.held = HELD;
document.querySelector("vacancy-calendar").source = {
  async calendar(query) {
    asked.push(query);
    const gate = held && new Promise((release) => held.push(release));
    const answer = await (await fetch(`ORIGIN/v1/properties/harbour/calendar?${new URLSearchParams(query)}`)).json();
    fetched += 1;
    await gate;
    return answer;
  },
};
</script>"""
RELEASE = "late.forEach((release) => release()); return new Promise((done) => setTimeout(done))"


def source(server, hold=False):
    return SOURCE.replace("ORIGIN", server.url).replace("HELD", "[]" if hold else "null")


def price(browser):
    return browser.texts(f"{day('03-05')} [part=price]")


def test_neighbours_are_prefetched_once_and_within_the_horizon(browser, embed, server):
    def months():
        return browser.run("return asked.map((query) => query.month ?? 'own')")

    embed('months="1"', source(server))
    wait_until(lambda: browser.run("return fetched") == 2, "April")
    assert months() == ["own", "2047-04"]
    browser.click("[part~=next]")
    browser.loaded()
    browser.click("[part~=previous]")
    assert months() == ["own", "2047-04", "2047-05"]


def test_a_source_without_check_outs_still_guards_the_range(browser, embed, server):
    embed(page=source(server))
    for date in ("03-12", "03-13", "03-15"):
        browser.click(day(date))
    assert browser.run("return picker.value") == "2047-03-12/2047-03-15"


def test_it_says_that_it_is_loading(browser, embed, server):
    embed(page=source(server, hold=True), wait=False)
    browser.sees("[part~=status]", "Loading prices…")
    assert browser.all("[aria-busy=true]") and browser.dates() == []
    browser.check_accessibility()


@pytest.mark.parametrize(("renew", "newer"), [("picker.setAttribute('adults', 1)", "€75"), ("picker.refresh()", "€77")])
def test_a_late_answer_never_overwrites_a_newer_one(browser, embed, vacancy, renew, newer):
    server = open_hotel(vacancy)
    embed('months="1"', source(server), at=server)
    wait_until(lambda: browser.run("return fetched") == 2, "March and April")
    browser.run("held = []; picker.refresh()")
    wait_until(lambda: browser.run("return fetched") == 4, "the answers to keep back")

    vacancy.load("room,plan,date,price\nDBL,FLEX,2047-03-05,80\n")
    calendar = "/v1/properties/harbour/calendar"
    wait_until(lambda: server.get(calendar)["months"][0]["days"][4]["from"]["nightly"] == "76.20", "the new price")
    browser.run(f"window.late = held; held = null; {renew}")
    wait_until(lambda: price(browser) == [newer], "the newer answer")
    browser.run(RELEASE)
    assert price(browser) == [newer]


def test_a_failure_offers_to_try_again(browser, embed, vacancy):
    server = open_hotel(vacancy)
    embed('months="1"', at=server)
    server.process.stop()
    browser.run("picker.setAttribute('month', '2047-08')")
    browser.sees("[part=notice]", "Prices could not be loaded. Try again")
    browser.check_accessibility()
    vacancy.serve(port=server.port)
    browser.click("[part=action]")
    browser.sees(day("08-05"), "€95")
    assert browser.texts("[part=notice]") == [""]


def test_a_refusal_is_shown_in_the_servers_words(browser, embed, server):
    embed('room="NOPE"', wait=False)
    detail = server.request("GET", "/v1/properties/harbour/calendar", room="NOPE").expect(422)["detail"]
    browser.sees("[part=notice]", detail)


def test_an_empty_month_leads_to_the_next_free_day(browser, embed):
    embed('months="1" month="2047-06"')
    browser.sees("[part=notice]", "Nothing is available on these dates.")
    browser.check_accessibility()
    browser.click("[part=action]")
    browser.sees("[part=title]", "July 2047")
    assert browser.focused("node.dataset.date") == "2047-07-21"


def test_a_search_that_finds_no_free_day_says_so(browser, embed):
    embed('adults="9"')
    browser.click("[part=action]")
    browser.sees("[part=notice]", "Nothing is available on these or later dates.")


def test_the_first_tap_learns_of_a_sale_that_the_month_view_missed(browser, embed, vacancy):
    server = open_hotel(vacancy)
    embed(at=server)
    vacancy.load("room,date,rooms\n*,2047-03-07,0\n")
    browser.click(day("03-05"))
    browser.one(f"{day('03-08')}[aria-disabled=true]")
    browser.click(day("03-08"))
    browser.sees("[part~=refusal]", "A night of this stay is sold out")
    assert browser.run("return picker.value") == ""
