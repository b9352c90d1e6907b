"""The life of two small properties, which leaves every kind of thing that schema 4 can store."""

from EndToEnd.inn import GUEST, Desk, at, feed_of, order, room
from harness import wait_until

LODGE = {
    "code": "Lodge",
    "name": "The Lodge “by the Lake”",
    "time_zone": "Europe/Lisbon",
    "currency": "EUR",
    "check_in_time": "14:30",
    "same_day_until": "26:00",
    "horizon_days": 120,
    "min_nights": 1,
    "max_nights": 21,
    "infant_max_age": 1,
    "hold_seconds": 86_400,
    "public_booking": "confirm",
    "checkout_url": "https://example.com/pay",
    "rooms": [
        {"code": "DBL", "count": 8},
        {
            "code": "Fam",
            "count": 3,
            "name": "Family room",
            "description": "Two beds and a sofa.",
            "image_url": "https://example.com/family.jpg",
            "max_guests": 5,
            "max_adults": 4,
            "standard_guests": 2,
        },
    ],
    "plans": [
        {"code": "FLEX", "cancellation": [{"days_before": 7, "nights": 1}, {"days_before": 1, "percent": 100}]},
        {
            "code": "KIDS",
            "name": "With children",
            "description": "Small children stay free.",
            "rooms": ["Fam"],
            "min_nights": 2,
            "max_nights": 14,
            "min_advance_days": 1,
            "max_advance_days": 100,
            "extra_adult": "30.00",
            "child_prices": [{"max_age": 5, "price": "0"}, {"max_age": 12, "price": "15.50"}],
        },
        {
            "code": "HB",
            "derived": {"from": "FLEX", "percent": -7.5, "amount": "3", "amount_per_guest": "20", "round_to": "0.50"},
            "cancellation": [{"percent": 50}],
        },
    ],
    "promotions": [
        {
            "code": "EARLY",
            "name": "Early bird",
            "percent": 12.5,
            "rooms": ["DBL"],
            "plans": ["FLEX", "HB"],
            "min_nights": 2,
            "min_advance_days": 30,
            "max_advance_days": 90,
            "book_from": "2027-01-01",
            "book_to": "2027-01-31",
            "stay_from": "2027-02-10",
            "stay_to": "2027-03-02",
        },
        {"code": "WEEK", "free_nights": {"stay": 7, "free": 1}},
        {"code": "CLUB", "amount_per_night": "5.00", "group": "members", "promo_code": "Friends"},
    ],
    "charges": [
        {"code": "VAT", "kind": "tax", "percent": 6, "included": True},
        {"code": "CLEAN", "name": "Cleaning", "kind": "fee", "amount": "25", "per": "stay", "rooms": ["Fam"]},
        {"code": "LINEN", "kind": "fee", "amount": "3", "per": "guest_stay"},
        {"code": "HEAT", "kind": "fee", "amount": "4", "per": "night", "from": "2027-01-01", "to": "2027-03-01"},
        {"code": "LEVY", "kind": "tax", "percent": 1.125, "on": ["CLEAN"], "exempt_from_nights": 10},
        {
            "code": "CITY",
            "kind": "tax",
            "amount": "2",
            "per": "guest_night",
            "min_age": 13,
            "max_nights": 7,
            "pay_at_property": True,
        },
    ],
}
HALL = {
    "code": "hall",
    "time_zone": "Asia/Tokyo",
    "currency": "JPY",
    "horizon_days": 30,
    "rooms": [{"code": "DORM", "count": 1, "max_guests": 20}],
    "plans": [{"code": "BAR"}],
}

PRICES = """room,plan,from,to,days,price,price_1
DBL,FLEX,2027-01-01,2027-04-30,,100,80
Fam,FLEX,2027-01-01,2027-04-30,,180.05,
Fam,KIDS,2027-01-01,2027-04-30,,150,
DBL,FLEX,2027-03-01,2027-03-31,fri sat,130,-
"""
RESTRICTIONS = """room,plan,date,stop_sell,cta,ctd,min_stay_arrival,min_stay_through,max_stay_arrival,\
max_stay_through,stay_lengths
DBL,FLEX,2027-03-10,yes,,,,,,,
DBL,HB,2027-03-12,no,yes,yes,,,,,
DBL,FLEX,2027-03-15,,,,3,,5,,
Fam,FLEX,2027-03-18,,,,,2,,6,
Fam,KIDS,2027-03-20,,,,0,,,,2-4 7
"""
COUNTS = """room,date,rooms,out_of_order,overbooking
DBL,2027-03-22,6,1,
Fam,2027-03-23,,,1
Fam,2027-03-25,1,,
Fam,2027-03-29,1,,
"""
LABELS = 'date,label\n2027-03-21,"春分の日, and a ""fair"""\n'
IMPORTED = """reference,room,plan,check_in,nights,adults,child_ages,rooms,total,status,guest_name,guest_email
OLD-1,DBL,FLEX,2027-02-01,3,2,,1,310,,Guest Two,two@example.com
OLD-2,Fam,,2027-02-02,2,2,4 9,2,700,,Guest Three,
OLD-2,DBL,HB,2027-02-03,4,1,,1,333.33,,Guest Three,
OLD-3,DBL,FLEX,2027-02-05,45,2,,1,4000,,,
OLD-4,DBL,FLEX,2027-02-06,0,2,,1,-6.38,,Guest Four,
OLD-5,DBL,FLEX,2027-02-07,2,2,,1,200,cancelled,Guest Five,
OLD-6,DBL,FLEX,2026-12-01,2,2,,1,190,checked_out,Guest Six,six@example.com
"""
REIMPORTED = """reference,room,plan,check_in,nights,adults,total,guest_name
OLD-1,DBL,FLEX,2027-02-01,4,2,400,Guest Two
NEW-1,Fam,FLEX,2027-04-01,2,2,350,Guest Seven
"""
REPEATED_ORDER = order("2027-03-01", "2027-03-04", [room(), room("Fam", "KIDS", child_ages=[1, 4, 9])])
IDEMPOTENCY_KEY = "order-1"


