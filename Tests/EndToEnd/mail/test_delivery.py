"""The mail connection, and the outbox behind it."""

import pytest
from EndToEnd.mail.mail_server import HANG, PASSWORD, MailServer
from EndToEnd.mail.post import GUEST, HOTEL, guest_at
from harness import wait_until


def send_test(desk, **body):
    return desk.server.request("POST", f"{desk.path}/mail/test", body, key=desk.key)


def test_a_connection_is_checked_and_its_password_is_never_shown(post, vacancy):
    desk = post.open()
    body = {"name": "mail", "kind": "smtp", "url": "smtp://127.0.0.1:1", "from": HOTEL, "password": PASSWORD}
    send_test(desk).expect(409, "no_mail_connection")
    desk.act(desk.book(), "mail").expect(409, "no_mail_connection")
    assert post.sql("SELECT kind FROM outbox") == []

    lost = desk.on(vacancy.serve(env={"VACANCY_PUBLIC_URL": None}))
    lost.server.request("POST", f"{desk.path}/connections", body, key=desk.key).expect(409, "no_public_url")
    lost.act(desk.book(), "link").expect(409, "no_public_url")
    for url in ("https://127.0.0.1", "smtp://127.0.0.2", "smtps://127.0.0.2"):
        post.request("POST", body=body | {"url": url}).expect(422, "url_refused")
    assert post.request("POST", body=body | {"from": "Inn <a@example.com>"}).status == 400

    assert "password" not in post.connect(body) and "4 tests" not in vacancy.database.dump()
    post.request("POST", body=body | {"name": "second"}).expect(409, "connection_exists")
    assert post.request("PATCH", "/mail", {"url": "smtp://localhost:1"}).status == 400


@pytest.mark.parametrize("security", ["starttls", "smtps", "none"])
def test_a_test_mail_is_sent_at_once(post, vacancy, security):
    desk = post.start(security=security)
    assert send_test(desk, lang="nl").expect(200) == {"to": HOTEL}
    vacancy.run("mail", "test", "inn", "--to", GUEST)
    assert [mail.subject for mail in post.server.mails] == ["Testmail – Harbour Inn", "Test mail – Harbour Inn"]
    assert {mail.used_tls for mail in post.server.mails} == {security != "none"}
    assert post.status("mail")["last_success"]


def test_a_server_that_cannot_prove_itself_gets_no_password(post, vacancy):
    desk = post.start()
    wary = desk.on(vacancy.serve(env={"SSL_CERT_FILE": None}))
    assert "certificate" in send_test(wary).expect(409, "mail_failed")["detail"]
    assert post.server.tries == []


def test_a_refused_test_mail_has_its_code_whatever_the_server_says(post):
    desk = post.start()
    for moment, reply, code in [
        ("refuse_message", "554 This mailbox is oversold", "message_refused"),
        ("refuse_recipient", "550 5.1.1 Check api_key", "recipient_refused"),
        ("refuse_recipient", "450 4.2.1 Later, says DBL/FLEX on 2027-03-01", "busy"),
    ]:
        setattr(post.server, moment, lambda address, reply=reply: reply)
        assert send_test(desk).expect(409, "mail_failed")["trouble"] == {"code": code}


def test_mail_waits_for_a_wrong_password_to_be_mended(post):
    desk = post.start()
    post.change("mail", password="wrong")
    assert "535" in send_test(desk).expect(409, "mail_failed")["detail"]
    booking = desk.book()
    status = post.wait_for("mail", lambda it: it["state"] == "failing" and it["pending"] == 1)
    assert "Check username, password and from." in status["last_error"]
    assert status["troubles"] == [{"code": "login_refused"}]
    assert post.listed(booking) == [("confirmed", "waiting")]
    post.change("mail", password=PASSWORD)
    post.wait_for("mail", lambda it: it["state"] == "ok" and it["pending"] == 0)
    assert [mail.to for mail in post.server.mails] == [GUEST]


def test_bad_addresses_delay_no_other(post, vacancy):
    desk = post.start(rooms=[{"code": "DBL", "count": 20}])
    refusals = {"busy": "450 4.2.1 Later", "gone": "550 5.1.1 No such user"}
    post.server.refuse_recipient = lambda address: refusals.get(address[:4])
    post.server.refuse_message = lambda address: HANG if address.startswith("slow") else None
    names = ["slow", "gone", *(f"busy{number}" for number in range(8)), "good"]
    made = {name: desk.book(guest=guest_at(f"{name}@example.com")) for name in names}
    wait_until(lambda: post.listed(made["good"]) == [("confirmed", "sent")], "the good address's mail")
    wait_until(lambda: post.listed(made["gone"]) == [("confirmed", "failed")], "the refusal")
    assert post.listed(made["busy0"]) == post.listed(made["slow"]) == [("confirmed", "waiting")]
    assert post.status("mail")["state"] == "ok"

    def has_metrics():
        lines = desk.server.request("GET", "/metrics", key=desk.key).body.decode().splitlines()
        counts = {"due": 1, "retrying": 8, "failed": 1}
        return all(f'vacancy_outbox_jobs{{kind="booking_mail",state="{it}"}} {counts[it]}' in lines for it in counts)

    wait_until(has_metrics, "the metrics")
    assert post.worker.stop() == 0
    post.sql("UPDATE outbox SET failing_since = now() - interval '5 days' WHERE failures > 0")
    post.server.refuse_message = lambda address: None
    vacancy.worker()
    post.settle()
    assert [post.listed(made[name])[0][1] for name in ("busy0", "slow")] == ["failed", "sent"]
    assert post.server.tries.count("gone@example.com") == 1


def test_waiting_mail_follows_its_connection_and_ends_with_it(post, vacancy):
    desk = post.start()
    post.worker.stop()
    first = desk.book()
    other = post.enter_context(MailServer(security="none"))
    post.change("mail", **other.connection(name="other", username=None, password=None))
    worker = vacancy.worker()
    post.settle()
    assert (len(other.mails), post.listed(first)) == (1, [("confirmed", "sent")])

    worker.stop()
    second = desk.book()
    post.remove("other")
    post.sql("UPDATE outbox SET ended_at = now() - interval '8 days' WHERE ended_at IS NOT NULL")
    vacancy.worker()
    post.settle()
    assert post.listed(second) == [("confirmed", "failed")]
    wait_until(lambda: post.sql("SELECT state FROM outbox WHERE kind = 'booking_mail'") == [("failed",)], "the tidying")
    assert post.listed(first) == [("confirmed", "sent")]


@pytest.mark.parametrize(
    ("moment", "reply", "gets_through"),
    [("refuse_recipient", None, False), ("refuse_recipient", "550 Unknown", False), ("refuse_message", None, True)],
)
def test_a_mail_on_its_way_follows_a_corrected_address(post, moment, reply, gets_through):
    desk = post.start()

    def correct(address):
        if address != "wrong@example.com":
            return None
        desk.change(desk.bookings()[0], guest=guest_at(GUEST)).expect(200)
        return reply

    setattr(post.server, moment, correct)
    booking = desk.book(guest=guest_at("wrong@example.com"))
    mails, _ = post.take()
    opened = [(mail.to, desk.using(mail.token).read(booking).status) for mail in mails]
    assert opened == [("wrong@example.com", 404)] * gets_through + [(GUEST, 200)]
    assert post.listed(booking) == [("confirmed", "sent")]
