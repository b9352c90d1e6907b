"""One table of taps, played on the web picker and on the Swift model, both against the server."""

import json
from decimal import Decimal
from pathlib import Path

import pytest
from Browser.browser import EAST, WEST, day
from harness import wait_until

TABLE = Path(__file__).with_name("selection-scenarios.json")
SCENARIOS = json.loads(TABLE.read_text())
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS, ids=[scenario["name"] for scenario in SCENARIOS])


@each_scenario
def test_web_picker(browser, embed, scenario):
    browser.emulate(zone=EAST if SCENARIOS.index(scenario) % 2 else WEST)
    attributes = " ".join(
        f'{name}="{scenario[name]}"' for name in scenario.keys() & {"mode", "nights", "max", "adults"}
    )
    embed(f'months="1" {attributes}')
    browser.run("window.picked = []; picker.addEventListener('input', (event) => picked = event.detail.days)")
    for date in scenario["taps"]:
        browser.run("picker.setAttribute('month', arguments[0])", date[:7])
        browser.loaded()
        browser.click(day(date))

    assert browser.run("return picked") == scenario["picked"]
    if "says" in scenario:
        browser.sees("[part~=refusal]", scenario["says"])
    else:
        if "total" in scenario:
            browser.sees("[part~=status]", f"€{Decimal(scenario['total']):,}")
        assert browser.texts("[part~=refusal]") == []
    if "enabled" in scenario:
        enabled = "[aria-disabled=false]:not([part~=outside])"
        wait_until(
            lambda: [int(date[8:]) for date in browser.dates(enabled)] == scenario["enabled"], "the enabled days"
        )


@pytest.fixture(scope="module")
def swift_outcomes(outside_app, server):
    return outside_app.run("scenarios", server, TABLE)


@pytest.mark.slow
@each_scenario
def test_swift_model(swift_outcomes, scenario):
    outcome = swift_outcomes[scenario["name"]]
    for field in ("picked", "total", "says"):
        assert outcome.get(field) == scenario.get(field)
    if "enabled" in scenario:
        assert outcome["enabled"] == scenario["enabled"]
