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


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.splitlines()[0])
def test_recipe(vacancy, recipe):
    (vacancy.now,) = re.findall(r"VACANCY_NOW=(\S+)", INTRODUCTION)
    settings = json.loads(blocks(INTRODUCTION, "json")[0])
    for keys in blocks(recipe, "json"):
        settings |= json.loads(f"{{{keys}}}")
    vacancy.load(settings, *blocks(INTRODUCTION, "csv"), *blocks(recipe, "csv"), flags=["--property", "inn"])

    rows = table(recipe)
    assert rows, "every recipe shows its results"
    for row in rows:
        arguments, plan, working = row.pop("vacancy quote inn …").split(), row.pop("Plan", "FLEX"), row.pop("Working")
        quote = vacancy.json("quote", "inn", *arguments, "--plan", plan)
        if row["total"] == "refused":
            assert reason_codes(quote["unavailable"][0]) == [working]
            continue
        (offer,) = quote["offers"]
        figures = offer | {line["code"]: line["amount"] for line in offer["promotions"] + offer["charges"]}
        figures["penalty"] = "; ".join(
            f"{step['penalty']} from {step['from'] or 'booking'}" for step in offer["cancellation"]
        )
        assert {name: figures.get(name, "") for name in row} == row
        assert worked_out(working) == Fraction(offer["total"])
