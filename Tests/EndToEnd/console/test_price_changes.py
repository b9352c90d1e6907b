"""The server works out the rate grid's rises and falls."""

from EndToEnd.inn import open_inn

# What each makes of 100.05.
RESULTS = {"+10%": "110.06", "-50%": "50.03", "2.5%": "102.55", "-0.05": "100.00", "+1000%": "1100.55"}
REFUSED = ["-100.05", "-100%", "-101%", "+1001%", "+0.00001%", "+10000000000"]


def test_a_change_comes_to_what_an_edit_makes_of_it_or_is_refused(vacancy):
    inn = open_inn(vacancy)

    def post(route, **body):
        return inn.server.request("POST", f"{inn.path}/{route}", body, key=inn.key)

    changes = [{"price": "100.05", "change": change} for change in RESULTS]
    assert post("price-changes", changes=changes).expect(200)["prices"] == list(RESULTS.values())

    cell = {"room": "DBL", "plan": "FLEX", "field": "price", "from": "2027-03-01"}
    for change, result in RESULTS.items():
        edits = [{**cell, "value": "100.05"}, {**cell, "change": change}]
        post("edits?force=true", edits=edits).expect(200)
        rates = inn.server.get(f"{inn.path}/rates", key=inn.key, **{"from": "2027-03-01", "to": "2027-03-01"})
        assert rates["rooms"][0]["plans"][0]["prices"] == [result]

    for change in REFUSED:
        post("price-changes", changes=[{"price": "100.05", "change": change}]).expect(422, "invalid_price_change")


def test_a_change_is_rounded_once_to_a_multiple(vacancy):
    inn = open_inn(vacancy)

    def post(round_to, *changes):
        body = {"round_to": round_to, "changes": [{"price": price, "change": change} for price, change in changes]}
        return inn.server.request("POST", f"{inn.path}/price-changes", body, key=inn.key)

    # The first is 102.498, which rounding twice would take to 105.
    changes = [("93.18", "+10%"), ("102.50", "+0%"), ("100", "-12.51")]
    assert post("5", *changes).expect(200)["prices"] == ["100.00", "105.00", "85.00"]
    for round_to in ("0", "-5", "0.005", "1000"):
        post(round_to, ("100", "+1%")).expect(422, "invalid_price_change")
