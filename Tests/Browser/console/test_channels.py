"""The channels page. A worker runs only where the test serves the far end."""

import re

import pytest
from EndToEnd.channels.far_end import FarEnd, Reply
from EndToEnd.channels.linked import Linked
from EndToEnd.channels.stand_in import API_KEY, new_id
from EndToEnd.inn import SETTINGS, feed_of
from EndToEnd.mail.post import Post
from harness import ROOT, free_port, wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
NAMES = {"DBL": "Double", "STE": "Suite", "FLEX": "Flexible", "SAVER": "Saver"}
NAMED = {key: [{**item, "name": NAMES[item["code"]]} for item in SETTINGS[key]] for key in ("rooms", "plans")}


@pytest.fixture
def inn(console):
    console.vacancy.env |= {"VACANCY_SECRET_KEY": "k" * 32, "VACANCY_OUTBOUND_ALLOW": "127.0.0.1"}
    return console.open_inn(**NAMED)


@pytest.fixture
def linked(console):
    with Linked(console.vacancy) as linked:
        console.inn = linked.open(**NAMED)
        yield linked


def connect(inn, **keys):
    body = {"url": f"http://127.0.0.1:{free_port()}/", **keys}
    inn.server.request("POST", f"{inn.path}/connections", body, key=inn.key).expect(201)


def listed(inn):
    return inn.server.get(f"{inn.path}/connections", key=inn.key)["connections"]


def status_of(inn, link):
    return inn.server.request("GET", link.removeprefix(inn.server.url)).status


def test_a_site_is_connected_both_ways_and_its_link_replaced_and_withdrawn(console, browser, inn):
    console.sign_in("channels")
    with FarEnd() as site:
        for room in ("Suite", "Double"):
            console.press(f"Connect a site: {room}")
            console.fill("Site", "Airbnb")
            console.fill("The site's calendar link", f"{site.url}/{room}.ics", Keys.ENTER)
            link = console.copyable("Link for Airbnb")
    keys = inn.server.get("/v1/keys", key=inn.key)["keys"]
    feeds = {(key["feed"], key["room"].upper()) for key in keys if key["feed"]}
    assert feeds == {(each["name"], each["room"]) for each in listed(inn)} == {("airbnb", "STE"), ("airbnb-2", "DBL")}
    assert status_of(inn, link) == 200

    console.press("Replace the link: Airbnb, Double")
    console.press("Replace the link")
    new_link = console.copyable("Link for Airbnb")
    browser.middle(".site")
    assert (status_of(inn, link), status_of(inn, new_link)) == (401, 200)
    browser.check_accessibility()
    console.press("Withdraw: Airbnb, Double")
    console.press("Withdraw")
    browser.sees(".site", "No link")
    assert status_of(inn, new_link) == 401


def test_a_calendar_is_edited_and_removed_with_its_blocks(console, browser, inn):
    connect(inn, name="airbnb", kind="ical", room="STE", every_seconds=600)
    feed = console.vacancy.file("listing.ics", feed_of("2027-03-01", "2027-03-03"))
    console.vacancy.run("import", feed, "--property", "inn", "--room", "STE", "--feed", "airbnb")
    console.sign_in("channels")
    console.press("Edit: Airbnb, Suite")
    console.fill("Ignore entries of more nights", "90", Keys.ENTER)
    console.dialogs_closed()
    [calendar] = listed(inn)
    assert (calendar["skip_longer_than"], calendar["room"], calendar["every_seconds"]) == (90, "STE", 600)

    assert inn.free("2027-03-01", "STE") == 0
    console.press("Remove: Airbnb, Suite")
    console.tick("Put the nights")
    console.press("Remove")
    console.dialogs_closed()
    assert inn.free("2027-03-01", "STE") == 1


def test_a_webhook_is_made_given_a_new_secret_and_removed(console, browser, inn):
    console.sign_in("channels")
    console.press("Add a webhook")
    console.fill("Name of the program", "Guest mailer")
    with FarEnd() as receiver:
        console.fill("Address", f"{receiver.url}/hook", Keys.ENTER)
        first = console.copyable("Signing secret")
    console.press("New secret: Guest mailer")
    console.press("Make a new secret")
    second = console.copyable("Signing secret")
    assert first.startswith("whsec_") and second.startswith("whsec_") and first != second
    console.press("Remove: Guest mailer")
    console.press("Remove")
    console.dialogs_closed()
    assert listed(inn) == []


