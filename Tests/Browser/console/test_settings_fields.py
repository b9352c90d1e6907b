"""Every key of the property file has a field, and what is wrong in one is said there, in a hotel's words."""

import re

import pytest
from Browser.browser import PHONE, in_both_browsers
from Browser.console.test_settings_forms import save, saved
from EndToEnd.commands.test_property_schema import EVERY_KEY
from EndToEnd.inn import Desk

pytestmark = pytest.mark.slow

TABS = ["Property", "Rooms", "Seasons", "Plans", "Promotions", "Charges", "Price rules", "For guests"]
NOT_TYPED = {
    "$schema": "It is for editors.",
    "code": "The welcome form asks for it, and it cannot change.",
    **dict.fromkeys(["rooms.renamed_from", "plans.renamed_from", "charges.renamed_from"], "A new code sets it."),
}
OPEN_ALL = """return (async () => {
  for (let fold; fold = document.querySelector(".settings details:not([open])");) {
    fold.open = true;
    await new Promise((resolve) => fold.addEventListener("toggle", resolve, { once: true }));
  }
})()"""
FIELDS = ".settings :is(input, select, textarea, fieldset)[data-path]"
TYPE_EVERYWHERE = """
const fields = ".settings :is(input:not([type]), input[type=number], textarea)";
for (const field of document.querySelectorAll(fields)) {
  if (/code$/.test(field.dataset.path)) continue;
  field.value = arguments[0];
  field.dispatchEvent(new Event("input", { bubbles: true }));
}"""
PROGRAMMERS_WORDS = re.compile(r"\w_\w|[\[\]{}`]|quotes|\bkey\b|\bfalse\b|NUL|JSON|YYYY|This cannot be used")


def keys_in(schema, path=()):
    """The paths of the keys that hold values. * stands for a code, and a translated text also has its German."""
    if "properties" in schema and "latitude" not in schema["properties"]:
        for name, member in schema["properties"].items():
            yield from keys_in(member, (*path, name))
    elif "properties" in schema.get("items", {}):
        yield from keys_in(schema["items"], path)
    elif "maxProperties" in schema:
        yield from (".".join(path), ".".join((*path, "de")))
    elif "propertyNames" in schema:
        yield from keys_in(schema["additionalProperties"], (*path, "*"))
    else:
        yield ".".join(path)


def open_every_key(console):
    console.vacancy.load(EVERY_KEY)
    console.inn = Desk(console.vacancy.serve(), console.vacancy.key())
    console.sign_in("settings")


def open_tab(console, tab):
    console.press(tab)
    console.browser.when_idle(".settings", "return true")
    console.browser.run(OPEN_ALL)


def test_every_key_of_the_property_file_has_a_field(console, browser):
    open_every_key(console)
    paths = []
    for tab in TABS:
        open_tab(console, tab)
        paths += browser.all(FIELDS, "node.dataset.path")
    fields = {re.sub(r"(?<=\.)[A-Z]+\b", "*", re.sub(r"\[\d+\]", "", path)) for path in paths}
    keys = set(keys_in(console.inn.server.get("/property.schema.json")))
    assert {"plans.by_season.*.cancellation.nights", "rooms.name.de"} <= keys
    assert sorted(keys - fields - NOT_TYPED.keys()) == []
    assert browser.texts(".unsaved") == []


@pytest.mark.parametrize("typed", ["-99999", "9" * 300, ""], ids=["low", "long", "empty"])
def test_no_fault_has_a_programmers_words(console, browser, typed):
    open_every_key(console)
    faults = []
    for tab in TABS:
        open_tab(console, tab)
        browser.run(TYPE_EVERYWHERE, typed)
        browser.when_idle(".settings", "return true")
        faults += browser.texts(".faults li")
        if browser.texts(".unsaved"):
            console.press("Discard")
    assert len(faults) > 20
    assert [fault for fault in faults if PROGRAMMERS_WORDS.search(fault)] == []


