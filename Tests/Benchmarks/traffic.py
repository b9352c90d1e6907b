"""Random shopping requests, and the check of their answers against the tests' independent model."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from urllib.parse import urlencode

from EndToEnd.matching import assert_matches
from EndToEnd.model import answers
from EndToEnd.model.hotel import Hotel
from harness import Server

from Benchmarks import tools
from Benchmarks.bench import Bench
from Benchmarks.hotels import NIGHTS, PLANS, ROOMS, code_of

WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
PARTIES = [(1, []), (2, []), (2, []), (3, []), (4, []), (2, [4]), (2, [9]), (2, [3, 10]), (1, [8, 15])]


@dataclass
class Ask:
    route: str
    code: str | None
    parameters: dict

    @property
    def path(self) -> str:
        given = {name: value for name, value in self.parameters.items() if value}
        query = {name: ",".join(map(str, value)) if isinstance(value, list) else value for name, value in given.items()}
        root = f"/v1/properties/{self.code}" if self.code else "/v1"
        return f"{root}/{self.route}?{urlencode(query, safe=',')}"


def party(rng: random.Random) -> dict:
    return dict(zip(("adults", "child_ages"), rng.choice(PARTIES), strict=True))


def stay(rng: random.Random, arrivals: int = 700) -> dict:
    check_in = rng.choice(NIGHTS[:arrivals])
    return {"check_in": check_in, "check_out": check_in + timedelta(days=rng.randint(1, 7))}


def month(rng: random.Random, hotels: int = 20) -> Ask:
    """Any month, party and length: one of 1 to 30 nights, or all of them."""
    view = {"month": f"{rng.choice(NIGHTS[:700]):%Y-%m}", "nights": rng.randint(0, 30) or None}
    return Ask("calendar", code_of(rng.randrange(hotels)), view | party(rng))


def rare_month(rng: random.Random, hotels: int = 20) -> Ask:
    """The same, laid out for any first day of the week, which makes 800,000 different views of 20 hotels."""
    ask = month(rng, hotels)
    ask.parameters["week_start"] = rng.choice(WEEKDAYS)
    return ask


def whole_month(rng: random.Random, hotels: int, parties: int) -> Ask:
    """Any month with all its lengths, for one party or several."""
    view = {"month": f"{rng.choice(NIGHTS[:700]):%Y-%m}"}
    if parties == 1:
        view |= party(rng)
    else:
        view["parties"] = ["-".join(map(str, [adults, *ages])) for adults, ages in rng.choices(PARTIES, k=parties)]
    return Ask("calendar", code_of(rng.randrange(hotels)), view)


def quote(rng: random.Random, hotels: int = 20, totals: bool = False, one_product: bool = False) -> Ask:
    product = {"room": rng.choice(ROOMS), "plan": rng.choice(PLANS)} if one_product else {}
    detail = {"detail": "totals"} if totals else {}
    return Ask("quote", code_of(rng.randrange(hotels)), stay(rng) | party(rng) | product | detail)


def search(rng: random.Random) -> Ask:
    return Ask("search", None, stay(rng, arrivals=51) | party(rng) | {"sort": "total", "currency": "EUR"})


def check(ask: Ask, answer: dict, model: Callable[[str], Hotel]) -> None:
    parameters = {name: value for name, value in ask.parameters.items() if name != "detail"}
    if ask.route == "calendar":
        expected = answers.calendar(model(ask.code), **parameters)
    elif ask.route == "search":
        # The model is too slow for 1,000 hotels. It checks the first results, and that no hotel of a sample is missed.
        shown = [result["property"] for result in answer["results"]]
        sample = {*shown[:5], *map(code_of, range(0, 1000, 50))}
        found = answers.search([model(code) for code in sample], **parameters)
        ceiling = float(answer["results"][-1]["total"])
        answer = [result for result in answer["results"] if result["property"] in sample]
        expected = [result for result in found if float(result["total"]) < ceiling or result["property"] in shown]
    else:
        expected = answers.quote(model(ask.code), **parameters)
        if "detail" in ask.parameters:
            fields = ("room", "plan", "rooms_left", "total")
            expected = {"offers": [{name: offer[name] for name in fields} for offer in expected["offers"]]}
    assert_matches(answer, expected, ask.path)


class Traffic:
    """Many different requests for wrk to go through. Some are also sent during each run, and their answers checked."""

    def __init__(
        self,
        bench: Bench,
        server: Server,
        ask: Callable[[], Ask],
        samples: int,
        unrestricted: bool = False,
        count: int = 50_000,
    ):
        self.bench = bench
        self.server = server
        self.samples = samples
        self.unrestricted = unrestricted
        self.asks = [ask() for _ in range(count)]
        self.file = bench.folder / f"paths-{id(self)}"
        self.file.write_text("".join(f"{each.path}\n" for each in self.asks))

    def load(self, seconds: int, connections: int = 16, meanwhile: Callable[[], None] | None = None) -> tools.Load:
        return tools.wrk(self.server.url, seconds, connections, "paths.lua", self.file, meanwhile=meanwhile)

    def rate(self, seconds: int | None = None) -> float:
        asks = self.bench.random.sample(self.asks, self.samples)
        got = []

        def ask_the_samples() -> None:
            got.extend(self.server.get(ask.path) for ask in asks)

        load = self.load(seconds or self.bench.options.seconds, meanwhile=ask_the_samples)
        for ask, answer in zip(asks, got, strict=True):
            check(ask, answer, lambda code: self.bench.chain.model(code, self.unrestricted))
        return load.clean_rate
