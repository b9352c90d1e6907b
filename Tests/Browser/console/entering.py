"""Enters what a property file says into the console's forms, as its owner would: by names, and never by codes."""

from Browser.console.forms import Forms

LANGUAGES = {"de": "German", "en": "English", "it": "Italian"}
CONTACT = {
    "email": "E-mail",
    "phone": "Phone",
    "website": "Website",
    "street": "Street and number",
    "postal_code": "Postal code",
    "city": "Town",
    "country": "Country",
}
CONDITIONS = {
    "min_nights": "Fewest nights",
    "max_nights": "Most nights",
    "min_advance_days": "Book at least, days ahead",
    "max_advance_days": "Book at most, days ahead",
}
ADJUSTMENT = {"percent": "Percent", "amount_per_guest": "Amount for each guest", "round_to": "Round to"}
AMENITY_NAMES = "return import('/assets/locales/en.js').then((locale) => locale.amenities)"


class Entering:
    def __init__(self, console, settings):
        self.browser = console.browser
        self.forms = Forms(console.browser)
        self.settings = settings
        self.language = settings.get("language", "en")
        self.amenities = self.browser.run(AMENITY_NAMES)

    def welcome(self):
        """The first room type has to be named here. Its prices are left for the price list."""
        self.forms.enter("Name", self.name(self.settings))
        self.fields(self.settings, time_zone="Time zone", currency="Currency", language="Your texts are in")
        self.forms.enter("Room type", self.name(self.settings["rooms"][0]))
        self.forms.enter("Cancelling", "Always free")
        self.forms.press("Create the property")
        self.forms.finish()
        self.browser.one(".first-steps")

    def all_settings(self):
        self.property()
        self.for_guests()
        self.items("Rooms", "rooms", "Add a room type", self.room, made=self.name(self.settings["rooms"][0]))
        self.items("Seasons", "seasons", "Add a season", self.season)
        self.items("Plans", "plans", "Add a plan", self.plan, made="Standard rate")
        self.items("Promotions", "promotions", "Add a promotion", self.promotion)
        self.items("Charges", "charges", "Add a charge", self.charge)

    def items(self, tab, key, adder, enter, made=None):
        """`made` is the name of the one that the welcome form has made."""
        self.forms.press(tab)
        for index, item in enumerate(self.settings[key]):
            with self.forms.card(made if made and index == 0 else adder, self.name(item)):
                self.texts(item, name="Name")
                enter(item)
        self.forms.finish()

    def property(self):
        settings = self.settings
        self.forms.press("Property")
        if isinstance(settings["name"], dict):
            for language in settings["name"].keys() - {self.language}:
                self.forms.tick(LANGUAGES[language])
        self.texts(settings, name="Name")
        self.fields(settings, check_in_time="Check-in time", check_out_time="Check-out time", **CONDITIONS)
        self.fields(settings, same_day_until="Sell tonight until", horizon_days="Days on sale")
        self.fields(settings, infant_max_age="Infants, up to age")
        if settings.get("listed"):
            self.forms.tick("Show it in the search across all the properties here")

    def for_guests(self):
        settings = self.settings
        self.forms.press("For guests")
        self.fields(settings["contact"], **CONTACT)
        self.place(settings)
        self.texts(settings, description="Description", imprint="Imprint")
        self.texts(settings, payment_instructions="How to pay without a card")
        self.fields(settings, terms_url="Link to your terms", privacy_url="Link to your privacy notice")
        self.fields(settings, accent_color="Colour of the buttons")
        for amenity in settings["amenities"]:
            self.forms.tick(self.amenities[amenity])

    def room(self, room):
        forms = self.forms
        self.texts(room, description="Description")
        self.fields(room, count="How many", max_guests="Most guests")
        forms.enter("Most adults", room.get("max_adults", ""))
        forms.enter("Guests in the price", room.get("standard_guests", ""))
        with forms.fold("Pictures, size and amenities"):
            self.fields(room, bedrooms="Bedrooms")
            for amenity in room.get("amenities", []):
                forms.tick(self.amenities[amenity])
        with forms.fold("A holiday let with its own address"):
            self.fields(room, address="Address")
            self.place(room)
        with forms.fold("Infants, turnover and gaps"):
            self.fields(room, max_infants="Most infants", turnover_nights="Nights kept free after a stay")
            self.fields(room, gap_min_nights="Minimum stay in a gap")
        with forms.fold("Made of other rooms"):
            for code, count in room.get("made_of", {}).items():
                forms.enter(self.name_of("rooms", code), count)

    def season(self, season):
        for index, dates in enumerate(season["dates"]):
            if index > 0:
                self.forms.press("Add more dates")
            with self.forms.inside(index):
                for key, label in {"from": "First night", "to": "Last night"}.items():
                    month, day = dates[key].split("-")
                    self.forms.enter(f"{label}: month", month)
                    self.forms.enter(f"{label}: day", day)

    def plan(self, plan):
        forms = self.forms
        self.texts(plan, description="Description")
        self.fields(plan, promo_code="Private, with the promo code")
        self.choose("Only in these room types", "rooms", plan.get("rooms", []))
        if "derived" in plan:
            forms.enter("Prices", "Follow another plan's")
            forms.enter("Follows", self.name_of("plans", plan["derived"]["from"]))
            self.fields(plan["derived"], **ADJUSTMENT)
        parent = self.item("plans", plan["derived"]["from"]) if "derived" in plan else None
        with forms.fold("Cancellation, payment and no-shows"):
            # The welcome form's plan is paid at the property, and one that follows another starts with its terms.
            self.terms(plan, parent or {"payments": []})
            self.cost("A no-show costs", plan.get("no_show"))
        with forms.fold("Extra guests and children"):
            self.guest_prices(plan)
        with forms.fold("Length of stay, and booking ahead"):
            self.fields(plan, **CONDITIONS)
        for season in self.settings["seasons"]:
            terms, parents_terms = (each.get("by_season", {}).get(season["code"], {}) for each in (plan, parent or {}))
            with forms.fold(f"In {self.name(season)}"):
                self.fields(terms.get("derived", {}), **ADJUSTMENT)
                self.guest_prices(terms)
                self.terms(terms, parents_terms)

    def terms(self, terms, present):
        """Changes the terms that the form has at `present`."""
        forms = self.forms
        lists = {"cancellation": ("Cancelling costs", "cancellation"), "payments": ("Must have been paid", "payment")}
        for key, (title, noun) in lists.items():
            if terms.get(key) == present.get(key):
                continue
            with forms.inside(title):
                for _ in present.get(key, []):
                    forms.press(f"Remove {noun} step 1")
                for index, step in enumerate(terms.get(key, [])):
                    forms.press(f"Add a {noun} step")
                    with forms.inside(index):
                        forms.enter("Days before arrival", step.get("days_before", ""))
                        self.cost("Amount", step)
            if key == "payments" and not terms.get(key) and [] in (terms.get(key), present.get(key)):
                forms.tick("Guests pay everything at the property")

    def cost(self, label, cost):
        if cost is None:
            return self.forms.enter(label, "As cancelling does")
        self.forms.enter(label, "A percent of the stay" if "percent" in cost else "The first nights")
        with self.forms.beside(label):
            self.fields(cost, percent="Percent", nights="Nights")

    def guest_prices(self, terms):
        self.fields(terms, extra_adult="Each extra adult")
        for index, band in enumerate(terms.get("child_prices", [])):
            self.forms.press("Add a band")
            with self.forms.inside("Children's prices", index):
                self.forms.enter("Pays", "An amount" if "price" in band else "A share of an adult")
                self.fields(band, max_age="Up to age", price="A night", percent="Percent")

    def promotion(self, promotion):
        forms = self.forms
        if "free_nights" in promotion:
            forms.enter("Discount", "Free nights")
            self.fields(promotion["free_nights"], stay="In every", free="Nights free")
        self.fields(promotion, percent="Percent")
        self.choose("Only on these plans", "plans", promotion.get("plans", []))
        with forms.fold("Length of stay, and booking ahead"):
            self.fields(promotion, **CONDITIONS)
        forms.press("Dates and weekdays")
        for key, title in {"stay_days": "Only these nights", "arrival_days": "Only arriving on"}.items():
            with forms.inside(title):
                for day in promotion.get(key, []):
                    forms.tick(day.title())

    def charge(self, charge):
        forms = self.forms
        forms.enter("Kind", charge["kind"])
        forms.enter("Worked out as", "An amount" if "amount" in charge else "A percent")
        self.fields(charge, percent="Percent", amount="Amount", per="Per", min_age="Guests from age")
        flags = {
            "optional": "An extra, charged only when chosen",
            "included": "Already included in the prices",
            "pay_at_property": "Paid at the property",
        }
        for key, label in flags.items():
            if charge.get(key):
                forms.tick(label)
        self.fields(charge, max_count="Most in a room", stock="How many you have")
        self.texts(charge, description="Description")
        self.choose("Also on these charges", "charges", charge.get("on", []))
        self.choose("Only in these room types", "rooms", charge.get("rooms", []))
        with forms.fold("Dates, lengths and price tiers"):
            self.fields(charge, min_price="Only on prices from", below_price="Only on prices below")
            self.fields(charge, max_nights="Only the first, nights", price_per="Those prices are for each")

    def fields(self, owner, **labels):
        for key, label in labels.items():
            self.forms.enter(label, owner.get(key))

    def texts(self, owner, **labels):
        for key, label in labels.items():
            text = owner.get(key)
            for language, words in (text if isinstance(text, dict) else {self.language: text}).items():
                self.forms.enter(label if language == self.language else f"{label} in {LANGUAGES[language]}", words)

    def place(self, owner):
        if "location" in owner:
            self.forms.enter("Place on the map", "{latitude}, {longitude}".format(**owner["location"]))

    def choose(self, title, key, codes):
        for code in codes:
            name = self.name_of(key, code)
            namesakes = [item["code"] for item in self.settings[key] if self.name(item) == name]
            with self.forms.inside(title):
                self.forms.tick(name, namesakes.index(code))

    def item(self, key, code):
        return next(item for item in self.settings[key] if item["code"] == code)

    def name_of(self, key, code):
        return self.name(self.item(key, code))

    def name(self, item):
        return item["name"][self.language] if isinstance(item["name"], dict) else item["name"]
