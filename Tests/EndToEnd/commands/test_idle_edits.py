"""An edit that changes nothing leaves no import behind."""

from EndToEnd.inn import PATH, SETTINGS, open_inn

EDIT = {"room": "DBL", "plan": "FLEX", "field": "price", "from": "2027-03-01"}


def test_it_adds_no_import_and_no_revision_from_the_terminal_or_the_api(vacancy):
    desk = open_inn(vacancy)
    before = (vacancy.json("imports"), desk.quote())

    def send(method, path, body):
        return desk.server.request(method, f"{PATH}/{path}", body, key=desk.key).expect(200)

    command = "set inn price=100 --room DBL --from 2027-03-01".split()
    said = vacancy.run(*command).stdout
    assert "Nothing changes" in said and "Dry run" not in said and "undo" not in said
    reports = [
        vacancy.json(*command),
        send("POST", "edits", {"edits": [EDIT | {"value": "100.00"}]}),
        send("POST", "edits", {"edits": [EDIT | {"value": "120"}, EDIT | {"value": "100"}]}),
        send("PUT", "settings", SETTINGS),
    ]
    assert [(report["id"], report["dry_run"]) for report in reports] == [(None, False)] * 4
    assert (vacancy.json("imports"), desk.quote()) == before

    changed = send("POST", "edits", {"edits": [EDIT | {"value": "101"}]})
    assert changed["id"] == vacancy.json("imports")[0]["id"]
