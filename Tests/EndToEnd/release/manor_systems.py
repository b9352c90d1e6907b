"""What other systems told the manor: sheets, Booking.com's export, calendars and Channex."""

from EndToEnd.channels.far_end import Reply, calendar_of
from EndToEnd.channels.linked import Linked, fetched, webhook
from EndToEnd.inn import room
from harness import wait_until

SHEET_HEADER = (
    "reference,room,plan,check_in,nights,adults,child_ages,rooms,total,status,left_on,"
    "source,booked_on,guest_name,guest_phone\n"
)
SHEET_ROWS = {
    "PMS-1": "DBL,FLEX,2027-02-01,3,2,,1,310,,,agent,2026-11-05,Guest Two,000 222",
    "PMS-2": "DBL,FLEX,2027-02-01,3,2,,1,,,,agent,,Guest Three,",
    "PMS-3": "DBL,,2027-02-03,2,2,4,2,433.33,,,,,Guest Four,",
    "PMS-4": "DBL,FLEX,2027-02-08,3,2,,1,300,,,agent,,Guest Five,",
    "PMS-5": "DBL,FLEX,2027-02-08,2,2,,1,200,,,agent,,Guest Six,",
    "PMS-6": "DBL,SAVER,2027-02-10,2,2,,1,180,cancelled,,agent,,Guest Seven,",
    "PMS-7": "DBL,FLEX,2026-12-22,4,2,,1,400.01,checked_out,2026-12-24,agent,,Guest Eight,",
    "PMS-8": "DBL,SAVER,2027-02-12,2,2,,1,180,,,agent,,Guest Nine,",
}
BOOKING_COM_HEADER = (
    "Book number,Booked by,Guest name(s),Check-in,Check-out,Booked on,Status,Rooms,Persons,"
    "Adults,Children,Children's age(s),Price,Commission %,Commission amount,Remarks,Unit type,"
    "Duration (nights),Phone number\n"
)
# Each Channex booking's dates, and the number that Booking.com gave it.
CHANNEX_STAYS = {
    "chx-untouched": ("2027-04-05", "2027-04-07", "4000000011"),
    "chx-moved": ("2027-04-08", "2027-04-10", "4000000012"),
    "chx-cancelled": ("2027-04-11", "2027-04-13", "4000000013"),
    "chx-modified": ("2027-04-14", "2027-04-16", "4000000014"),
}
CHANNEX_PRODUCTS = ("DBL/FLEX", "STE/FLEX")


def sheet_of(*references):
    return SHEET_HEADER + "".join(f"{each},{SHEET_ROWS[each]}\n" for each in references)


def booking_com_row(number, check_in, check_out, status="ok"):
    """Two nights in a double."""
    stay = f"{check_in},{check_out},2026-12-01 10:15:00,{status}"
    return f'{number},"Two, Guest",Guest Two,{stay},1,2,2,0,,180 EUR,15,27 EUR,,DBL,2,\n'


def revise(channex, booking_id, status, **more):
    check_in, check_out, number = CHANNEX_STAYS[booking_id]
    double = channex.room("DBL/FLEX", check_in, more.pop("check_out", check_out))
    amount = double["amount"]
    channex.revise(booking_id, status, double, ota_reservation_code=number, amount=amount, **more)


def load(vacancy, *contents, flags=()):
    """Returns the import's number."""
    vacancy.load(*contents, flags=["--property", "manor", *flags])
    return vacancy.json("imports")[0]["id"]


def by_reference(desk, reference):
    [booking] = desk.bookings(reference=reference)
    return booking


def load_sheets(vacancy, desk):
    load(vacancy, sheet_of(*SHEET_ROWS))
    load(vacancy, sheet_of("PMS-1"))  # Stating it again leaves a claim.
    load(vacancy, BOOKING_COM_HEADER + booking_com_row("4000000001", "2027-02-15", "2027-02-17"))
    vacancy.run("undo", load(vacancy, "reference,room,check_in,nights\nGONE,DBL,2027-02-20,2\n"))

    parking = [{"code": "PARK", "count": 1}]
    longer = {"check_out": "2027-02-12", "rooms": [room(extras=parking)]}
    desk.change(by_reference(desk, "PMS-4"), **longer).expect(200)
    desk.change(by_reference(desk, "PMS-5"), rooms=[room("STE")]).expect(200)


def receive_revisions(linked, channex):
    revise(channex, "chx-untouched", "new")
    revise(channex, "chx-moved", "new")
    revise(channex, "chx-cancelled", "new")
    revise(channex, "chx-cancelled", "cancelled")
    revise(channex, "chx-modified", "new")
    revise(channex, "chx-modified", "modified", check_out="2027-04-17")
    unmapped = channex.room("DBL/FLEX", "2027-04-20", "2027-04-22", room_type_id=None)
    channex.revise("chx-unplaced", "new", unmapped | {"rate_plan_id": None})
    wait_until(lambda: not channex.unacknowledged, "the acknowledgements")
    linked.settled()
    linked.desk.change(by_reference(linked.desk, "chx-moved"), rooms=[room("STE")]).expect(200)
    linked.settled()


def connect(vacancy, desk):
    """Leaves a connection of each kind, two of them failing. Returns Channex's ids."""
    with Linked(vacancy) as linked:
        linked.desk = desk
        worker = vacancy.worker()
        # The first event hands back the house's booking, so it is an echo.
        events = [("2027-03-10", "2027-03-12", "Not available"), ("2027-04-01", "2027-04-04")]
        listing = linked.far_end(lambda call: Reply(body=calendar_of(*events)))
        linked.connect(fetched(f"{listing.url}/east.ics", room="EAST"))
        linked.wait_for("airbnb", lambda it: it["last_success"])

        channex = linked.channex(products=CHANNEX_PRODUCTS)
        linked.connect_channex(channex)
        receive_revisions(linked, channex)

        broken = linked.far_end(lambda call: Reply(500))
        linked.connect(webhook(broken.url, types=["booking.changed"]))
        channex.server.answer = channex.too_many_requests
        desk.change(by_reference(desk, "WALK-IN"), check_out="2027-03-23").expect(200)
        linked.wait_for("crm", lambda it: it["last_error"])
        paused = "SELECT 1 FROM channex_routes WHERE paused_until IS NOT NULL"
        wait_until(lambda: linked.sql(paused), "a pause after the 429")
        worker.stop()
    return {
        "property_id": channex.property_id,
        "rooms": channex.rooms,
        "products": channex.products,
    }
