"""What a guest is sent, and when."""

from datetime import date

from EndToEnd.inn import amend, order, room
from EndToEnd.mail.post import CONTACT, GUEST, HOTEL, SITE, guest_at
from EndToEnd.money.till import DEPOSIT, THREE_NIGHTS, enter, pay, sell

CONFIRMED, CHANGED = "Your booking is confirmed", "Your booking has been changed"
CANCELLED, REQUESTED = "Your booking is cancelled", "We have received your request"
PAID, REFUNDED, REMINDER = "We have received your payment", "Your money has been returned", "A payment is due soon"


def test_a_confirmation_has_the_stay_the_bill_the_terms_and_a_link(post, vacancy):
    rooms = [{"code": "DBL", "count": 2, "name": {"en": "Double room", "de": "Doppelzimmer"}}]
    plans = [{**DEPOSIT[0], "name": "Flexible", "cancellation": [{"days_before": 7, "nights": 1}]}]
    tax = {"code": "CITY", "name": "City tax", "kind": "tax", "amount": 2, "per": "night", "pay_at_property": True}
    face = {"check_out_time": "11:00", "terms_url": "https://example.com/terms", "payment_instructions": "IBAN PT50"}
    desk = post.start(rooms=rooms, plans=plans, charges=[tax], **face)
    booking = desk.using(vacancy.key("book")).post(order(*THREE_NIGHTS), lang="de").expect(201)
    assert [(mail["kind"], mail["state"]) for mail in booking["mails"]] == [("confirmed", "waiting")]
    (mail,), _ = post.take()

    assert (mail.to, mail.used_tls) == (GUEST, True)
    assert mail.subject == f"Ihre Buchung ist bestätigt – Harbour Inn ({booking['reference']})"
    assert (mail.message["From"], mail.message["Reply-To"]) == ("Harbour Inn <stay@example.com>", HOTEL)
    assert [defect for part in mail.message.walk() for defect in part.defects] == []
    assert mail.raw.isascii() and max(map(len, mail.raw.splitlines())) <= 100
    lines = mail.text.replace("\xa0", " ").splitlines()
    for line in [
        "Anreise: Montag, 1. März 2027, ab 15:00 Uhr",
        "Abreise: Donnerstag, 4. März 2027, bis 11:00 Uhr",
        "Doppelzimmer, Flexible: 300,00 €",
        "City tax: 6,00 €",
        "Gesamt: 306,00 €",
        "Jetzt fällig: 90,00 €",
        "Fällig bis Montag, 15. Februar 2027: 210,00 €",
        "Fällig vor Ort: 6,00 €",
        "IBAN PT50",
        "1 Quay Road, Lisbon, Portugal",
        CONTACT["phone"],
        "Geschäftsbedingungen: https://example.com/terms",
        f"{SITE}/book/inn?lang=de#booking={booking['id']}&token={mail.token}",
    ]:
        assert line in lines
    assert "Ab Montag, 22. Februar 2027, 15:00 kostet die Stornierung 100,00\xa0€." in mail.text
    assert all(words in mail.html for words in ["Doppelzimmer", "306,00", mail.token, CONTACT["phone"]])
    assert (mail.event.start, mail.event.end) == (date(2027, 3, 1), date(2027, 3, 5))

    assert desk.using(mail.token).read(booking).expect(200)["mails"][0]["state"] == "sent"
    assert desk.using(booking["token"]).read(booking).status == 200
    assert desk.using(mail.token).read(desk.book()).status == 404
    assert mail.token[3:] not in vacancy.database.dump() + post.worker.log


