"""What the server finds wrong is put in the catalogue's words where it has some."""

import pytest

pytestmark = pytest.mark.slow
WORDED = "return import('/admin/core/faults.js').then(({ faultText }) => arguments[0].map(faultText))"


def test_a_fault_is_worded_by_its_phrases_if_all_are_known(console, browser):
    console.open_inn()
    console.sign_in("imports")
    browser.one(".drop")
    sheet = console.vacancy.file("rates.csv", "room,plan,date,price\nDBL,FLEX,03/04/2027,90\n")
    browser.upload("[type=file]", sheet)
    browser.sees("[role=alert]", "the month comes first. Choose which.")

    known = {"code": "it_may_be_and_b967e231", "arguments": [{"text": "{1} or 1.2"}]}
    unknown = {"code": "of_a_later_release", "arguments": []}
    lists = [[known], [known, unknown], [known | {"arguments": [{"phrases": [unknown]}]}], []]
    worded, *others = browser.run(WORDED, [{"message": "In English.", "phrases": each} for each in lists])
    assert worded == "It may be {1} or 1.2, and nothing in the file tells. Choose its decimal mark."
    assert others == ["In English."] * 3
