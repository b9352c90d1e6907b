"""Settings, the history of imports, and which keys may do what."""

import pytest
from EndToEnd import schema
from EndToEnd.inn import PATH, SETTINGS, Desk, load_inn, open_inn, together
from harness import wait_until

STAY = {"check_in": "2027-03-01", "check_out": "2027-03-03"}
SHEET = b"room,plan,date,price\nDBL,FLEX,2027-03-01,150\n"


def call(inn, method, route, body=None, **query):
    return inn.server.request(method, f"{inn.path}/{route}", body, key=inn.key, **query)


def test_putting_settings_makes_a_property_and_what_is_read_can_be_put_back_unchanged(vacancy):
    inn = Desk(vacancy.serve(), vacancy.key())
    assert call(inn, "PUT", "settings", SETTINGS, seen_revision=0).expect(200)["counts"]["properties_created"] == 1
    call(inn, "PUT", "settings", SETTINGS, seen_revision=0).expect(409, "edit_conflict")
    read = call(inn, "GET", "settings").expect(200)
    assert (read["today"], read["decimals"], len(read["products"])) == ("2027-01-04", 2, 4)
    assert call(inn, "PUT", "settings", read["settings"], dry_run="true").expect(200)["settings"] == []
    call(inn, "PUT", "settings", SETTINGS | {"code": "other"}).expect(422, "import_refused")


def test_settings_are_not_saved_over_someone_elses_change_but_a_booking_is_no_conflict(vacancy):
    inn = open_inn(vacancy)
    revision = call(inn, "GET", "settings").expect(200)["revision"]
    inn.book()
    call(inn, "PUT", "settings", SETTINGS | {"min_nights": 2}, seen_revision=revision).expect(200)
    late = call(inn, "PUT", "settings", SETTINGS | {"name": "Late"}, seen_revision=revision)
    assert late.expect(409, "edit_conflict")["settings"] == ["min_nights"]


def test_a_trial_quote_is_the_quote_that_saving_gives_and_writes_nothing(vacancy):
    inn = open_inn(vacancy)
    trial = SETTINGS | {"promotions": [{"code": "TEN", "percent": 10}]}
    tried = call(inn, "POST", "settings/quote", trial, **STAY).expect(200)
    assert (tried["offers"][0]["total"], inn.quote()["offers"][0]["total"]) == ("162.00", "180.00")
    call(inn, "PUT", "settings", trial).expect(200)
    assert tried["offers"] == inn.quote()["offers"]

    broken = SETTINGS | {"rooms": [{"code": "DBL", "count": "many"}]}
    faults = call(inn, "POST", "settings/quote", broken, **STAY).expect(422, "invalid_settings")["faults"]
    assert faults[0]["column"] == "rooms[0].count"


def test_imports_are_listed_by_page_under_their_names_and_undone(vacancy):
    inn = open_inn(vacancy).using(vacancy.key("admin", "--name", "Manager"))
    load_inn(vacancy, code="other")
    made = call(inn, "POST", "imports", SHEET, name="März.csv").expect(200)["id"]
    first = call(inn, "GET", "imports", limit=2).expect(200)
    rest = call(inn, "GET", "imports", limit=2, before=first["next"]).expect(200)
    assert [past["id"] for past in first["imports"] + rest["imports"]] == [made, 2, 1]
    assert rest["next"] is None
    assert (first["imports"][0]["who"], first["imports"][0]["files"][0]["name"]) == ("Manager", "März.csv")

    call(inn, "POST", f"imports/{made}/undo", dry_run="true").expect(200)
    assert inn.quote(room="DBL", plan="FLEX")["offers"][0]["total"] == "250.00"
    undo = call(inn, "POST", f"imports/{made}/undo").expect(200)
    assert inn.quote(room="DBL", plan="FLEX")["offers"][0]["total"] == "200.00"
    assert call(inn, "GET", "imports").expect(200)["imports"][1]["undone_by"] == undo["id"]
    for foreign in (4, 999, "x", 2**64):
        call(inn, "POST", f"imports/{foreign}/undo").expect(404, "not_found")