def test_channex_is_matched_from_its_own_lists_and_matched_again_without_the_key(console, browser, linked):
    channex = linked.channex()
    channex.titles = {"DBL": "double", "DBL/FLEX": "Best rate", "STE": "Top floor"}
    channex.properties[new_id()] = {"title": "The Annex", "currency": "EUR"}
    console.sign_in("channels")
    console.press("Connect Channex")
    console.choose("Account", "?")
    console.fill("Address", f"{channex.server.url}/api/v1")
    console.fill("Key from Channex", "mistyped", Keys.ENTER)
    browser.sees("[role=alert]", "Channex does not accept this key")
    console.fill("Key from Channex", API_KEY, Keys.ENTER)
    console.choose("Your property at Channex", channex.property_id)
    offered = browser.one(console.find("label", "Flexible"), "[...node.options].map((option) => option.text)")
    assert offered == ["Not sold through Channex", "Best rate", "DBL/SAVER"]
    console.choose("Flexible", channex.products["DBL/FLEX"])
    browser.check_accessibility()
    console.press("Connect")
    console.dialogs_closed()
    [made] = linked.all()
    assert (made["rooms"], made["products"]) == (
        {"DBL": channex.rooms["DBL"]},
        {"DBL/FLEX": channex.products["DBL/FLEX"]},
    )

    console.press("Edit: Channex")
    console.choose("Suite", channex.rooms["STE"])
    console.choose("Flexible", channex.products["STE/FLEX"], index=1)
    console.press("Save")
    console.dialogs_closed()
    [changed] = linked.all()
    assert (changed["rooms"], list(changed["products"])) == (channex.rooms, ["DBL/FLEX", "STE/FLEX"])
    assert channex.objections == []


def test_channex_is_synced_lists_its_tasks_and_shows_as_closing_once_removed(console, browser, linked):
    channex = linked.channex()
    worker = console.vacancy.worker()
    linked.connect_channex(channex)
    console.sign_in("channels")
    console.press("Task IDs")
    browser.sees("tbody tr", f"Rooms free, in a full sync {channex.updates[0].task_id}")
    console.press("Sync now: Channex")
    wait_until(lambda: len(channex.updates) == 4, "the second full sync")
    worker.stop()

    console.press("Remove: Channex")
    console.press("Remove")
    browser.sees(".entries .badge", "Closing")
    console.press("Stop closing")
    console.press("Leave them open")
    wait_until(lambda: not browser.all(".entries .badge"), "the connection to go")


def test_failures_are_in_a_hotels_words_and_health_leads_to_them(console, browser, linked):
    channex = linked.channex()
    channex.rate_plans["DBL/SAVER"]["currency"] = "USD"
    linked.connect(channex.connection(channex.server.url))
    connect(console.inn, name="vrbo", kind="ical", room="STE", url=linked.far_end(lambda call: Reply(404)).url)
    console.vacancy.worker()
    for name in ("channels", "vrbo"):
        linked.wait_for(name, lambda it: it["state"] == "failing", skipping=2)
    console.sign_in("health")
    console.press("Open Channels")
    browser.sees(".notice", "Double · Saver is closed at Channex, since its rate plan there has another currency")
    browser.sees(".notice", "Vrbo has no calendar at this link any more")
    assert not re.search(r"404|DBL|\w_\w|/\w", browser.texts("main")[0])


def test_a_test_mail_that_is_refused_says_what_to_do_and_shows_no_code(console, browser):
    with Post(console.vacancy) as post:
        console.inn = post.start()
        post.server.refuse_recipient = lambda address: "550 5.1.1 No such user"
        console.sign_in("settings?section=selling")
        console.press("Send a test mail")
        console.fill("Send it to", "nobody@example.com", Keys.ENTER)
        browser.sees("[role=alert]", "does not accept that address")
        assert "550" not in browser.texts("dialog")[0]


def test_every_trouble_of_the_servers_has_words():
    source = (ROOT / "Sources/VacancyStore/Connections/Trouble.swift").read_text()
    codes = re.findall(r'^    case (?:\w+ = ")?(\w+)', source, re.M)
    words = (ROOT / "Web/admin/words/troubles.js").read_text()
    assert codes
    assert [code for code in codes if f"trouble_{code}:" not in words] == []
