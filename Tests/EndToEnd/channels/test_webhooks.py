import time
from email.utils import formatdate

import pytest
import standardwebhooks
from EndToEnd.channels.far_end import DROP, Reply, in_turn
from EndToEnd.channels.linked import webhook
from EndToEnd.inn import amend
from harness import wait_until


def types_of(receiver):
    return [call.json["type"] for call in receiver.calls]


def is_failing(status):
    return status["state"] == "failing"


def test_each_event_since_it_was_made_is_posted_and_passes_the_reference_verifier(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end()
    secret = linked.connect(webhook(f"{receiver.url}/hook?token=hidden"))["secret"]
    earlier = len(linked.events())
    desk.act(desk.book(), "cancel").expect(200)
    amend(vacancy, "room,plan,date,price\nDBL,FLEX,2027-05-01,120\n")
    assert linked.status("crm")["pending"] == 3

    worker = vacancy.worker()
    assert linked.settled("crm")["last_success"]
    verified = [standardwebhooks.Webhook(secret).verify(call.body, call.headers) for call in receiver.calls]
    assert verified == linked.events()[earlier:]
    for call in receiver.calls:
        assert (call.path, call.headers["content-type"]) == ("/hook?token=hidden", "application/json")
        assert call.headers["webhook-id"] == call.json["id"]
    other = linked.connect(webhook(receiver.url, name="other"))["secret"]
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        standardwebhooks.Webhook(other).verify(receiver.calls[0].body, receiver.calls[0].headers)
    assert "hidden" not in worker.log


def test_types_choose_the_events(linked, vacancy):
    desk = linked.open()
    family, single = linked.far_end(), linked.far_end()
    linked.connect(webhook(family.url, name="family", types=["booking.*"]))
    linked.connect(webhook(single.url, name="single", types=["booking.cancelled", "values.changed"]))
    desk.act(desk.book(), "cancel").expect(200)
    amend(vacancy, "room,plan,date,price\nDBL,FLEX,2027-05-01,120\n")
    assert [each["pending"] for each in linked.all()] == [2, 2]
    vacancy.worker()
    linked.settled("family"), linked.settled("single")
    assert types_of(family) == ["booking.confirmed", "booking.cancelled"]
    assert types_of(single) == ["booking.cancelled", "values.changed"]


def test_the_next_event_waits_for_a_2xx_and_a_redirect_is_a_failure(linked, vacancy):
    desk = linked.open()
    elsewhere = linked.far_end()
    moved = Reply(307, headers={"Location": elsewhere.url})
    receiver = linked.far_end(in_turn(Reply(500), DROP, moved, Reply(202, "x" * 100_000), Reply(204)))
    linked.connect(webhook(receiver.url))
    desk.act(desk.book(), "cancel").expect(200)
    vacancy.worker()
    assert linked.settled("crm")["last_error"] is None
    assert types_of(receiver) == ["booking.confirmed"] * 4 + ["booking.cancelled"]
    assert len({call.headers["webhook-id"] for call in receiver.calls}) == 2
    assert elsewhere.calls == []


def test_retries_back_off_from_a_second_to_an_hour_and_end_after_three_days(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end(lambda call: Reply(503))
    linked.connect(webhook(receiver.url))
    desk.book()
    worker = vacancy.worker()
    assert linked.wait_for("crm", is_failing)["last_error"] == "The receiver answered 503."

    def pause_after(failures):
        """Seconds from the first failure, or from the latest skip, to the next try."""
        query = "SELECT due_at, now() FROM connections WHERE failures >= %s AND lease IS NULL"
        due_at, now = wait_until(lambda: linked.sql(query, failures), f"failure {failures}")[0]
        return (due_at - now).total_seconds()

    assert pause_after(1) <= 2 ** (len(receiver.calls) - 1)
    worker.stop()
    linked.sql("UPDATE connections SET failures = 8, due_at = now()")
    vacancy.worker()
    assert 170 < pause_after(9) <= 256
    desk.book()
    linked.sql("UPDATE connections SET failures = 40, due_at = now()")
    assert 3100 < pause_after(41) <= 3600

    linked.skip(3 * 86400 - 600)
    pause_after(42)
    assert is_failing(linked.status("crm"))
    linked.skip(3600)
    assert linked.wait_for("crm", lambda it: it["state"] == "disabled")["pending"] == 2
    assert len({call.json["sequence"] for call in receiver.calls}) == 1


@pytest.mark.parametrize("is_date", [False, True])
def test_retry_after_is_obeyed(linked, vacancy, is_date):
    desk = linked.open()
    wait = formatdate(time.time() + 7200, usegmt=True) if is_date else 7200
    receiver = linked.far_end(in_turn(Reply(429, headers={"Retry-After": wait}), Reply()))
    linked.connect(webhook(receiver.url))
    desk.book()
    vacancy.worker()
    linked.wait_for("crm", is_failing)
    assert 7000 < vacancy.database.value("SELECT extract(epoch FROM due_at - now()) FROM connections") <= 7201
    linked.skip(7200)
    linked.settled("crm")


def test_a_replaced_secret_signs_beside_the_new_one_for_a_day(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end()
    old = standardwebhooks.Webhook(linked.connect(webhook(receiver.url))["secret"])
    new = standardwebhooks.Webhook(linked.change("crm", rotate_secret=True)["secret"])
    assert "secret" not in linked.change("crm", name="mailer", rotate_secret=False)
    vacancy.worker()
    for _ in range(2):
        desk.book()
        linked.settled("mailer")
        linked.skip(86400)
    within, after = receiver.calls
    for verifier, call in [(old, within), (new, within), (new, after)]:
        assert verifier.verify(call.body, call.headers) == call.json
    with pytest.raises(standardwebhooks.WebhookVerificationError):
        old.verify(after.body, after.headers)


def test_410_disables_it_and_resuming_carries_on_from_its_place(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end(in_turn(Reply(410), Reply(200)))
    witness = linked.far_end()
    linked.connect(webhook(receiver.url))
    linked.connect(webhook(witness.url, name="witness"))
    worker = vacancy.worker()
    booking = desk.book()
    linked.wait_for("crm", lambda it: it["state"] == "disabled")
    desk.act(booking, "cancel").expect(200)
    linked.skip(86400)
    linked.settled("witness")
    assert types_of(receiver) == ["booking.confirmed"]

    assert linked.resume("crm")["state"] == "ok"
    linked.settled("crm")
    assert types_of(receiver) == ["booking.confirmed", "booking.confirmed", "booking.cancelled"]
    assert "connection_disabled" in worker.log


def test_events_that_are_no_longer_kept_are_named_and_the_rest_are_sent(linked, vacancy):
    desk = linked.open()
    receiver = linked.far_end()
    linked.connect(webhook(receiver.url))
    booking = desk.book()
    lost = linked.events()[-1]["sequence"]
    linked.sql("UPDATE events SET made_at = now() - interval '31 days'")
    vacancy.run("recompute")
    desk.act(booking, "cancel").expect(200)
    vacancy.worker()
    assert f"Events {lost} to {lost} were never sent" in linked.settled("crm")["warnings"][0]
    assert linked.status("crm")["troubles"] == [{"code": "events_missed"}]
    assert types_of(receiver) == ["booking.cancelled"]
    assert linked.resume("crm")["warnings"] == []
