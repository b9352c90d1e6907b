import re
import time
from datetime import datetime

import yaml
from EndToEnd.inn import GUEST, PATH, open_inn, order
from EndToEnd.operations.watching import events, metrics, output_of, set_price, wait_until_built
from harness import ROOT, Client, free_port, wait_until

MANUAL = ROOT / "docs/monitoring.md"


def test_a_request_is_logged_under_the_id_that_its_answer_carries(vacancy):
    desk = open_inn(vacancy)
    desk.quote()
    own = desk.post(order()).headers["X-Request-Id"]
    desk.post(order(), headers={"X-Request-Id": "from-the-proxy"})
    forged = desk.post(order(), headers={"X-Request-Id": '","level":"error'}).headers["X-Request-Id"]
    lines = events(desk.server.process, "request")
    assert [(line["request_id"], line["status"], line.get("code")) for line in lines] == [
        (own, 201, None),
        ("from-the-proxy", 201, None),
        (forged, 409, "unavailable"),
    ]
    assert own != forged and '"' not in forged
    for line in lines:
        assert (line["level"], line["route"], line["property"]) == ("info", "booking_create", "inn")
        assert datetime.fromisoformat(line["time"]).tzinfo and line["ms"] > 0
        assert all(f"`{field}`" in MANUAL.read_text() for field in line)


def test_logs_and_metrics_hold_no_secret_and_no_guest(isolated):
    isolated.env = {"DATABASE_URL": isolated.database.url + "&password=open-sesame", "VACANCY_LOG": "all"}
    desk = open_inn(isolated, promotions=[{"code": "P", "promo_code": "WHISPER", "percent": 5}])
    server, worker = desk.server, isolated.worker()
    feed_key = isolated.key("feed", "--property", "inn", "--room", "DBL", "--feed", "site")
    guest = GUEST | {"phone": "+351 555 0100", "note": "Needs a cot"}

    booking = desk.post(order(guest=guest, promo_code="WHISPER"), "idempotent-words").expect(201)
    desk.using(booking["token"]).read(booking).expect(200)
    desk.quote(promo_code="WHISPER")
    assert server.request("GET", f"{PATH}/rooms/DBL/calendar.ics?key={feed_key}").status == 200
    desk.post(order(guest=guest | {"Guest One": 1})).expect(400)
    server.request("GET", f"/v1/{desk.key}").expect(404)
    sheet = b"reference,room,check_in,nights,guest_name\nA,DBL,Guest One,2,Guest One\n"
    server.request("POST", f"{PATH}/imports", sheet, key=desk.key).expect(422)
    # PostgreSQL quotes the whole row when it refuses one.
    isolated.database.sql("ALTER TABLE bookings ADD CONSTRAINT refuse_all CHECK (false) NOT VALID")
    desk.post(order(guest=guest)).expect(500, "internal_error")
    page = server.request("GET", "/metrics", key=desk.key).body.decode()
    isolated.database.cluster.crash()
    desk.post(order(guest=guest)).expect(503)
    wait_until(lambda: events(worker, "database_failing"), "the worker to notice")

    seen = server.process.log + worker.log + page + isolated.run("check", status=3).stderr
    assert "refuse_all" in seen and '"route":"quote"' in seen
    secrets = [desk.key, feed_key, booking["token"], "open-sesame", "WHISPER", "idempotent-words", *guest.values()]
    assert [secret for secret in secrets if secret.lower() in seen.lower()] == []


def test_metrics_count_what_happened(vacancy):
    desk = open_inn(vacancy)
    vacancy.run("recompute")
    for _ in range(3):
        desk.calendar()
    statuses = [desk.post(order(expected_total="1.00")).status] + [desk.post(order(), key).status for key in "aabc"]
    assert statuses == [409, 201, 200, 201, 409]
    vacancy.database.sql("UPDATE dirty_marks SET made_at = now() - interval '1 hour'")

    seen = metrics(desk.server, desk.key)
    assert seen['vacancy_http_requests_total{route="calendar",status="200"}'] == 3
    assert seen['vacancy_http_request_duration_seconds_count{route="booking_create"}'] == 5
    assert (seen["vacancy_response_cache_hits_total"], seen["vacancy_response_cache_misses_total"]) == (2, 1)
    outcomes = {"created": 2, "repeated": 1, "unavailable": 1, "price_changed": 1, "failed": 0}
    assert {name: seen[f'vacancy_bookings_total{{outcome="{name}"}}'] for name in outcomes} == outcomes
    assert 3600 <= seen["vacancy_oldest_unbuilt_change_seconds"] < 4000
    assert abs(seen["vacancy_last_recompute_timestamp_seconds"] - time.time()) < 400

    vacancy.database.sql("UPDATE publications SET recomputed_at = '2020-01-01Z'")
    vacancy.worker()
    set_price(vacancy, 120)
    wait_until_built(vacancy.database)
    seen = metrics(desk.server, desk.key)
    assert seen["vacancy_oldest_unbuilt_change_seconds"] == 0
    assert seen["vacancy_last_recompute_timestamp_seconds"] == 1577836800, "a worker does not hide a missed batch"


def test_no_request_adds_a_label(vacancy):
    port = free_port()
    server, private = vacancy.serve(env={"VACANCY_METRICS_LISTEN": f"127.0.0.1:{port}"}), Client(port)

    def series_after(names):
        for name in names:
            server.request("GET", f"/v1/properties/{name}/calendar").expect(404)
            server.request(name.upper(), f"/{name}").expect(404)
        metrics(private)
        return set(metrics(private))

    assert series_after(["first"]) == series_after(["second", "third"])
    server.request("GET", "/metrics").expect(401)
    private.request("GET", "/readyz").expect(404)


def test_metrics_pass_promtool_and_match_the_alerts_and_each_explains_itself(vacancy):
    desk = open_inn(vacancy)
    page = desk.server.request("GET", "/metrics", key=desk.key).body.decode()
    output_of("promtool", "check", "metrics", input=page)
    rules = (ROOT / "deploy/prometheus/alerts.yml").read_text()
    assert set(re.findall(r"vacancy_\w+", rules)) <= set(re.findall(r"^vacancy_\w+", page, re.M))
    explained = re.findall(r"^# HELP (\w+) \w", page, re.M)
    assert explained == re.findall(r"^# TYPE (\w+)", page, re.M)
    [group] = yaml.safe_load(rules)["groups"]
    assert [rule["alert"] for rule in group["rules"] if not rule["annotations"].get("description")] == []


def test_the_manual_has_every_variable_and_every_event():
    source = "".join(path.read_text() for path in (ROOT / "Sources").rglob("*.swift"))
    names = re.findall(r'"((?:VACANCY|DATABASE)_[A-Z_]+)"', source) + re.findall(r'Log\.\w+\(\s*"(\w+)"', source)
    assert len(set(names)) > 15
    manual = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("installing", "monitoring", "scaling"))
    assert [name for name in set(names) if f"`{name}`" not in manual] == []
