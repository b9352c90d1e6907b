"""What a guest types stays text, reaches no stranger, and can be erased."""

from html.parser import HTMLParser

from EndToEnd.inn import order
from EndToEnd.mail.post import GUEST, HOTEL, guest_at

WORDS = 'Zebra</td><script>alert("x")</script>\r\nBcc: other@example.com\r\n.\r\n<\u0338b>\x1b[2J'


def tags(page):
    found = set()
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(page)
    return found


def test_a_guest_s_words_reach_only_the_hotel_and_only_as_text(post):
    name = 'Ü "Inn" <x@example.com>, =?utf-8?B?eA==?= ' + "長" * 60
    desk = post.start(public_booking="confirm", name=name)
    guest = {"name": WORDS, "email": GUEST, "phone": "Zebra", "note": WORDS, "address": WORDS}
    hold = desk.using(None).post(order(hold=True, guest=None), lang="en-zebra-zebra").expect(201)
    desk.using(hold["token"]).act(hold, "confirm", {"guest": guest}).expect(200)
    (to_guest,), (to_hotel,) = post.take()

    assert "zebra" not in f"{to_guest.message.items()} {to_guest.text} {to_guest.html} {to_guest.event}".lower()
    assert "Due at the property: €200.00" in to_guest.text and "Due now" not in to_guest.text
    assert to_guest.subject == f"Your booking is confirmed – {name} ({hold['reference']})"
    assert [address.addr_spec for address in to_guest.message["From"].addresses] == ["stay@example.com"]
    assert 'Zebra</td><script>alert("x")</script>' in to_hotel.text and "\x1b" not in to_hotel.text + to_hotel.html
    assert "script" not in tags(to_hotel.html) and "&lt;\u0338b&gt;" in to_hotel.html
    assert (to_hotel.message["Bcc"], to_hotel.message["Reply-To"]) == (None, GUEST)


def test_an_address_names_one_mailbox_or_none(post):
    desk = post.start(rooms=[{"code": "DBL", "count": 20}])
    bad = [
        "a@example.com\r\nRCPT TO:<b@example.com>",
        "a@example.com, b@example.com",
        "Read this <a@example.com>",
        '"read this"@example.com',
        "a%b.example@example.com",
        "nobody",
    ]
    refused = [desk.book(guest=guest_at(address)) for address in bad]
    for address in (" o'Brien+inn@Example.COM ", "gast@bücher.example"):
        desk.book(guest=guest_at(address))
    post.settle()
    assert sorted(post.server.tries) == ["gast@xn--bcher-kva.example", "o'Brien+inn@example.com"]
    assert [post.listed(booking) for booking in refused] == [[("confirmed", "failed")]] * len(bad)
    assert post.status("mail")["state"] == "ok"


def test_callers_without_a_key_cannot_fill_an_inbox(post):
    desk = post.start(public_booking="hold")
    for number in range(7):
        request = desk.using(None).book(hold=True, guest=guest_at(f"Gue.st+{number}@example.com"))
        desk.using(request["token"]).act(request, "cancel").expect(200)
    to_guest, to_hotel = post.take()
    assert (len(to_guest), len(to_hotel)) == (10, 14)
    assert [mail["state"] for booking in desk.bookings() for mail in booking["mails"]].count("skipped") == 4
    desk.book()
    assert len(post.take()[0]) == 1


def test_erasure_leaves_nothing_of_the_guest_and_stops_their_mail(post, vacancy):
    desk = post.start(public_booking="hold")
    guest = {"name": "Zebra Person", "email": "zebra@example.com", "note": "Zebra note"}
    request = desk.using(None).book(hold=True, guest=guest)
    (mail,), _ = post.take()
    post.server.refuse_recipient = lambda address: f"450 4.2.0 <{address}> is busy"
    desk.using(mail.token).act(request, "cancel").expect(200)
    post.wait_for("mail", lambda it: post.server.tries.count(guest["email"]) > 1)
    post.worker.stop()
    assert "zebra" not in vacancy.database.dump("--exclude-table=bookings").lower()

    vacancy.run("erase", "inn", "--booking", request["reference"])
    post.server.refuse_recipient = lambda address: None
    post.sql("UPDATE outbox SET leased_until = '-infinity'")
    vacancy.worker()
    to_guest, (to_hotel,) = post.take()
    assert to_guest == [] and to_hotel.to == HOTEL and "zebra" not in to_hotel.text.lower()
    assert post.listed(request) == [("requested", "sent"), ("cancelled", "skipped")]
    assert desk.using(mail.token).read(request).status == 404
    assert post.sql("SELECT id FROM mails WHERE address_hash IS NOT NULL") == []
    assert "zebra" not in (vacancy.database.dump() + post.worker.log).lower()
