"""The JSON Schema of the property file, held against the reader and against the reference."""

import copy
import json

import pytest
from harness import ROOT
from jsonschema import Draft7Validator

STEPS = [{"percent": 30}, {"days_before": 14, "nights": 2}]
BANDS = [{"max_age": 5, "price": "0"}, {"max_age": 12, "percent": 50}]
TEXTS = {"name": {"en": "Name", "de": "Name"}, "description": {"en": "Words", "pt-BR": "Palavras"}}
PLAIN = {"code": "inn", "time_zone": "UTC", "currency": "EUR"}
ROOM = {"code": "DBL", "count": 1, "max_guests": 20, "standard_guests": 1}
PLACE = {"latitude": 38.7, "longitude": "-9.139337"}
GALLERY = {"images": ["https://example.com/a.jpg"], "amenities": ["wifi"]}
EVERY_KEY = PLAIN | {
    "$schema": "property.schema.json",
    "name": "Inn",
    "language": "en",
    "check_in_time": "15:00",
    "same_day_until": "26:00",
    "horizon_days": 30,
    "min_nights": 1,
    "max_nights": 30,
    "infant_max_age": 1,
    "hold_seconds": 60,
    "erase_guests_after_months": 24,
    "public_booking": "hold",
    "checkout_url": "https://example.com/pay",
    "description": "Words",
    "contact": {"email": "desk@example.com", "phone": "+351 000", "website": "https://example.com"}
    | {"street": "1 Quay Road", "postal_code": "1000", "city": "Lisbon", "country": "PT"},
    "location": PLACE,
    "check_out_time": "11:00",
    "terms_url": "https://example.com/terms",
    "privacy_url": "https://example.com/privacy",
    "imprint": "Inn Ltd",
    "payment_instructions": "By transfer",
    "logo": "https://example.com/logo.png",
    "accent_color": "#1f6f8b",
    "listed": True,
    **GALLERY,
    "seasons": [{"code": "XMAS", "name": "Christmas", "dates": [{"from": "12-20", "to": "01-06"}]}],
    "rooms": [
        ROOM | TEXTS | {"image_url": "/a.jpg", "max_adults": 1, "max_infants": 1, "renamed_from": "OLD"},
        ROOM | {"code": "HUT", "count": 1, "units": ["Hut 1"], "min_price": "50", "max_price": "500"},
        ROOM | {"code": "TWIN", "made_of": {"DBL": 1}, "turnover_nights": 1, "gap_min_nights": 2},
        ROOM | GALLERY | {"code": "MILL", "bedrooms": 3, "size_m2": 82.5, "location": PLACE, "address": "Mill Lane"},
    ],
    "plans": [
        {"code": "BAR", "rooms": ["DBL"], "min_nights": 1, "max_nights": 30, "min_advance_days": 0}
        | {"max_advance_days": 3660, "extra_adult": 30, "child_prices": BANDS, "no_show": {"percent": 100}}
        | {"release_on": "2027-02-01", "release_days": 14, "yield": False}
        | {"cancellation": STEPS, "payments": STEPS, **TEXTS}
        | {"by_season": {"XMAS": {"extra_adult": 50, "child_prices": BANDS, "cancellation": STEPS, "payments": STEPS}}},
        {"code": "HB", "promo_code": "Acme", "no_show": {"nights": 1}, "renamed_from": "OLD"}
        | {"derived": {"from": "BAR", "percent": -5, "amount": "-1", "amount_per_guest": 20, "round_to": "1.00"}}
        | {"by_season": {"XMAS": {"derived": {"percent": 0, "amount": 1, "amount_per_guest": 30}}}},
    ],
    "promotions": [
        {"code": "A", "name": "A", "group": "g", "percent": 10, "rooms": ["DBL"], "plans": ["BAR"], "promo_code": "x"}
        | {"min_nights": 1, "max_nights": 30, "min_advance_days": 0, "max_advance_days": 3660}
        | {"book_from": "2027-01-01", "book_to": "2027-02-01", "stay_from": "2027-01-01", "stay_to": "2027-02-01"}
        | {"arrival_days": ["sun"], "stay_days": ["monday"]},
        {"code": "B", "amount_per_night": "5"},
        {"code": "D", "amount_per_stay": "25"},
        {"code": "C", "free_nights": {"stay": 30, "free": 1}},
    ],
    "charges": [
        {"code": "COT", "kind": "fee", "amount": 5, "per": "guest_stay", "min_age": 0, "max_age": 17, **TEXTS}
        | {"optional": True, "max_count": 2, "stock": 3, "pay_at_property": True, "rooms": ["DBL"]}
        | {"plans": ["BAR"], "by_room": {"DBL": 7}, "renamed_from": "OLD"},
        {"code": "VAT", "kind": "tax", "percent": 6, "included": True, "on": ["COT"], "from": "2027-01-01"}
        | {"to": "2027-12-31", "max_nights": 7, "exempt_from_nights": 28}
        | {"min_price": 0, "below_price": 100, "price_per": "guest"},
    ],
    "yield": {
        "mode": "apply",
        "round_to": "1",
        "rules": [
            {"code": "FULL", "percent": 10, "min_occupancy": 70, "min_forecast": 80, "of": "property"},
            {"code": "SLOW", "percent": -10, "below_occupancy": 50, "below_forecast": 60, "max_gap_nights": 2}
            | {"min_advance_days": 0, "max_advance_days": 3660, "rooms": ["DBL"], "seasons": ["XMAS"]}
            | {"days": ["fri"], "from": "2027-01-01", "to": "2027-12-31"},
        ],
    },
}


