"""The lists that an admin chooses Channex's ids from."""

from EndToEnd.channels.far_end import Reply
from EndToEnd.channels.linked import webhook
from EndToEnd.channels.stand_in import API_KEY, new_id


def choices(linked, **body):
    desk = linked.desk
    return desk.server.request("POST", f"{desk.path}/channex/choices", body, key=desk.key)


def account(channex):
    return {"url": f"{channex.server.url}/api/v1", "api_key": API_KEY}


def test_a_key_lists_its_properties_and_then_one_propertys_rooms_and_plans(linked):
    linked.open()
    channex = linked.channex(rooms=["DBL"], products=["DBL/FLEX"])
    channex.titles = {"DBL": "Double Room", "DBL/FLEX": "Best rate"}
    properties = [{"id": channex.property_id, "title": "The Inn", "currency": "EUR"}]
    assert choices(linked, **account(channex)).expect(200) == {
        "properties": properties,
        "room_types": [],
        "rate_plans": [],
    }
    assert choices(linked, **account(channex), property_id=channex.property_id).expect(200) == {
        "properties": properties,
        "room_types": [{"id": channex.rooms["DBL"], "title": "Double Room"}],
        "rate_plans": [
            {"id": channex.products["DBL/FLEX"], "title": "Best rate", "room_type_id": channex.rooms["DBL"]}
        ],
    }
    assert linked.all() == []


def test_a_stored_key_serves_only_its_own_host(linked):
    linked.open()
    channex, other = linked.channex(), linked.far_end()
    linked.connect(channex.connection(channex.server.url))
    linked.connect(webhook(other.url))
    assert choices(linked, connection="channels").expect(200)["properties"]
    choices(linked, connection="crm").expect(404)
    # The address rule cannot be what refuses it, since the name stands for the allowed address.
    moved = choices(linked, connection="channels", url=other.url.replace("http://127.0.0.1", "https://localhost"))
    assert moved.status == 400 and "api_key" in moved.json["detail"]
    assert other.calls == []


def test_a_failure_says_which_trouble_it_is(linked):
    linked.open()
    channex = linked.channex()

    def trouble(**keys):
        return choices(linked, **account(channex) | keys).expect(409, "channex_failed")["trouble"]

    assert trouble(api_key="another") == {"code": "key_refused"}
    assert trouble(url=linked.far_end(lambda call: Reply(200, {"hello": 1})).url) == {"code": "wrong_address"}
    assert trouble(url=linked.far_end(lambda call: Reply(503)).url) == {"code": "busy"}
    assert choices(linked, **account(channex), property_id="1&more=2").status == 400


def test_an_address_that_is_not_allowed_is_not_called(linked):
    del linked.vacancy.env["VACANCY_OUTBOUND_ALLOW"]
    linked.open()
    channex = linked.channex()
    choices(linked, **account(channex)).expect(422, "url_refused")
    assert channex.server.calls == []


def test_a_connections_troubles_name_what_they_concern(linked):
    linked.open()
    channex = linked.channex()
    channex.rate_plans["DBL/SAVER"]["currency"] = "USD"
    stray = channex.room("DBL/FLEX", "2027-03-01", "2027-03-03", room_type_id=new_id(), rate_plan_id=new_id())
    channex.revise("first", "new", stray)
    linked.vacancy.worker()
    linked.connect(channex.connection(channex.server.url, every_seconds=1))
    wanted = [
        {"code": "plan_in_other_currency", "room": "DBL", "plan": "SAVER"},
        {"code": "booking_unplaced", "day": "2027-03-01", "reservation": "4000123"},
    ]
    linked.wait_for("channels", lambda it: all(each in it["troubles"] for each in wanted), skipping=2)
