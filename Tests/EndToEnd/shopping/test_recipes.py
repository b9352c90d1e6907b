"""Runs each recipe in docs/pricing.md, and checks every figure that the page prints."""

import json
import re
from fractions import Fraction

import pytest
from EndToEnd.inn import reason_codes
from harness import ROOT

INTRODUCTION, *RECIPES = (ROOT / "docs/pricing.md").read_text().split("\n## ")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def table(text):
    lines = [[cell.strip(" `") for cell in line.strip("|").split("|")] for line in re.findall(r"^\|.*", text, re.M)]
    return [dict(zip(lines[0], line, strict=True)) for line in lines[2:]]


def worked_out(arithmetic):
    assert re.fullmatch(r"[\d. ()+−×/%]+", arithmetic)
    python = arithmetic.translate(str.maketrans({"×": "*", "−": "-", "%": "/100"}))
    return eval(re.sub(r"[\d.]+", r"Fraction('\g<0>')", python), {"Fraction": Fraction})


def figures_of(done):
    """All that a recipe's table can show of a command's outcome, by the column's heading."""
    if done.returncode != 0:
        assert "No plan" in done.stderr, done.stderr
        return {"total": "refused", "why": "unknown_plan"}
    answer = json.loads(done.stdout)
    if "cheapest" in answer:
        cheapest = answer["cheapest"]
        if not cheapest:
            return {"total": "refused", "why": "no combination"}
        return {"total": cheapest["total"], "Rooms": ", ".join(room["room"] for room in cheapest["rooms"])}
    if not answer["offers"]:
        (refusal,) = answer["unavailable"]
        return {"total": "refused", "why": " ".join(reason_codes(refusal)), "message": refusal["reasons"][0]["message"]}
    (offer,) = answer["offers"]
    lines = offer["promotions"] + offer["charges"]
    penalties = [f"{step['penalty']} from {step['from'] or 'booking'}" for step in offer["cancellation"]]
    payments = [f"{each['amount']} by {each['due'] or 'booking'}" for each in offer.get("payments", [])]
    return (
        offer
        | {line["code"]: line["amount"] for line in lines}
        | {"penalty": "; ".join(penalties), "payments": "; ".join(payments)}
        | {"Charge's name": ", ".join(line["name"] for line in lines)}
    )


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.splitlines()[0])
def test_recipe(vacancy, recipe):
    (vacancy.now,) = re.findall(r"VACANCY_NOW=(\S+)", INTRODUCTION)
    settings = json.loads(blocks(INTRODUCTION, "json")[0])
    for keys in blocks(recipe, "json"):
        settings |= json.loads(f"{{{keys}}}")
    vacancy.load(settings, *blocks(INTRODUCTION, "csv"), flags=["--property", "inn", "--room", "FAM"])
    for sheet in blocks(recipe, "csv"):
        vacancy.load(sheet, flags=["--property", "inn"])

    rows = table(recipe)
    assert rows, "every recipe shows its results"
    for row in rows:
        arguments, plan, working = row.pop("vacancy quote inn …").split(), row.pop("Plan", "FLEX"), row.pop("Working")
        figures = figures_of(vacancy.run("quote", "inn", *arguments, "--plan", plan, "--json", status=None))
        assert {name: figures.get(name, "") for name in row} == row
        if row["total"] == "refused":
            assert figures["why"] == working
        else:
            assert worked_out(working) == Fraction(row["total"])