def test_each_turn_of_a_booking_has_its_mail_as_it_then_stood(post, vacancy):
    desk = post.start(plans=DEPOSIT)
    post.worker.stop()
    booking = desk.book(*THREE_NIGHTS)
    pay(desk, booking, "90")
    desk.change(booking, check_out="2027-03-05").expect(200)
    desk.change(booking, staff_note="Quiet room", guest=guest_at(GUEST, phone="1")).expect(200)
    sell(desk, booking, "Flowers", "20")
    desk.act(booking, "cancel").expect(200)
    pay(desk, booking, "-70")
    desk.act(booking, "reinstate").expect(200)
    vacancy.worker()

    mails, to_hotel = post.take()
    assert [mail.text.partition("\n")[0] for mail in mails] == [
        CONFIRMED,
        PAID,
        CHANGED,
        CANCELLED,
        REFUNDED,
        CONFIRMED,
    ]
    assert to_hotel == []
    assert "Total: €300.00" in mails[0].text and "payment of €90.00" in mails[1].text
    assert "Total: €400.00" in mails[2].text and "Due now: €30.00" in mails[2].text
    assert "Flowers: €20.00" in mails[3].text and "To be returned to you: €70.00" in mails[3].text
    assert "returned €70.00" in mails[4].text
    assert [mail.event["STATUS"] for mail in mails[2:]] == ["CONFIRMED", "CANCELLED", "CANCELLED", "CONFIRMED"]
    sequences = [mail.event["SEQUENCE"] for mail in mails]
    assert sequences == sorted(set(sequences)) and len({mail.event["UID"] for mail in mails}) == 1
    kinds = ["confirmed", "paid", "changed", "cancelled", "refunded", "confirmed"]
    assert post.listed(booking) == [(kind, "sent") for kind in kinds]
    assert desk.bookings()[0]["mails"] == desk.read(booking).json["mails"]


def test_a_shortened_stay_s_mail_adds_up_to_what_is_owed(post):
    desk = post.start(plans=[{"code": "FLEX", "cancellation": [{"percent": 100}]}])
    desk.change(desk.book(*THREE_NIGHTS), check_out="2027-03-02").expect(200)
    (_, changed), _ = post.take()
    assert "Total: €100.00" in changed.text
    assert "Cancellation: €200.00\nOwed: €300.00" in changed.text


def test_a_request_is_answered_and_a_basket_is_not(post):
    suite = {"code": "STE", "count": 2, "address": "7 Hidden Lane"}
    desk = post.start(public_booking="hold", rooms=[suite])
    public = desk.using(None)
    basket = public.post(order(rooms=[room("STE")], hold=True, guest=None)).expect(201)
    desk.using(basket["token"]).act(basket, "cancel").expect(200)
    assert post.titles() == ([], [])

    request = public.book(rooms=[room("STE")], hold=True)
    (asked,), (told,) = post.take()
    assert asked.subject.startswith(REQUESTED) and told.subject.startswith("New request")
    assert "Hidden Lane" not in asked.text + asked.html + str(asked.event)
    desk.act(request, "confirm").expect(200)
    (confirmed,), to_hotel = post.take()
    assert "Address: 7 Hidden Lane" in confirmed.text and confirmed.event["LOCATION"] == "7 Hidden Lane"
    assert to_hotel == []


def test_no_mail_follows_an_import_a_dry_run_a_refusal_or_notify_false(post, vacancy):
    desk = post.start()
    amend(vacancy, f"reference,room,check_in,nights,guest_name,guest_email\nOLD,STE,2027-03-01,2,Guest,{GUEST}\n")
    loaded = post.booking("OLD")
    desk.change(loaded, check_out="2027-03-04").expect(200)
    desk.server.request("POST", f"{desk.path}/bookings", order(), key=desk.key, dry_run="true").expect(200)
    desk.post(order(rooms=[room("STE")])).expect(409)
    quiet = desk.book(notify=False)
    desk.change(quiet, check_out="2027-03-04", notify=False).expect(200)
    pay(desk, quiet, "10", notify=False)
    vacancy.run("booking", "payment", "inn", quiet["reference"], "5", "--method", "cash", "--no-mail")
    moved = f"reference,room,check_in,nights\n{quiet['reference']},DBL,2027-04-01,5\n"
    vacancy.load(moved, flags=["--property", "inn", "--force"])
    assert desk.act(quiet, "cancel", {"notify": False}).expect(200)["mails"] == []
    assert post.titles() == ([], [])

    shop = desk.using(vacancy.key("book"))
    shop.post(order(notify=False)).expect(403)
    enter(shop, quiet, amount="1", method="cash", notify=False).expect(403)
    desk.act(loaded, "mail").expect(409, "nothing_to_send")


