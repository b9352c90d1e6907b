"""The life of a third property, which leaves every kind of thing that schema 11 has added."""

from EndToEnd.channels.linked import ENVIRONMENT
from EndToEnd.inn import Desk, at, order, room
from EndToEnd.release import manor_systems
from EndToEnd.release.manor_settings import LATER_MANOR, LATER_PRICES, MANOR, PRICES
from EndToEnd.release.manor_systems import load
from harness import NOW

OPENING = "2026-12-20T09:00:00Z"


def extras(*codes):
    return [{"code": code, "count": 1} for code in codes]


def sell_future_stays(desk):
    family = room("STE", child_ages=[1, 9], extras=extras("PARK", "COT", "EGGS"))
    friend = room(adults=1, check_in="2027-03-02", check_out="2027-03-04")
    made = {
        "plain": desk.book(),
        "extras": desk.book(rooms=[family], promo_code="FRIENDS"),
        "free nights": desk.book("2027-03-01", "2027-03-06", [room("STE")]),
        "private": desk.book("2027-03-08", "2027-03-10", [room("STE", "STAFF", 3, child_ages=[7])]),
        "agreed": desk.book("2027-03-01", "2027-03-04", [room(prices=["70", "70.01", "90"])]),
        "own dates": desk.book("2027-03-01", "2027-03-05", [room(), friend]),
        "house": desk.book("2027-03-10", "2027-03-12", [room("HOUSE")]),
        "easter": desk.book("2027-03-27", "2027-03-29"),
        "walk-in": desk.book("2027-03-20", "2027-03-22", reference="WALK-IN", source="phone"),
        "long": desk.book("2027-02-01", "2027-03-08", [room(price="60")], force=["stay_too_long"]),
        "translated": desk.post(order(rooms=[room("STE")]), lang="de").expect(201),
        "request": desk.using(None).post(order(hold=True)).expect(201),
    }
    made["split"] = desk.book("2027-03-14", "2027-03-18", [room(extras=extras("PARK", "COT"))])
    suite = room("STE", extras=extras("PARK", "COT"))
    desk.change(made["split"], rooms=[suite], **{"from": "2027-03-16"}).expect(200)
    made["minimum penalty"] = desk.book("2027-03-01", "2027-03-06", [room(plan="SAVER")])
    desk.change(made["minimum penalty"], check_out="2027-03-02").expect(200)
    made["waived"] = desk.book(rooms=[room(plan="SAVER")])
    desk.act(made["waived"], "cancel", {"penalty": "12.34"}).expect(200)
    made["reinstated"] = desk.book(rooms=[room(plan="SAVER")])
    desk.act(made["reinstated"], "cancel").expect(200)
    desk.act(made["reinstated"], "reinstate").expect(200)
    return made


def host_guests(vacancy, desk):
    """Stays that began on New Year's Eve."""
    parked = [room(extras=extras("PARK", "EGGS"))]
    made = {
        "departed": desk.book("2026-12-31", "2027-01-02", parked),
        "left early": desk.book("2026-12-31", "2027-01-06", parked),
        "in the house": desk.book("2026-12-31", "2027-01-07", parked),
        "moved in the house": desk.book("2026-12-31", "2027-01-06"),
        "leaving today": desk.book("2026-12-31", "2027-01-04", parked),
    }
    absent = desk.book("2026-12-31", "2027-01-05")

    on_arrival = at(vacancy, desk, "2026-12-31T18:00:00Z")
    for booking in made.values():
        on_arrival.act(booking, "check-in").expect(200)
    on_arrival.act(absent, "no-show").expect(200)

    later = at(vacancy, desk, "2027-01-02T10:00:00Z")
    later.act(made["departed"], "check-out").expect(200)
    later.act(made["left early"], "check-out").expect(200)
    later.change(made["moved in the house"], rooms=[room("STE")]).expect(200)
    return made | {"no-show": absent}


def play(vacancy):
    """Returns what a later test must know: the secrets, the ids, and an import to undo."""
    vacancy.env |= ENVIRONMENT
    vacancy.now = OPENING
    vacancy.load(MANOR)
    load(vacancy, PRICES)
    key = vacancy.key("admin", "--property", "manor", "--name", "Reception")
    vacancy.key("feed", "--property", "manor", "--room", "EAST", "--feed", "airbnb")
    desk = Desk(vacancy.serve(), key, "manor")
    made = sell_future_stays(desk) | host_guests(vacancy, desk)

    vacancy.now = NOW
    desk = desk.on(vacancy.serve())
    load(vacancy, LATER_MANOR, LATER_PRICES)
    load(vacancy, "room,plan,date,price_change\nDBL,FLEX,2027-05-01,+10%\n")
    made["at the new rates"] = desk.book(rooms=[room(extras=extras("PARK"))])
    made["overwritten"] = desk.book("2027-03-05", "2027-03-07", reference="OURS")
    manor_systems.load_sheets(vacancy, desk)
    channex = manor_systems.connect(vacancy, desk)

    replacing = "reference,room,check_in,nights,total\nOURS,DBL,2027-03-05,3,333\n"
    last_import = load(vacancy, replacing + "PMS-8,DBL,2027-02-12,3,270\nNEW,DBL,2027-02-20,1,99\n")
    vacancy.run("recompute")
    vacancy.load("property,date,price_1\nhall,2027-01-11,2400\n")  # Its mark still waits.
    return {
        "key": key,
        "bookings": {name: {"id": it["id"], "token": it["token"]} for name, it in made.items()},
        "last_import": last_import,
        "channex": channex,
    }
