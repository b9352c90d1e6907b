"""An owner goes live through the console alone. Stripe's stand-in and the mail server are on loopback."""

import base64
import struct

import pytest
from Browser.browser import PHONE, in_both_browsers
from Browser.console.test_after_sale import open_booking
from Browser.console.test_settings_forms import save, saved
from EndToEnd.channels.linked import ENVIRONMENT
from EndToEnd.mail.mail_server import PASSWORD, USERNAME, MailServer
from EndToEnd.mail.post import GUEST, HOTEL, SITE, Post
from EndToEnd.money.shop import Shop
from EndToEnd.money.stripe_stand_in import KEY
from harness import free_port, wait_until
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow

DRAW = """
const canvas = Object.assign(document.createElement("canvas"), { width: arguments[0], height: arguments[1] });
const context = canvas.getContext("2d");
context.fillStyle = "teal";
context.fillRect(0, 0, canvas.width, canvas.height);
return canvas.toDataURL("image/jpeg").split(",")[1];
"""
SIZE_AND_SECRET = """
return fetch(arguments[0]).then((answer) => answer.blob()).then(async (picture) => {
  const { width, height } = await createImageBitmap(picture);
  return [width, height, (await picture.text()).includes(arguments[1])];
});
"""
CAMERA = "Camera at the owner's home"


