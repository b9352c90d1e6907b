"""What the desk's operations must come to. Each gives the booking as it would be, and the reasons against it."""

from dataclasses import replace
from datetime import date, datetime

from EndToEnd.model.clock import DAY, instant_of, nights_of
from EndToEnd.model.ledger import Booking
from EndToEnd.model.shopper import Shopper
from EndToEnd.model.terms import step_amount


def shopper_for(hotel, bed):
    return Shopper(hotel, adults=bed.adults, extras=[f"COT:{bed.cots}"] if bed.cots else [])


def priced(hotel, bed, nights):
    """A party that is too large for its room has no loaded price."""
    shopper = shopper_for(hotel, bed)
    prices = {night: shopper.price(bed.room, bed.plan, night) if shopper.fits(bed.room) else None for night in nights}
    return {night: replace(bed, price=price, is_agreed=False) for night, price in prices.items()}


def with_no_price(reasons, beds, force):
    """For a party that is too large, prices are missed only once every reason has been overruled."""
    is_asked = "party_too_large" not in reasons or reasons <= set(force)
    is_unpriced = any(bed.price is None for bed in beds.values())
    return reasons | {"no_price"} if is_unpriced and is_asked else reasons - {"no_price"}


def codes(reasons):
    return {reason["code"] for reason in reasons}


def new_room(ledger, earlier_rooms, bed, check_in, check_out, agreed_prices):
    """The beds of one room of a new booking, and the reasons against it once its earlier rooms are taken."""
    hotel = ledger.hotel
    nights = nights_of(check_in, check_out)
    with ledger.supposing(None, Booking(earlier_rooms, "confirmed")):
        reasons = codes(shopper_for(hotel, bed).reasons(bed.room, bed.plan, check_in, check_out))
    if agreed_prices is None:
        return priced(hotel, bed, nights), reasons
    beds = {
        night: replace(bed, price=price, is_agreed=True) for night, price in zip(nights, agreed_prices, strict=True)
    }
    return beds, reasons


def reasons_on(hotel, bed, nights):
    """What can be said against nights that a booking gains, whatever the rooms free."""
    if not nights:
        return set()
    reasons = shopper_for(hotel, bed).reasons(bed.room, bed.plan, nights[0], nights[-1] + DAY)
    return codes(reasons) & {"party_too_large", "stop_sell"}


def moved(ledger, booking, bed, first_night):
    """A booking of one room, in another bed from a night onwards."""
    (beds,) = booking.rooms
    nights = nights_of(first_night, booking.check_out)
    # An agreed price holds for any party, but only in the product that it was agreed for.
    agreed = {
        night: replace(bed, price=beds[night].price, is_agreed=True)
        for night in nights
        if beds[night].is_agreed and beds[night].room == bed.room
    }
    new = booking.but(rooms=[beds | priced(ledger.hotel, bed, nights) | agreed])
    return new, reasons_on(ledger.hotel, bed, nights) | ledger.shortages(booking, new)


def leaving_on(ledger, booking, check_out):
    """A booking of one room that has never moved, with another check-out."""
    hotel = ledger.hotel
    (beds,) = booking.rooms
    bed = beds[booking.check_in]
    added = nights_of(booking.check_out, check_out)
    kept = {night: each for night, each in beds.items() if night < check_out}
    new = booking.but(rooms=[kept | priced(hotel, bed, added)])
    with ledger.supposing(booking, None):
        of_length = codes(shopper_for(hotel, bed).length_reasons(bed.room, bed.plan, booking.check_in, check_out))
    return new, of_length | reasons_on(hotel, bed, added) | ledger.shortages(booking, new)


def part_by_part(beds):
    """For each part of a room's stay: the beds up to its end, and the day at which testing it stops."""
    for night, bed in beds.items():
        following = beds.get(night + DAY)
        if following and following.unpriced() == bed.unpriced():
            continue
        # Guests who stay on in the same room type leave no turnover nights to test.
        stays_on = following and following.room == bed.room
        yield {each: beds[each] for each in beds if each <= night}, night + DAY if stays_on else date.max


def reinstated(ledger, booking, force):
    """The reasons are those of the first room that is refused. Each part of a move is listed as a room."""
    new = booking.but(status="confirmed", penalty=None)
    for index, beds in enumerate(new.rooms):
        with ledger.supposing(None, new.but(rooms=new.rooms[:index])):
            for so_far, until in part_by_part(beds):
                reasons = ledger.shortages(None, new.but(rooms=[so_far]), since=ledger.hotel.clock.today, until=until)
                if reasons - set(force):
                    return new, reasons
    return new, reasons


def room_penalty(hotel, beds, instant, is_no_show):
    check_in = min(beds)
    terms = hotel.plans[beds[check_in].plan]
    prices = {night: bed.price for night, bed in beds.items()}
    if is_no_show and "no_show" in terms:
        return step_amount(terms["no_show"], sum(prices.values()), prices)

    def has_started(step):
        if "days_before" not in step:
            return True
        return instant_of(check_in - DAY * step["days_before"], "15:00", hotel.clock.zone) <= instant

    started = [step for step in terms.get("cancellation", []) if has_started(step)]
    if not started:
        return 0
    latest = min(started, key=lambda step: step.get("days_before", float("inf")))
    return step_amount(latest, sum(prices.values()), prices)


def cancellation_fee(hotel, booking):
    if booking.status == "held":
        return 0
    now = datetime.fromisoformat(hotel.now)
    return max(booking.minimum_penalty, sum(room_penalty(hotel, beds, now, False) for beds in booking.rooms))


def no_show_fee(hotel, booking):
    end_of_day = instant_of(booking.check_in, "23:59", hotel.clock.zone)
    return max(booking.minimum_penalty, sum(room_penalty(hotel, beds, end_of_day, True) for beds in booking.rooms))
