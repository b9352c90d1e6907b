"""Connections in the console. A worker runs only where the test serves the far end."""

import pytest
from EndToEnd.channels.linked import Linked
from EndToEnd.inn import feed_of
from harness import free_port, wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow


@pytest.fixture
def inn(console):
    console.vacancy.env |= {"VACANCY_SECRET_KEY": "k" * 32, "VACANCY_OUTBOUND_ALLOW": "127.0.0.1"}
    return console.open_inn()


def connect(inn, **keys):
    body = {"url": f"http://127.0.0.1:{free_port()}/", **keys}
    inn.server.request("POST", f"{inn.path}/connections", body, key=inn.key).expect(201)


def listed(inn):
    return inn.server.get(f"{inn.path}/connections", key=inn.key)


def test_a_webhook_is_made_given_a_new_secret_and_removed(console, browser, inn):
    def secret():
        shown = browser.one(console.find("label", "Signing secret"), "node.value")
        console.press("Done")
        return shown

    console.sign_in("health")
    console.press("Connect")
    console.choose("Kind", "webhook")
    console.fill("Name", "crm")
    console.fill("Address", f"http://127.0.0.1:{free_port()}/hook", Keys.ENTER)
    first = secret()
    browser.sees(".entries li", "Webhook · 127.0.0.1")
    console.press("New secret: crm")
    console.press("Make a new secret")
    second = secret()
    assert first.startswith("whsec_") and second.startswith("whsec_") and first != second
    console.press("Remove: crm")
    console.press("Remove")
    browser.sees(".empty", "no connections")


def test_a_calendar_is_edited_and_removed_with_its_blocks(console, browser, inn):
    connect(inn, name="airbnb", kind="ical", room="STE", every_seconds=600)
    feed = console.vacancy.file("listing.ics", feed_of("2027-03-01", "2027-03-03"))
    console.vacancy.run("import", feed, "--property", "inn", "--room", "STE", "--feed", "airbnb")
    console.sign_in("health")
    console.press("Edit: airbnb")
    console.fill("Skip events of more nights", "90", Keys.ENTER)
    console.dialogs_closed()
    [calendar] = listed(inn)["connections"]
    assert (calendar["skip_longer_than"], calendar["room"], calendar["every_seconds"]) == (90, "STE", 600)

    assert inn.free("2027-03-01", "STE") == 0
    console.press("Remove: airbnb")
    console.tick("Put the nights")
    console.press("Remove")
    browser.sees(".empty", "no connections")
    assert inn.free("2027-03-01", "STE") == 1


def test_channex_is_synced_lists_its_tasks_and_shows_as_closing_once_removed(console, browser):
    with Linked(console.vacancy) as linked:
        console.inn = linked.open()
        channex = linked.channex()
        worker = console.vacancy.worker()
        linked.connect_channex(channex, name="cm")
        console.sign_in("health")
        console.press("Task IDs")
        browser.sees("tbody tr", f"Rooms free, in a full sync {channex.updates[0].task_id}")
        console.press("Sync now: cm")
        browser.sees(".toast", "cm takes its turn now")
        wait_until(lambda: len(channex.updates) == 4, "the second full sync")
        worker.stop()

    console.press("Remove: cm")
    console.press("Remove")
    browser.sees(".entries .badge", "Closing")
    console.press("Stop closing")
    console.press("Leave them open")
    browser.sees(".empty", "no connections")
