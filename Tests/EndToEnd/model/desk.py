"""What the desk's operations must come to: the booking as it would be, and the reasons against."""

from dataclasses import replace

from EndToEnd.model import bills
from EndToEnd.model.clock import DAY, nights_of
from EndToEnd.model.ledger import Booking
from EndToEnd.model.shopper import Shopper

SHORTAGES = {"sold_out", "extra_unavailable"}


def shopper_for(hotel, bed):
    return Shopper(hotel, adults=bed.adults, extras=[f"COT:{bed.cots}"] if bed.cots else [])


def todays_price(hotel, bed, night):
    """A party that is too large for its room has no loaded price."""
    shopper = shopper_for(hotel, bed)
    return shopper.price(bed.room, bed.plan, night) if shopper.fits(bed.room) else None


def sold_today(hotel, bed, night, rates):
    return replace(bed, price=todays_price(hotel, bed, night), is_agreed=False, rates=rates)


def with_no_price(reasons, beds, force):
    """For a party that is too large, prices are missed only once every reason is overruled."""
    is_asked = "party_too_large" not in reasons or reasons <= set(force)
    is_unpriced = any(bed.price is None for bed in beds.values())
    return reasons | {"no_price"} if is_unpriced and is_asked else reasons - {"no_price"}


def codes(reasons):
    return {reason["code"] for reason in reasons}


def new_room(ledger, earlier_rooms, bed, check_in, check_out, agreed_prices):
    """One room of a new booking, and the reasons against it once its earlier rooms are taken."""
    hotel = ledger.hotel
    nights = nights_of(check_in, check_out)
    with ledger.supposing(None, Booking(earlier_rooms, "confirmed")):
        reasons = codes(shopper_for(hotel, bed).reasons(*bed.product, check_in, check_out))
    bed = replace(bed, terms=hotel.plans[bed.plan])
    rates = bills.todays_rates(hotel, bed)
    beds = {night: sold_today(hotel, bed, night, rates) for night in nights}
    for night, price in zip(nights, agreed_prices or [], strict=False):
        beds[night] = replace(beds[night], price=price, is_agreed=True)
    return bills.billed(hotel, beds), reasons


def reasons_on(hotel, bed, nights):
    """What can be said against nights that a booking gains, whatever the rooms free."""
    shopper = shopper_for(hotel, bed)
    found = set()
    for night in nights:
        found |= codes(shopper.reasons(*bed.product, night, night + DAY))
    return found & {"party_too_large", "stop_sell"}


def with_beds(ledger, booking, beds, reasons):
    """A booking of one room with other beds. A night that was slept is closed."""
    today = ledger.hotel.clock.today
    (before,) = booking.rooms
    slept = {night for night in before if booking.has_slept(night, today)}
    untouched = {night for night in slept if beds.get(night) == before[night]}
    new = booking.but(rooms=[bills.billed(ledger.hotel, beds, closed=untouched)])
    past = {"past"} if untouched != slept else set()
    return new, reasons | past | ledger.shortages(booking, new)


def price_after_a_move(hotel, old, new, night, keep_prices):
    if old.is_agreed:
        return old.price
    afresh = todays_price(hotel, new, night)
    if new.product != old.product:
        return old.price if keep_prices else afresh
    if new.adults == old.adults:
        return old.price
    for_old_party = todays_price(hotel, old, night)
    if None in (afresh, for_old_party):
        return afresh
    shifted = old.price + afresh - for_old_party
    return shifted if shifted > 0 else afresh


def moved_bed(hotel, old, wish, night, keep_prices, agreed_price):
    new = replace(old, room=wish.room, plan=wish.plan, adults=wish.adults, cots=wish.cots)
    if new.plan != old.plan:
        new = replace(new, terms=hotel.plans[new.plan])
    new = replace(new, rates=bills.rates_after_a_move(hotel, old, new, keep_prices))
    if agreed_price is not None:
        return replace(new, price=agreed_price, is_agreed=True)
    return replace(new, price=price_after_a_move(hotel, old, new, night, keep_prices))


def moved(ledger, booking, wish, first_night, keep_prices=False, agreed_price=None):
    """A booking of one room that has never moved, with another choice from a night onwards."""
    hotel = ledger.hotel
    (beds,) = booking.rooms
    old = beds[first_night]
    nights = nights_of(first_night, booking.check_out)
    later = {}
    for night in nights:
        later[night] = moved_bed(hotel, beds[night], wish, night, keep_prices, agreed_price)

    shopper = shopper_for(hotel, wish)
    is_whole_stay = first_night == booking.check_in
    if is_whole_stay and wish.product == old.product:
        is_too_large = wish.adults != old.adults and not shopper.fits(wish.room)
        reasons = {"party_too_large"} if is_too_large else set()
    elif is_whole_stay and booking.status != "checked_in":
        with ledger.supposing(booking, None):
            of_a_sale = shopper.reasons(*wish.product, booking.check_in, booking.check_out)
            reasons = codes(of_a_sale) - SHORTAGES
    else:
        reasons = reasons_on(hotel, wish, nights)
    return with_beds(ledger, booking, beds | later, reasons)


def with_dates(ledger, booking, check_in, check_out):
    """A booking of one room, for other dates. A new night is like the nearest old one."""
    hotel = ledger.hotel
    (before,) = booking.rooms
    beds = {}
    reasons = set()
    for night in nights_of(check_in, check_out):
        if night in before:
            beds[night] = before[night]
            continue
        nearest = before[min(before) if night < booking.check_in else max(before)]
        beds[night] = sold_today(hotel, nearest, night, bills.rates_of_a_later_sale(hotel, nearest))
        reasons |= reasons_on(hotel, nearest, [night])

    bed = beds[check_in]
    with ledger.supposing(booking, None):
        reasons |= codes(shopper_for(hotel, bed).length_reasons(*bed.product, check_in, check_out))
    if check_in != booking.check_in and check_in < hotel.clock.first_day:
        reasons.add("past")
    return with_beds(ledger, booking, beds, reasons)


def repriced(ledger, booking):
    hotel = ledger.hotel
    today = hotel.clock.today
    has_begun = booking.has_slept(booking.check_in, today)
    rates_of = bills.rates_of_a_later_sale if has_begun else bills.todays_rates
    beds = dict(booking.rooms[0])
    for night, bed in beds.items():
        if not booking.has_slept(night, today):
            beds[night] = sold_today(hotel, bed, night, rates_of(hotel, bed))
    return with_beds(ledger, booking, beds, set())


def checked_out(booking, today, is_waived):
    """Each of its rooms has been slept in."""
    rooms = [dict(beds) for beds in booking.rooms]
    for beds in rooms:
        for night in nights_of(today, max(beds) + DAY):
            beds[night] = bills.given_up(beds[night], is_waived)
    left_on = today if today < booking.check_out else None
    new = booking.but(rooms=rooms, status="checked_out", left_on=left_on, in_house=booking)
    if is_waived:
        new.minimum_penalty = min(booking.minimum_penalty, new.total)
    return new


def reinstated(ledger, booking):
    """The reasons are those of all its rooms at once."""
    if booking.status == "checked_out":
        new = booking.in_house.but()
    else:
        new = booking.but(status="confirmed", penalty=None, was_confirmed=True)
    return new, ledger.shortages(booking, new, since=ledger.hotel.clock.today)
