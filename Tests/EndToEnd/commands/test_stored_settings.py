"""Settings that another release has stored, as happens during a rolling upgrade."""

import json

from EndToEnd.inn import PATH, SETTINGS, load_inn

QUOTE = f"{PATH}/quote?check_in=2027-03-01&check_out=2027-03-03"


def stored_version(vacancy):
    return vacancy.database.value("SELECT settings -> 'version' FROM properties")


def store(vacancy, path, value):
    vacancy.database.sql(f"UPDATE properties SET settings = jsonb_set(settings, '{{{path}}}', '{json.dumps(value)}')")


def test_settings_without_a_version_are_read_and_loading_them_again_changes_nothing(vacancy):
    load_inn(vacancy)
    vacancy.database.sql("UPDATE properties SET settings = settings - 'version'")
    before = vacancy.json("quote", "inn", "2027-03-01", "2027-03-03")
    vacancy.load(SETTINGS)
    assert before["offers"] and vacancy.json("quote", "inn", "2027-03-01", "2027-03-03") == before


def test_keys_that_this_release_does_not_know_are_passed_over(vacancy):
    load_inn(vacancy)
    before = vacancy.json("quote", "inn", "2027-03-01", "2027-03-03")
    for path in ("stars", "rooms,0,view", "plans,0,cancellation,0,note"):
        store(vacancy, path, 1)
    vacancy.run("recompute")
    assert vacancy.serve().get(QUOTE) == before


def test_nothing_is_sold_from_settings_of_a_later_version(vacancy):
    load_inn(vacancy)
    store(vacancy, "version", stored_version(vacancy) + 100)
    assert "later release" in vacancy.run("quote", "inn", "2027-03-01", "2027-03-03", status=1).stderr
    assert vacancy.serve().request("GET", QUOTE).status == 503