def test_a_reminder_comes_once_for_what_is_then_due(post):
    desk = post.start(plans=DEPOSIT, rooms=[{"code": "DBL", "count": 9}])
    names = ["owing", "paid", "moved", "cancelled", "later"]
    made = {name: desk.book(*THREE_NIGHTS, guest=guest_at(f"{name}@example.com")) for name in names}
    pay(desk, made["owing"], "100")
    pay(desk, made["paid"], "300")
    desk.act(made["cancelled"], "cancel").expect(200)
    for name in ("moved", "later"):
        desk.change(made[name], check_in="2027-04-01", check_out="2027-04-04").expect(200)
    post.take()

    post.move_to("2027-02-11T23:59:00Z")
    assert post.titles() == ([], [])
    desk = post.move_to("2027-02-12T00:00:00Z")
    (mail,), _ = post.take()
    assert mail.to == "owing@example.com" and "Please pay €200.00 by Monday, February 15, 2027." in mail.text
    desk.change(made["later"], check_in="2027-03-01", check_out="2027-03-04").expect(200)
    assert post.titles() == ([CHANGED, REMINDER], [])
    post.move_to("2027-02-13T09:00:00Z")
    assert post.titles() == ([], [])


def test_the_desk_gets_a_link_and_sends_the_mail_again(post, vacancy):
    desk = post.start()
    booking = desk.book(guest=guest_at("wrong@example.com"))
    (wrong,), _ = post.take()
    url = desk.act(booking, "link").expect(200)["url"]
    page, _, token = url.partition("&token=")
    assert page == f"{SITE}/book/inn#booking={booking['id']}"
    assert vacancy.run("booking", "link", "inn", booking["reference"]).stdout.startswith(page)

    desk.change(booking, guest=guest_at(GUEST)).expect(200)
    assert len(desk.act(booking, "mail").expect(200)["mails"]) == 2
    (right,), _ = post.take()
    assert right.to == GUEST and right.subject.startswith(CONFIRMED)
    assert [desk.using(key).read(booking).status for key in (wrong.token, right.token, token)] == [404, 200, 200]
    desk.act(desk.book(guest={"name": "Guest Two"}), "mail").expect(409, "no_email")
    vacancy.run("booking", "cancel", "inn", booking["reference"], "--no-mail")
    vacancy.run("booking", "mail", "inn", booking["reference"])
    assert post.titles() == ([CANCELLED], [])


def test_every_mail_can_be_previewed_in_every_language(post):
    desk = post.open(plans=DEPOSIT, language="fr")

    def preview(**query):
        return desk.server.request("GET", f"{desk.path}/mail/preview", key=desk.key, **query)

    kinds = ["confirmed", "requested", "changed", "cancelled", "paid", "refunded", "returned", "reminder"]
    languages = ["en", "de", "fr", "es", "it", "nl", "pt"]
    openings = {
        tuple(preview(kind=kind, lang=language).expect(200)["text"].split("\n\n")[:2])
        for kind in kinds
        for language in languages
    }
    assert len(openings) == len(kinds) * len(languages)
    assert preview(lang="sv").json["subject"].startswith("Votre réservation est confirmée")
    assert preview(to="hotel", kind="refund_failed").json["subject"].startswith("Un remboursement a échoué")
    booking = desk.book()
    assert booking["reference"] in preview(booking=booking["id"]).json["subject"]
    assert preview(kind="refund_failed").status == 400
