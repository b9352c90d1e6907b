"""What the hotel is told."""

from EndToEnd.channels.far_end import Reply
from EndToEnd.channels.linked import webhook
from EndToEnd.inn import amend, feed_of, room
from EndToEnd.money.till import pay
from harness import wait_until

STAY = ("2027-03-01", "2027-03-03")


def test_it_hears_of_what_guests_do_and_not_of_its_own_desk(post, vacancy):
    desk = post.start(language="de")
    shop = desk.using(vacancy.key("book"))
    booking = shop.book()
    shop.change(booking, check_out="2027-03-04").expect(200)
    desk.change(booking, check_out="2027-03-05").expect(200)
    desk.using(booking["token"]).act(booking, "cancel").expect(200)
    _, mails = post.take()
    titles = ["Neue Buchung", "Buchung geändert", "Buchung storniert"]
    assert [mail.subject for mail in mails] == [f"{it}: {booking['reference']}, Montag, 1. März 2027" for it in titles]
    assert "Gast: Guest One" in mails[0].text and "token" not in mails[0].text


def test_it_hears_what_a_guest_who_cancels_has_to_get_back(post, vacancy):
    desk = post.start(plans=[{"code": "FLEX", "cancellation": [{"percent": 25}]}])
    booking = desk.using(vacancy.key("book")).book(*STAY)
    pay(desk, booking, "200.00")
    desk.using(booking["token"]).act(booking, "cancel").expect(200)
    _, (booked, cancelled) = post.take()
    assert "Paid" not in booked.text
    assert "Owed: €50.00\nPaid: €200.00\nBalance: -€150.00" in cancelled.text


def test_it_hears_of_a_channel_s_bookings_and_their_guests_do_not(post):
    post.start()
    channex = post.channex()
    post.connect_channex(channex)
    for status, check_out in [("new", "2027-03-03"), ("modified", "2027-03-04"), ("cancelled", "2027-03-04")]:
        channex.revise("booking-1", status, channex.room("DBL/FLEX", "2027-03-01", check_out))
        wait_until(lambda: not channex.unacknowledged, "the acknowledgement", timeout=120)
    assert post.titles() == ([], ["New booking", "Booking changed", "Booking cancelled"])


def test_it_hears_once_of_each_oversold_night_whatever_the_cause(post, vacancy):
    desk = post.start()
    desk.book(*STAY, rooms=[room("STE")], notify=False)
    feed = vacancy.file("airbnb.ics", feed_of("2027-03-02", "2027-03-05"))
    vacancy.run("import", feed, "--property", "inn", "--room", "STE", "--feed", "airbnb")
    _, (mail,) = post.take()
    assert mail.subject == "Nights are oversold: Tuesday, March 2, 2027"

    amend(vacancy, "room,date,rooms\nDBL,2027-06-01,1\n")
    assert post.titles() == ([], [])
    desk.book(*STAY, rooms=[room("STE")], force=["sold_out"], notify=False)
    _, (mail,) = post.take()
    assert "STE: Monday, March 1, 2027" in mail.text and "March 2," not in mail.text


def test_it_hears_once_of_a_connection_that_has_failed_for_half_an_hour(post, vacancy):
    desk = post.start()
    receiver = post.far_end(lambda call: Reply(500))
    post.connect(webhook(receiver.url))
    desk.book(notify=False)

    def fail_for(minutes):
        """Lets the time pass, and waits for two more failures, so that the first has been looked at."""
        post.worker.stop()
        post.end_leases()
        post.sql("UPDATE connections SET failing_since = %s WHERE name = 'crm'", since(minutes))
        post.worker = vacancy.worker()
        calls = len(receiver.calls)
        while len(receiver.calls) < calls + 2:
            seen = len(receiver.calls)
            post.sync("crm")
            post.wait_for("crm", lambda it, seen=seen: len(receiver.calls) > seen and not is_leased())

    def since(minutes):
        return vacancy.database.value("SELECT now() - make_interval(mins => %s)", minutes)

    def is_leased():
        return post.sql("SELECT 1 FROM connections WHERE lease IS NOT NULL")

    post.wait_for("crm", lambda it: it["state"] == "failing")
    fail_for(20)
    assert post.titles() == ([], [])
    fail_for(31)
    _, (mail,) = post.take()
    assert mail.subject == "A connection is failing: crm"