def photo(console, name, width, height):
    """As a camera that is held upright saves it: on its side, with Exif data that say so."""
    plain = base64.b64decode(console.browser.run(DRAW, width, height))
    turned = struct.pack(">IHHHIHHI", 8, 1, 0x0112, 3, 1, 6, 0, 0)
    exif = b"Exif\0\0MM\0*" + turned + CAMERA.encode()
    path = console.vacancy.folder / name
    path.write_bytes(plain[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + plain[2:])
    return path


def test_an_owner_sets_everything_up_and_takes_a_deposit(console, browser):
    with Post(console.vacancy) as post, Shop(console.vacancy) as shop:
        console.inn = shop.open(plans=[{"code": "FLEX"}], public_booking="confirm")
        stripe, mailbox = shop.account("a"), post.enter_context(MailServer(post.tls))
        console.vacancy.worker()

        console.sign_in("settings?section=plans")
        console.press("FLEX")
        console.press("Cancellation, payment")
        console.press("Add a payment step")
        console.press("For guests")
        console.fill("E-mail", HOTEL)
        console.fill("Link to your terms", "example.com/terms")
        browser.upload("[data-path=logo]", photo(console, "logo.jpg", 40, 90))
        browser.one(".logo img")
        save(console)

        console.press("Cards and mail")
        console.press("Connect Stripe")
        console.press("Advanced")
        console.fill("Stripe's address", stripe.server.url)
        browser.check_accessibility()
        console.fill("Key from Stripe", KEY, Keys.ENTER)
        browser.sees(".card", "Cards Test key")
        console.press("First steps")
        browser.sees("[data-key=cards]:not(.done)", "test cards would confirm real bookings")
        console.press("Cards and mail")
        console.press("Connect a mail server")
        console.choose("Encryption", "smtp")
        console.fill("Mail server", "127.0.0.1")
        console.fill("Port", mailbox.connection()["url"].rsplit(":")[-1])
        console.fill("User name", USERNAME)
        browser.check_accessibility()
        console.fill("Password", "mistyped", Keys.ENTER)
        console.press("Send a test mail")
        console.press("Send")
        browser.sees("dialog [role=alert]", "password")
        browser.keys(Keys.ESCAPE)
        console.press("Change the mail server")
        console.fill("Password", PASSWORD, Keys.ENTER)
        console.press("Send a test mail")
        console.press("Send")
        browser.sees(".toast", f"has taken a mail for {HOTEL}")
        assert [mail.to for mail in mailbox.mails] == [HOTEL]

        # Another port and encryption need neither the host nor the password again.
        mailbox = post.enter_context(MailServer(post.tls, security="smtps"))
        console.press("Change the mail server")
        console.choose("Encryption", "smtps")
        console.fill("Port", mailbox.connection()["url"].rsplit(":")[-1], Keys.ENTER)
        console.press("Send a test mail")
        console.press("Send")
        wait_until(lambda: mailbox.mails, "a mail at the other port")

        console.press("Preview the mails")
        console.choose("Language", "de")
        browser.sees("dialog .lead", "Buchung")
        inside = "node.contentDocument.querySelector('body[style] img')?.naturalWidth"
        wait_until(lambda: browser.all(".letter", inside) == [90], "the logo in a styled mail")
        browser.check_accessibility()
        browser.keys(Keys.ESCAPE)

        hold = shop.hold()
        stripe.pay(shop.session(hold, accept_terms=True))
        shop.until(hold, status="confirmed")
        shop.eventually(lambda: any(mail.to == GUEST for mail in mailbox.mails), "the confirmation")
        console.press("Desk")
        browser.type("[type=search]", "Guest One")
        browser.sees(".sums", "Balance €210.00 Paid €90.00")
        console.press("Guest One")
        browser.sees(".ledger", "Card, through Stripe €90.00")
        browser.sees(".ledger", "Confirmation")
        assert browser.one(console.find("a", "Terms"), "node.href") == "https://example.com/terms"
        browser.check_accessibility()


def test_a_card_refund_waits_for_stripe_and_may_fail_later(console, browser):
    with Shop(console.vacancy) as shop:
        console.inn = shop.start().desk
        worker = console.vacancy.worker()
        booking = shop.paid_booking()
        worker.stop()
        shop.stripe.refund_status = "pending"
        open_booking(console)
        console.press("Refund")
        browser.sees("dialog", "Stripe returns it to the guest's card")
        console.fill("Amount", "40", Keys.ENTER)
        browser.sees(".ledger", "Waiting for Stripe")
        browser.sees(".booking-account", "Paid €90.00")

        console.vacancy.worker()
        shop.until(booking, paid="50.00")
        [refund] = shop.stripe.refunds.values()
        shop.stripe.fail(refund)
        shop.until(booking, paid="90.00")
        console.let_time_pass()
        browser.sees(".ledger", "Failed Refund came back €40.00")

        console.press("Refund the payment of €90.00")
        console.choose("Method", "cash")
        console.fill("Amount", "40", Keys.ENTER)
        browser.sees(".booking-account", "Paid €50.00")
        assert len(shop.stripe.refunds) == 1


def test_the_desk_books_without_a_mail_and_then_sends_one_and_copies_the_link(console, browser):
    with Post(console.vacancy) as post:
        inn = console.inn = post.start()
        console.sign_in("desk", role="desk")
        console.press("New booking")
        console.fill("Guest's name", "Guest Two")
        console.fill("E-mail", GUEST)
        console.tick("Tell the guest")
        console.commit("Book", "Total")
        console.press("Guest Two")
        [booking] = inn.bookings()
        assert booking["mails"] == []

        console.press("Send the confirmation again")
        browser.sees(".ledger", "Confirmation")
        assert [mail.to for mail in post.take()[0]] == [GUEST]
        console.let_time_pass()
        browser.sees(".ledger .badge", "Sent")

        console.press("Copy the guest's link")
        link = browser.one(console.find("label", "The guest's link"), "node.value")
        assert link.startswith(f"{SITE}/book/inn")
        inn.using(link.rpartition("token=")[2]).read(booking).expect(200)


def test_without_a_public_address_the_owner_is_told_whom_to_ask(console, browser):
    console.vacancy.env |= ENVIRONMENT
    console.open_inn()
    browser.emulate(PHONE)
    console.sign_in("settings?section=selling")
    console.press("Connect a mail server")
    console.fill("Mail server", f"127.0.0.1:{free_port()}")
    console.fill("Send from", HOTEL, Keys.ENTER)
    browser.sees("[role=alert]", "Ask whoever installed Vacancy to set its public address")
    browser.check_accessibility()


@in_both_browsers
def test_photos_are_scaled_turned_and_stripped_and_ordered_by_keyboard(console, browser):
    inn = console.open_inn()
    console.sign_in("settings?section=guests")
    notes = console.vacancy.file("notes.jpg", "This is no picture.")
    photos = [photo(console, f"{width}.jpg", width, 300) for width in (3000, 400, 500)]
    browser.upload("[data-path=images]", notes, *photos)
    browser.sees(".toast", "“notes.jpg” cannot be read as a picture")
    browser.type(console.find("button", "Move picture 1 later"), Keys.ENTER)
    browser.when_idle(".gallery", "return true")
    browser.keys(Keys.ENTER)
    browser.type(console.find("button", "Remove picture 1"), Keys.ENTER)
    console.fill("Place on the map", "38.72225234567, -9.13933712345")
    console.choose("Country", "PT")
    console.tick("Wi-Fi")
    browser.check_accessibility()
    console.press("Save…")
    browser.sees("dialog tbody", "2 pictures")
    assert "/v1/" not in browser.texts("dialog")[0]
    console.press("Save the settings")
    browser.sees(".toast", "saved")

    shown = inn.server.get(inn.path)
    pictures = [browser.run(SIZE_AND_SECRET, address, CAMERA) for address in shown["images"]]
    assert pictures == [[300, 500, False], [200, 2000, False]]
    assert shown["location"] == {"latitude": 38.72225, "longitude": -9.13934}
    assert (shown["contact"], shown["amenities"]) == ({"country": "PT"}, ["wifi"])


def test_a_let_gets_its_size_and_address_and_a_fault_leads_to_its_field(console, browser):
    inn = console.open_inn()
    console.sign_in("settings?section=guests")
    console.fill("E-mail", "desk at example.com")
    console.press("Rooms")
    console.press("STE")
    console.press("Pictures, size")
    console.fill("Size", "48,5")
    console.press("A holiday let")
    console.fill("Address", "1 Quay Road", Keys.ENTER, "Lisbon")
    browser.click(console.find(".faults button", "E-mail"))
    assert browser.focused("node.dataset.path") == "contact.email"
    console.fill("E-mail", HOTEL)
    save(console)
    let = saved(inn)["rooms"][1]
    assert (float(let["size_m2"]), let["address"]) == (48.5, "1 Quay Road\nLisbon")