@pytest.fixture(scope="module")
def schema(module_vacancy):
    schema = json.loads(module_vacancy.run("schema").stdout)
    Draft7Validator.check_schema(schema)
    return schema


def inner(schema, step):
    if isinstance(step, int):
        return schema["items"]
    return schema["properties"][step] if "properties" in schema else schema["additionalProperties"]


def walk(value, schema, path=()):
    """Each value in a document, with its path and its part of the schema."""
    yield path, schema, value
    steps = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, member in steps:
        yield from walk(member, inner(schema, step), (*path, step))


def declared(schema):
    """Each key of the schema, with what it says of it."""
    for name, member in schema.get("properties", {}).items():
        yield name, member
        yield from declared(member)
    for holder in ("items", "additionalProperties"):
        if isinstance(schema.get(holder), dict):
            yield from declared(schema[holder])


def with_value(path, value):
    document = holder = copy.deepcopy(EVERY_KEY)
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = value
    return document


def written_path(path):
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path).lstrip(".")


def test_a_file_with_every_key_passes_both_and_so_does_its_export(vacancy, schema):
    used = {id(part) for _, part, _ in walk(EVERY_KEY, schema)}
    assert [name for name, member in declared(schema) if id(member) not in used] == []
    Draft7Validator(schema).validate(EVERY_KEY)
    vacancy.load(EVERY_KEY)
    exported = json.loads(vacancy.run("export", "inn", "--what", "property").stdout)
    Draft7Validator(schema).validate(exported)
    vacancy.load(exported)
    assert json.loads(vacancy.run("export", "inn", "--what", "property").stdout) == exported


def wrong_values(part, value):
    """A value of another type, one past each bound, an unknown key, and each required key left out."""
    yield 7 if "boolean" in part["type"] else True
    if "minimum" in part:
        yield part["minimum"] - 1
    if "maximum" in part:
        yield part["maximum"] + 1
    if "maxLength" in part:
        yield "x" * (part["maxLength"] + 1)
    if "pattern" in part or "enum" in part:
        yield "not this"
    if part.get("minItems"):
        yield []
    if "properties" in part:
        yield value | {"colour": "red"}
        for name in part["required"]:
            yield {key: member for key, member in value.items() if key != name}


@pytest.mark.slow
@pytest.mark.parametrize("section", ["rooms", "plans", "promotions", "charges", "the rest"])
def test_what_the_schema_refuses_the_reader_refuses_at_the_same_place(module_vacancy, schema, section):
    validator = Draft7Validator(schema)
    seen = set()
    for path, part, value in walk(EVERY_KEY, schema):
        own_section = path and (path[0] if path[0] in ("rooms", "plans", "promotions", "charges") else "the rest")
        # Parts that read alike, such as the four lists of steps, are tried once.
        form = (path[-1:], json.dumps(part))
        if own_section != section or form in seen:
            continue
        seen.add(form)
        for wrong in wrong_values(part, value):
            document = with_value(path, wrong)
            assert not validator.is_valid(document), (path, wrong)
            done = module_vacancy.load(document, flags=["--dry-run"], status=1)
            assert written_path(path) in done.stderr, (path, wrong, done.stderr)


@pytest.mark.parametrize("bound", ["minimum", "maximum"])
def test_the_reader_takes_numbers_up_to_the_schema_s_bounds(module_vacancy, schema, bound):
    # Each of these is also bounded by another key, or by its own meaning.
    tied = {"minimum": {"round_to", "below_price"}, "maximum": {"min_age"}}[bound]
    document = copy.deepcopy(EVERY_KEY)
    for path, part, _ in walk(EVERY_KEY, schema):
        is_price_limit = path[:1] == ("rooms",) and path[-1] in ("min_price", "max_price")
        if bound in part and path[-1] not in tied and not is_price_limit and path[-1] != "max_age":
            holder = document
            for step in path[:-1]:
                holder = holder[step]
            holder[path[-1]] = part[bound]
    Draft7Validator(schema).validate(document)
    module_vacancy.load(document, flags=["--dry-run"])


def test_both_take_null_for_a_key_that_is_left_out(module_vacancy, schema):
    document = PLAIN | {"name": None, "public_booking": None, "rooms": [ROOM]}
    document["plans"] = [{"code": "BAR", "no_show": None, "cancellation": [{"percent": None, "nights": 1}]}]
    Draft7Validator(schema).validate(document)
    module_vacancy.load(document, flags=["--dry-run"])


@pytest.mark.parametrize("step", [{}, {"percent": 5, "nights": 1}])
def test_both_want_exactly_one_of_the_alternatives(module_vacancy, schema, step):
    document = with_value(("plans", 0, "no_show"), step)
    assert not Draft7Validator(schema).is_valid(document)
    assert "no_show" in module_vacancy.load(document, flags=["--dry-run"], status=1).stderr


def test_the_reference_names_every_key(schema):
    page = (ROOT / "docs/property-file.md").read_text()
    assert {name for name, _ in declared(schema) if f"`{name}`" not in page} == set()
