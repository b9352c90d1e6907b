from EndToEnd.inn import order
from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.clock import DAY
from EndToEnd.model.shopper import parsed_extras


class Trial:
    """One guest's question, put to the booking routes and to the model side by side."""

    def __init__(self, hotel, desk, query):
        self.hotel = hotel
        self.desk = desk
        self.shopping = {name: value for name, value in query.items() if name not in ("check_in", "check_out")}
        self.extras = parsed_extras(query.get("extras", []))
        self.party = {"adults": query["adults"], "child_ages": sorted(query["child_ages"])}
        if self.extras:
            self.party["extras"] = [{"code": code, "count": count} for code, count in self.extras.items()]

    def quote(self, stay, **product):
        return answers.quote(self.hotel, **stay, **self.shopping | product)

    def post(self, stay, product, **more):
        body = order(**stay, rooms=[product | self.party], promo_code=self.shopping.get("promo_code"), **more)
        return self.desk.post(body, lang=self.shopping.get("lang"))

    def as_booked(self, offer, *differing):
        """A booked room's `extras` are those chosen, not those on offer."""
        return {name: value for name, value in offer.items() if name not in ("extras", *differing)} | self.party

    def assert_counted(self, stay, product):
        """While the booking stands, its room, parts, turnover and extras are taken."""
        self.hotel.inventory.sell(**product, **stay, extras=self.extras)
        later = {"check_in": stay["check_out"] - DAY, "check_out": stay["check_out"] + DAY * 2}
        expected = answers.quote(self.hotel, **later, adults=1)
        self.hotel.inventory.sell(**product, **stay, extras=self.extras, rooms=-1)
        assert_matches(self.desk.quote(**later, adults=1), expected, f"{later} after booking {product} for {stay}")

    def assert_moves_as_quoted(self, booking, product, stay):
        """With no night or day in common, a change is tested on all that a new booking is."""
        quote = self.quote(stay, **product)
        dates = {name: str(day) for name, day in stay.items()}
        reply = self.desk.change(booking, **dates, reprice=True, lang=self.shopping.get("lang"))
        if quote["offers"]:
            # A booking keeps the terms that it was made with, whatever the new season's are.
            terms = ("cancellation", "payments", "due_now", "due_later", "due_at_property", "rooms_left")
            expected = self.as_booked(quote["offers"][0], *terms)
            assert_matches(reply.expect(200)["rooms"], [expected], f"{booking} moved to {stay}")
        else:
            expected = quote["unavailable"][0]["reasons"]
            assert_matches(reply.expect(409)["reasons"], expected, f"{booking} moved to {stay}")