@in_both_browsers
def test_a_fault_is_written_at_its_field_and_saving_leads_there(console, browser):
    inn = console.open_inn()
    console.sign_in("settings?section=rooms")
    console.press("DBL")
    console.fill("Most adults", "7")
    browser.sees(".field:has([aria-invalid=true])", "Enter a whole number from 1 to 3.")
    browser.check_accessibility()
    console.press("Property")
    console.choose("A room is held for", "7200")
    assert browser.one(console.find("label", "A room is held for"), "node.selectedOptions[0].text") == "2 hours"
    console.press("Save…")
    browser.sees(".field .fault", "from 1 to 3")
    assert browser.focused("node.labels[0].textContent") == "Most adults"
    console.fill("Most adults", "2")
    console.press("Plans")
    console.press("FLEX")
    console.press("Extra guests")
    console.fill("Each extra adult", "1.200")
    browser.sees(".field .fault", "could mean thousands or decimals")
    console.fill("Each extra adult", "€ 12,5")
    save(console)
    assert (saved(inn)["hold_seconds"], saved(inn)["plans"][0]["extra_adult"]) == (7200, "12.50")


def test_a_plan_that_follows_another_starts_with_its_terms(console, browser):
    seasons = [{"code": "XMAS", "dates": [{"from": "12-20", "to": "01-06"}]}]
    strict = {"cancellation": [{"percent": 100}], "payments": [{"percent": 30}], "no_show": {"nights": 1}}
    plans = [
        {"code": "FLEX", "cancellation": [{"days_before": 2, "nights": 1}], "payments": []},
        {"code": "STRICT", **strict, "by_season": {"XMAS": {"payments": []}}},
    ]
    inn = console.open_inn(seasons=seasons, plans=plans)
    console.sign_in("settings?section=plans")
    console.press("Add a plan")
    console.fill("Name", "Half board")
    console.choose("Prices", "1")
    browser.sees(".item[open] > summary", "Follows FLEX · cancellation fee · paid at the property")
    console.choose("Follows", "STRICT")
    save(console)
    _, parent, plan = saved(inn)["plans"]
    assert plan["code"] == "HALF-BOARD"
    for key in [*strict, "by_season"]:
        assert plan[key] == parent[key]

    # Terms that have been edited are the plan's own.
    console.press("Half board")
    console.press("Cancellation, payment")
    console.press("Remove payment step 1")
    console.choose("Follows", "FLEX")
    save(console)
    assert saved(inn)["plans"][2]["cancellation"] == parent["cancellation"]


def test_a_new_room_type_does_not_take_over_from_a_removed_one_of_its_name(console, browser):
    inn = console.open_inn()
    console.sign_in("settings?section=rooms")
    console.press("STE")
    console.press("Remove this room type")
    console.press("Add a room type")
    console.fill("Name", "Ste")
    console.press("Save…")
    console.press("Go ahead")
    console.press("Save the settings")
    console.dialogs_closed()
    assert [room["code"] for room in saved(inn)["rooms"]] == ["DBL", "STE-2"]


def test_a_seasons_dates_are_picked_for_every_year_or_for_one(console, browser):
    inn = console.open_inn(seasons=[{"code": "XMAS", "dates": [{"from": "12-31", "to": "01-06"}]}])
    browser.emulate(PHONE)
    console.sign_in("settings?section=seasons")
    console.press("XMAS")
    browser.sees("summary", "31 Dec to 6 Jan")
    browser.type('[aria-label="First night: month"]', "Nov")
    browser.sees("summary", "30 Nov to 6 Jan")
    console.press("Add more dates")
    console.choose("Comes", "once")
    browser.check_accessibility()
    save(console)
    once, yearly = {"from": "2026-11-30", "to": "2027-01-06"}, {"from": "07-01", "to": "08-31"}
    assert saved(inn)["seasons"][0]["dates"] == [once, yearly]


def test_a_language_is_added_and_another_is_dropped_with_its_texts(console, browser):
    inn = console.open_inn(name={"en": "The Inn", "de": "Der Gasthof"}, imprint={"en": "Inn Ltd", "de": "Inn GmbH"})
    console.sign_in("settings")
    console.tick("German")
    console.choose("Another language", "pl")
    console.press("Add it")
    for language in ("fi", "fr", "en"):
        console.choose("Your texts are in", language)
    console.fill("Name in Polish", "Gospoda")
    browser.check_accessibility()
    save(console)
    assert (saved(inn)["name"], saved(inn)["imprint"]) == ({"en": "The Inn", "pl": "Gospoda"}, "Inn Ltd")
