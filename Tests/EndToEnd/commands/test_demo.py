import re
import tempfile
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

import pytest
from EndToEnd.inn import Desk, order, room
from harness import Installation, free_port, wait_until
from harness.client import Client
from harness.installation import ROOT, Server


@pytest.fixture(scope="module")
def demo():
    # For root the demo's server runs as `postgres`, which cannot enter pytest's own temporary folder.
    with tempfile.TemporaryDirectory(prefix="vacancy-demo-") as folder, Installation(None, folder, now=None) as vacancy:
        Path(folder).chmod(0o755)
        server = vacancy.serve(command="demo", env={"TMPDIR": folder})
        try:
            printed = wait_until(lambda: re.search(rf"{server.url}/book/([\w-]+)", server.process.log), "the address")
            yield Desk(server, code=printed[1])
        finally:
            status = server.process.stop()
        assert status == 0
        assert list(Path(folder).rglob("postmaster.pid")) == []


def coming_days(demo, **query):
    months = demo.calendar(None, months=13, **query)["months"]
    return [day for month in months for day in month["days"] if day["status"] != "past"]


def test_every_address_that_it_prints_opens(demo):
    for path in re.findall(rf"{demo.server.url}(/[^\s'\"]*)", demo.server.process.log):
        assert demo.server.request("GET", path).status == 200, path


def test_its_mail_can_be_read_in_a_browser(demo):
    log = demo.server.process.log
    desk = demo.using(re.search(r"Desk key +(\S+)", log)[1])
    day = next(day for day in coming_days(demo, nights=3)[20:] if day["from"])["date"]
    stay = (day, str(date.fromisoformat(day) + timedelta(3)))
    offer = demo.quote(*stay)["offers"][0]
    booking = desk.book(*stay, rooms=[room(offer["room"], offer["plan"])])
    mailbox = Client(int(re.search(r"Mail +http://127.0.0.1:(\d+)", log)[1]))
    listed = rf'href="(/\d+)">[^<]*{booking["reference"]}'
    path = wait_until(lambda: re.search(listed, mailbox.request("GET", "/").body.decode()), "the mail")[1]
    assert f"{demo.server.url}/book/{demo.code}#booking={booking['id']}" in mailbox.request("GET", path).body.decode()
    assert mailbox.request("GET", "/0").status == 404
    mailbox.close()


def test_the_sample_hotel_is_dated_from_today_with_seasons_minimum_stays_and_full_nights(demo):
    today = date.fromisoformat(demo.server.get(demo.path)["today"])
    assert abs(today - datetime.now(UTC).date()) <= timedelta(days=1)
    days = coming_days(demo)
    bookable = [day for day in days if day["from"]]
    assert len(bookable) > len(days) / 2
    assert len({day["from"]["nightly"] for day in bookable}) > 5
    assert any(day["nights"][0] > 1 for day in bookable)
    assert any(day["status"] == "sold_out" for day in days)
    assert any(day["label"] for day in days)


def test_it_prices_a_family_with_promotions_charges_and_cancellation_terms(demo):
    day = next(day for day in coming_days(demo, nights=7, child_ages=[8])[90:] if day["from"])
    check_out = date.fromisoformat(day["date"]) + timedelta(days=7)
    offers = demo.quote(day["date"], check_out, child_ages=[8])["offers"]
    assert len({offer["plan"] for offer in offers}) > 1
    assert all(any(offer[lines] for offer in offers) for lines in ("promotions", "charges", "cancellation"))


def test_anyone_can_hold_a_room_and_its_worker_updates_the_month(demo):
    day = next(day for day in coming_days(demo)[7:] if day["from"])
    stay = day["from"]
    check_out = date.fromisoformat(day["date"]) + timedelta(days=stay["nights"])
    body = order(day["date"], check_out, [room(stay["room"], stay["plan"])], hold=True, expected_total=stay["total"])
    demo.post(body).expect(201)
    wait_until(lambda: demo.day(day["date"])["rooms_left"] == day["rooms_left"] - 1, "the hold to show")


def test_its_keys_open_a_desk_with_guests_in_the_house_and_no_room_oversold(demo):
    keys = dict(re.findall(r"(Admin|Desk) key +(vk_\w+)", demo.server.process.log))
    assert f"{demo.server.url}/admin" in demo.server.process.log
    today = demo.server.get(demo.path)["today"]
    assert "checked_in" in {booking["status"] for booking in demo.using(keys["Desk"]).bookings(staying=today)}
    findings = demo.server.get(f"{demo.path}/check", key=keys["Admin"])["findings"]
    assert not {"oversold", "drift"} & {finding["kind"] for finding in findings}


@pytest.mark.slow
def test_it_serves_the_example_folders_with_bookings():
    folders = sorted(path for path in (ROOT / "examples").iterdir() if path.is_dir())
    port = free_port()
    with tempfile.TemporaryDirectory(prefix="vacancy-demo-") as folder, Installation(None, folder) as vacancy:
        Path(folder).chmod(0o755)
        server = Server(port, vacancy.start("demo", *folders, "--listen", f"127.0.0.1:{port}", env={"TMPDIR": folder}))
        try:
            wait_until(server.answers, "the demo to answer", timeout=120)
            key = wait_until(lambda: re.search(r"vk_\w+", server.process.log), "a key")[0]
            for example in folders:
                desk = Desk(server, key, example.name)
                assert desk.page(limit=1)["bookings"]
                findings = server.get(f"{desk.path}/check", key=key)["findings"]
                assert "oversold" not in {finding["kind"] for finding in findings}
        finally:
            server.close()
            server.process.stop()


def test_a_folder_that_is_not_there_is_named(tmp_path):
    assert "'nowhere' is not a folder" in Installation(None, tmp_path).run("demo", "nowhere", status=2).stderr