def load(vacancy, *contents, flags=()):
    """Returns the import's number."""
    vacancy.load(*contents, flags=["--property", "lodge", *flags])
    return vacancy.json("imports")[0]["id"]


def open_properties(vacancy):
    vacancy.load(LODGE | {"hold_seconds": 1}, HALL)
    load(vacancy, PRICES, RESTRICTIONS, COUNTS, LABELS)
    columns = ",".join(f"price_{guests}" for guests in range(1, 21))
    prices = ",".join(str(3000 * guests) for guests in range(1, 21))
    vacancy.load(f"property,from,to,{columns}\nhall,2027-01-10,2027-01-12,{prices}\n")
    load(vacancy, feed_of("2027-03-25", "2027-03-28"), flags=["--room", "Fam", "--feed", "airbnb"])
    load(vacancy, feed_of("2027-03-26", "2027-03-30"), flags=["--room", "Fam", "--feed", "vrbo"])
    load(vacancy, IMPORTED)


def make_keys(vacancy):
    keys = {"revoked": vacancy.key("admin")}
    vacancy.run("keys", "revoke", vacancy.json("keys", "list")[0]["id"])
    keys["admin"] = vacancy.key("admin")
    keys["book"] = vacancy.key("book", "--property", "lodge")
    keys["feed"] = vacancy.key("feed", "--property", "lodge", "--room", "Fam", "--feed", "airbnb")
    return keys


def book_in_every_status(vacancy, desk, keys):
    """The bookings as they were first made, with their tokens, by what became of them."""
    made = {"expired": desk.book(hold=True)}
    worker = vacancy.worker()
    wait_until(lambda: desk.calendar()["revision"] > made["expired"]["revision"], "the hold's release")
    worker.stop()
    vacancy.load(LODGE)

    made["confirmed"] = desk.using(keys["book"]).post(REPEATED_ORDER, IDEMPOTENCY_KEY).expect(201)
    made["held"] = desk.using(None).post(order(hold=True, guest=None)).expect(201)
    whole_guest = GUEST | {"phone": "000 111", "note": "Arrives late."}
    made["promoted"] = desk.book("2027-02-12", "2027-02-19", guest=whole_guest, promo_code="FRIENDS")
    made["changed"] = desk.book("2027-01-20", "2027-01-23", [room(plan="HB")])
    desk.change(made["changed"], check_out="2027-01-22").expect(200)
    made["cancelled"] = desk.book(rooms=[room(plan="HB")])
    desk.act(made["cancelled"], "cancel").expect(200)

    earlier = at(vacancy, desk, "2027-01-02T09:00:00Z")
    for status, step in [("checked_in", "check-in"), ("left_early", "check-in"), ("no_show", "no-show")]:
        made[status] = earlier.book("2027-01-02", "2027-01-07")
        earlier.act(made[status], step).expect(200)
    desk.act(made["left_early"], "check-out").expect(200)
    return made


def play(vacancy):
    """Returns what a later test must know: the secrets, and the imports that can still be undone."""
    open_properties(vacancy)
    keys = make_keys(vacancy)
    bookings = book_in_every_status(vacancy, Desk(vacancy.serve(), keys["admin"], "lodge"), keys)
    vacancy.run("erase", "lodge", "--before", "2026-12-31")

    vacancy.load(HALL | {"code": "gone"})
    vacancy.run("undo", vacancy.json("imports")[0]["id"])
    vacancy.run("undo", load(vacancy, "room,plan,date,price\nDBL,FLEX,2027-03-02,999\n"))
    renamed = LODGE | {"name": "The Lodge"}
    last_import = load(vacancy, renamed, "room,plan,date,price\nDBL,FLEX,2027-03-02,111\n", REIMPORTED)
    vacancy.run("recompute")
    vacancy.load("property,date,price_1\nhall,2027-01-11,2500\n")  # Its mark still waits.
    return {
        "keys": keys,
        "bookings": {name: {"id": each["id"], "token": each["token"]} for name, each in bookings.items()},
        "last_import": last_import,
    }
