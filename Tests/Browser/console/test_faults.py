"""What the server finds wrong, and what it would change, reaches staff in a hotel's words and in their language."""

import json
import re

import pytest
from Browser.console.console import WIDE
from Browser.console.made_up_language import web_in_made_up_german
from Browser.console.plain_words import jargon_in
from EndToEnd.inn import SETTINGS, feed_of, order, room

pytestmark = pytest.mark.slow
WORDED = "return import('/admin/core/faults.js').then(({ faultText }) => arguments[0].map(faultText))"
# Draws what the import's page and the review draw, and gives each line's text.
DRAWN = """
const [reports, refusals] = arguments;
const modules = ["imports/report", "core/hotel", "core/faults"].map((name) => import(`/admin/${name}.js`));
return Promise.all(modules).then(async ([{ reportView, faultList }, { Hotel }, { faultText }]) => {
  const hotel = await Hotel.load("inn");
  const box = document.createElement("div");
  box.append(...reports.flatMap((report) => reportView(hotel, report)).filter(Boolean), ...refusals.map(faultList));
  const rows = [...box.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent));
  const notes = reports.flatMap((report) => report.notes.map(faultText));
  const items = [...box.querySelectorAll("li")].map((item) => item.textContent);
  return [...items, ...notes, ...rows.map((row) => row.join(" | "))];
});
"""
ROOMS = [
    {"code": "DBL", "name": "Double", "count": 2, "max_guests": 3, "units": ["101", "102"], "max_price": 900},
    {"code": "STE", "name": "Suite", "count": 1, "max_guests": 4},
]
PLANS = [plan | {"name": name} for plan, name in zip(SETTINGS["plans"], ["Flexible", "Saver"], strict=True)]
INN = SETTINGS | {"name": "Linden", "rooms": ROOMS, "plans": PLANS}
CODES = ["inn", "DBL", "STE", "FLEX", "SAVER", "WINTER", "CITY"]
HEADER = "room,plan,from,to,price\n"
FILES = [
    HEADER + "DBX,FLEX,2027-03-01,2027-03-02,90\n",
    HEADER + "DBL,SAVER,2027-03-01,2027-03-02,90\n",
    HEADER + "DBL,FLEX,2027-03-05,2027-03-02,90\n",
    HEADER + "DBL,FLEX,2027-03-01,2027-03-02,0\n",
    HEADER + "DBL,FLEX,2027-03-01,2027-03-02,1000\n",
    HEADER + "DBL,FLEX,2027-03-01,2027-03-09,300.555\n",
    HEADER + "DBL,FLEX,03/04/2027,04/04/2027,90\n",
    HEADER + "DBL,FLEX,2027-03-01,2027-03-02,90,7\n",
    "room,plan,date,prize\nDBL,FLEX,2027-03-01,90\n",
    "room,plan,date,price_3\nDBL,FLEX,2027-03-01,50\n",
    "room,date,rooms\nSTE,2027-03-01,0\n",
    "room,date,rooms_left\nDBL,2027-04-01,9\n",
    "room,date,available\nDBL,2027-04-01,1\n",
    "date,price\n2027-03-01,90\n",
    "Zimmer;Tarif;Datum;Preis\nDBL;FLEX;01.03.2027;95,50\n",
    "reference,room,check_in,check_out,status\nB1,DBL,2027-05-01,2027-05-03,maybe\n",
    "Foo,Bar\n1,2\n",
    feed_of("2027-03-01", "2027-03-03"),
    '{"code": "inn", "rooms": [',
    json.dumps(INN | {"rooms": [ROOMS[0] | {"max_guests": 99, "colour": 1}, ROOMS[1]]}),
    json.dumps(INN | {"rooms": ROOMS[:1]}),
    json.dumps(INN | {"rooms": [ROOMS[0] | {"code": "TWIN"}, ROOMS[1]]}),
    json.dumps(INN | {"currency": "USD"}),
    json.dumps(INN | {"plans": [PLANS[0], PLANS[1] | {"derived": {"from": "SAVER", "percent": 1}}]}),
]
RULES = [{"code": "busy", "percent": 10, "min_occupancy": 70}, {"code": "late", "percent": -5, "max_advance_days": 3}]
CHANGED = INN | {
    "hold_seconds": 7200,
    "same_day_until": "26:00",
    "public_booking": "confirm",
    "rooms": [ROOMS[0] | {"name": {"en": "Double", "de": "Doppel"}, "min_price": "49.50"}, ROOMS[1]],
    "plans": [PLANS[0] | {"payments": [{"percent": 20}, {"days_before": 7, "percent": 100}]}, PLANS[1]],
    "seasons": [{"code": "WINTER", "name": "Snow", "dates": [{"from": "12-01", "to": "03-31"}]}],
    "charges": [{"code": "CITY", "name": "Kurtaxe", "kind": "tax", "amount": 2, "per": "guest_night"}],
    "yield": {"mode": "apply", "rules": RULES},
}