def test_a_key_for_one_property_cannot_undo_an_import_that_wrote_to_another(vacancy):
    inn = open_inn(vacancy)
    load_inn(vacancy, code="other")
    vacancy.load("property,room,plan,date,price\ninn,DBL,FLEX,2027-03-01,150\nother,DBL,FLEX,2027-03-01,150\n")
    call(inn.using(vacancy.key("admin", "--property", "inn")), "POST", "imports/5/undo").expect(422, "import_refused")
    call(inn, "POST", "imports/5/undo").expect(200)


def test_an_import_is_listed_as_running_until_it_ends(vacancy):
    inn = open_inn(vacancy)

    def running():
        return [each["name"] for each in call(inn, "GET", "imports/running").expect(200)["imports"]]

    with schema.property_locked(vacancy.database, "inn") as unlock:
        jobs = [
            lambda: call(inn, "POST", "imports", SHEET, name="slow.csv").expect(200),
            lambda: (wait_until(lambda: running() == ["slow.csv"], "the import to be listed"), unlock()),
        ]
        together(lambda job: job(), jobs)
    assert running() == []


def test_a_key_lists_itself_and_only_its_properties(vacancy):
    inn = open_inn(vacancy)
    load_inn(vacancy, code="other", name="The Other")
    first = inn.server.get("/v1/properties", key=inn.key, limit=1)
    rest = inn.server.get("/v1/properties", key=inn.key, limit=1, cursor=first["next"])
    assert [each["code"] for each in first["properties"] + rest["properties"]] == ["inn", "other"]
    assert rest["next"] is None
    assert inn.server.get("/v1/properties", key=vacancy.key("desk", "--property", "other", "--name", "Night")) == {
        "key": {"id": 2, "name": "Night", "scope": "desk", "property": "other"},
        "properties": [{"code": "other", "name": "The Other"}],
        "next": None,
    }
    inn.server.request("GET", "/v1/properties", key=vacancy.key("book")).expect(403, "forbidden")


def test_a_desk_key_reads_rates_and_changes_nothing_but_bookings(vacancy):
    inn = open_inn(vacancy)
    load_inn(vacancy, code="other")
    desk = inn.using(vacancy.key("desk", "--property", "inn"))
    outsiders = {None: 401, vacancy.key("book"): 403, vacancy.key("admin", "--property", "other"): 403}
    reads = ["rates?from=2027-03-01&to=2027-03-01", "stays?check_in=2027-03-01", "settings"]
    for_admins = [
        ("POST", "edits"),
        ("PUT", "settings"),
        ("POST", "settings/quote"),
        ("GET", "imports"),
        ("POST", "imports"),
        ("GET", "imports/running"),
        ("POST", "imports/2/undo"),
        ("GET", "check"),
    ]
    for route in reads:
        call(desk, "GET", route).expect(200)
    for method, route in for_admins:
        call(desk, method, route).expect(403, "forbidden")
    for method, route in [("GET", route) for route in reads] + for_admins:
        for key, status in outsiders.items():
            call(inn.using(key), method, route).expect(status)
    booking = desk.book("2027-01-04", "2027-01-05")
    assert desk.act(booking, "check-in").expect(200)["status"] == "checked_in"
    assert desk.server.request("GET", f"{PATH}/bookings", key=desk.key).status == 200


@pytest.mark.parametrize("name", ["", "  ", "x" * 65, "two\nlines", "\x1b[31mred"])
def test_a_keys_name_is_one_short_line(module_vacancy, name):
    assert "--name" in module_vacancy.run("keys", "create", "--scope", "desk", "--name", name, status=2).stderr


def test_keys_are_listed_with_their_names(vacancy):
    vacancy.key("desk", "--name", "Réception")
    assert [(key["scope"], key["name"]) for key in vacancy.json("keys", "list")] == [("desk", "Réception")]
    assert "Réception" in vacancy.run("keys", "list").stdout
