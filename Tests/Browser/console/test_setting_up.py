"""Each example is set up from an empty database in the console alone, and sells just as it does from its files."""

import json
import random
import re
from datetime import date, timedelta

import pytest
from Browser.console.entering import Entering
from Browser.console.price_list import PriceList
from Browser.console.test_settings_forms import save, saved
from EndToEnd.inn import Desk
from harness import ROOT

pytestmark = pytest.mark.slow

TODAY = date(2027, 1, 4)
LISTS = ["rooms", "plans", "seasons", "promotions", "charges"]
PARTIES = [{"adults": 1}, {"adults": 2}, {"adults": 3}, {"adults": 2, "child_ages": "1,5"}, {"child_ages": "9,16"}]
QUOTES = 150


def property_file(example):
    text = (ROOT / "examples" / example / "property.json").read_text()
    return json.loads(re.sub(r"^\s*//.*$", "", text, flags=re.MULTILINE))


def recoded(value, codes):
    """An answer with other codes, and without what tells two loadings of the same property apart."""
    if isinstance(value, dict):
        return {codes.get(key, key): recoded(member, codes) for key, member in value.items() if key != "revision"}
    if isinstance(value, list):
        return [recoded(item, codes) for item in value]
    return codes.get(value, value)


@pytest.mark.parametrize("example", ["alpine", "city", "lets"])
def test_an_example_made_in_the_console_sells_as_its_files_do(console, browser, example):
    vacancy = console.vacancy
    server, key = vacancy.serve(), vacancy.key()
    settings = property_file(example)
    console.sign_in(key=key, server=server)
    entering = Entering(console, settings)
    entering.welcome()
    entering.all_settings()
    save(console)
    console.press("Dismiss")
    PriceList(console).enter_example(example)

    [made] = server.get("/v1/properties", key=key)["properties"]
    vacancy.run("import", *sorted((ROOT / "examples" / example).iterdir()))
    vacancy.run("recompute")
    typed, loaded = Desk(server, key, made["code"]), Desk(server, key, example)
    typed_settings = saved(typed)
    codes = {typed.code: example} | {
        ours["code"]: theirs["code"]
        for name in LISTS
        for ours, theirs in zip(typed_settings[name], settings[name], strict=True)
    }
    assert recoded(typed_settings, codes) == saved(loaded)

    chance = random.Random(example)
    promo_codes = [None, *(plan["promo_code"] for plan in settings["plans"] if "promo_code" in plan)]
    offer_count = 0
    for _ in range(QUOTES):
        check_in = TODAY + timedelta(chance.randrange(settings["horizon_days"] - 14))
        stay = (str(check_in), str(check_in + timedelta(chance.choice([1, 2, 3, 4, 5, 7, 7, 14]))))
        query = chance.choice(PARTIES) | {"promo_code": chance.choice(promo_codes)}
        quote = recoded(loaded.quote(*stay, **query), {})
        assert recoded(typed.quote(*stay, **query), codes) == quote, (stay, query)
        offer_count += len(quote["offers"])
    assert offer_count > QUOTES

    for month in range(1, 13):
        query = chance.choice(PARTIES)
        calendar = recoded(loaded.calendar(f"2027-{month:02}", **query), {})
        assert recoded(typed.calendar(f"2027-{month:02}", **query), codes) == calendar, (month, query)