def all_that_is_said(console, language="en-GB", env=None):
    """Real faults, warnings, notes, reviews, findings, refusals and history, as the console words them."""
    inn = console.open_inn("room,plan,date,min_stay_arrival\nDBL,FLEX,2027-06-01,40\n", env=env, **INN)
    booking = inn.book(rooms=[room("STE", child_ages=[4])])
    inn.change(booking, check_out="2027-03-04", staff_note="Late").expect(200)
    refused = [
        inn.post(order(rooms=[room("STE")])),
        inn.post(order(rooms=[room(adults=5)])),
        inn.post(order("2026-03-01", "2026-03-02")),
        inn.post(order("2027-03-03", "2027-03-01")),
        inn.post(order(expected_total="1.00")),
        inn.post(order(guest={"name": "x" * 300})),
        inn.act(booking, "check-out"),
    ]

    def load(text):
        return inn.server.request("POST", f"{inn.path}/imports", text.encode(), key=inn.key, dry_run="true").json

    answers = [load(text) for text in [*FILES, json.dumps(CHANGED)]]
    findings = inn.server.get(f"{inn.path}/check", key=inn.key)["findings"]
    problems = [answer.json for answer in refused]
    complaints = [
        *problems,
        *(reason for problem in problems for reason in problem.get("reasons", [])),
        *findings,
        *({"phrases": finding["remedy_phrases"]} for finding in findings),
        *({"message": entry["text"]} for entry in inn.read(booking).json["history"]),
    ]
    console.sign_in("imports")
    console.browser.emulate(WIDE, language=language)
    console.browser.reload()
    console.browser.one(f"html[lang={language[:2]}] .drop")
    reports = [answer for answer in answers if "counts" in answer]
    refusals = [answer["faults"] for answer in answers if "counts" not in answer]
    drawn = console.browser.run(DRAWN, reports, refusals)
    return drawn + console.browser.run(WORDED, complaints)


def test_no_path_code_or_option_reaches_staff(console):
    said = all_that_is_said(console)
    assert len(said) > 50
    # What a file holds is quoted as it is.
    unquoted = [re.sub(r"^Line \d+, .*?: ", "", line) for line in said]
    assert {line: jargon_in(line, CODES) for line in unquoted if jargon_in(line, CODES)} == {}
    assert [line for line in unquoted if "cannot be done as it stands" in line or re.search(r"\d{4}-\d\d", line)] == []
    for line in [
        "How long a hold lasts | 15 minutes | 2 hours",
        "Room type Double · Name · German | – | Doppel",
        "Room type Double · Lowest price | – | €49.50",
        "Rule busy | – | +10% · room type at least 70% full",
        "Sold out on 1 Mar 2027 and 2 Mar 2027.",
        "Suite is oversold by 1 room on 1 Mar 2027.",
    ]:
        assert line in [" ".join(each.split()) for each in said]


def test_none_of_it_stays_in_english_in_another_language(console, tmp_path):
    said = all_that_is_said(console, "de", {"VACANCY_WEB_DIR": web_in_made_up_german(tmp_path)})
    english = r"\b(the|is|are|to|of|and|or|on|as|not|more|nights?|adults?|child|rooms?|column|was)\b"
    assert [line for line in said if re.search(english, re.sub(r"“.*?”|'.*?'", "", line))] == []


def test_a_message_with_no_words_is_shown_only_if_staff_can_read_it(console, browser):
    console.open_inn()
    console.sign_in("imports")
    known = {"code": "it_may_be_and_b967e231", "arguments": [{"text": "{1} or 1.2"}]}
    unknown = {"code": "of_a_later_release", "arguments": []}
    lists = [[known], [known, unknown], [known | {"arguments": [{"phrases": [unknown]}]}], []]
    worded, *others = browser.run(WORDED, [{"message": "In English.", "phrases": each} for each in lists])
    assert worded == "It may be {1} or 1.2, and nothing in the file tells. Choose its decimal mark."
    assert others == ["In English."] * 3
    [general] = browser.run(WORDED, [{"message": "Pass --later.", "phrases": [unknown]}])
    assert general.startswith("This cannot be done as it stands.")
