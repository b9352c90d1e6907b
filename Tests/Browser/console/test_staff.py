"""The staff page, and the pages that each role gets."""

import pytest
from harness import wait_until
from harness.staff import PASSWORD, StaffClient, add_user
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow

REFUSED_CALLS = """return performance.getEntriesByType("resource")
  .filter(({ name, responseStatus }) => responseStatus >= 400 && !name.endsWith("/v1/session"))
  .map(({ name }) => name)"""


def test_an_invitation_is_copied_and_taken_up(console, browser):
    console.open_inn()
    console.sign_in("staff")
    console.press("Invite")
    console.fill("E-mail address", "porter@example.com")
    console.press("Invite")
    browser.sees("dialog .notice", "No mail was sent to porter@example.com")
    browser.check_accessibility()
    link = console.copyable("Link for porter@example.com")
    browser.sees(".entries li", "porter@example.com Front desk Invited")

    browser.open(link)
    console.fill("Your name", "Porter")
    console.fill("Choose a password", PASSWORD, Keys.ENTER)
    browser.sees("h1", "Desk")
    browser.sees(".account", "Porter")


def test_a_person_is_changed_given_a_new_link_and_removed(console, browser):
    console.vacancy.env |= {"VACANCY_SECRET_KEY": "k" * 32}
    inn = console.open_inn()
    porter = add_user(console.vacancy, inn.server, "desk", name="Porter")
    console.sign_in("staff")
    console.press("Edit: Porter")
    console.choose("Role", "rates")
    console.choose("Property", "inn")
    console.tick("Require two-step")
    console.press("Save")
    browser.sees(".entries li", "Porter Prices Two-step sign-in still to set up")
    changed = next(user for user in inn.server.get("/v1/users", key=inn.key)["users"] if user["id"] == porter.id)
    assert (changed["role"], changed["property"], changed["requires_authenticator"]) == ("rates", "inn", True)

    console.press("New link: Porter")
    console.press("Make the link")
    again = StaffClient(inn.server.port)
    again.use_link(console.copyable("Link for Porter")).expect(200)
    console.press("Remove: Porter")
    console.press("Remove")
    console.dialogs_closed()
    again.request("GET", "/v1/session").expect(401)


def test_a_key_is_shown_once_and_revoked(console, browser):
    inn = console.open_inn()
    console.sign_in("staff")
    console.press("Make a key")
    console.choose("Rights", "desk")
    console.fill("Name of the program", "Door locks", Keys.ENTER)
    key = console.copyable("Key for Door locks")
    inn.server.request("GET", f"{inn.path}/bookings", key=key).expect(200)
    browser.sees(".entries li", "Door locks Front desk")
    assert key not in browser.run("return document.body.innerHTML")
    console.press("Revoke: Door locks")
    console.press("Revoke")
    console.dialogs_closed()
    inn.server.request("GET", f"{inn.path}/bookings", key=key).expect(401)


@pytest.mark.parametrize(
    ("role", "titles"),
    [("desk", ["Rates", "Desk", "Groups", "Reports"]), ("rates", ["Rates", "Price list", "Reports"])],
)
def test_a_role_gets_only_pages_that_work_for_it(console, browser, role, titles):
    inn = console.open_inn()
    inn.book("2027-01-04", "2027-01-06")
    console.sign_in("settings", role=role)
    assert browser.texts(".sidebar nav a") == titles
    for title in titles:
        console.press(title)
        browser.sees("h1", title)
    console.press("Forecast")
    browser.middle("h1")
    assert browser.run(REFUSED_CALLS) == []


def test_the_role_rates_saves_a_price_under_its_own_name_and_is_offered_no_undo(console, browser):
    inn = console.open_inn()
    console.sign_in("rates", role="rates", name="Analyst")
    console.shows("dbl/flex/price_3", "01-04", "100")
    browser.keys("+10%", Keys.ENTER)
    console.shows("dbl/flex/price_3", "01-04", "110")
    browser.keys("s", holding=Keys.CONTROL)
    browser.one("dialog td")
    console.press("Save 1 change")
    wait_until(lambda: browser.all(".toast"), "the toast")
    assert "Undo" not in browser.texts(".toast")[0]
    assert browser.run(REFUSED_CALLS) == []
    assert "Analyst" in inn.server.get(f"{inn.path}/imports", key=inn.key)["imports"][0]["who"]
