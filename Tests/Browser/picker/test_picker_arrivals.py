"""Where guests arrive only on certain weekdays, the picker says so once."""

from Browser.browser import day
from Browser.hotel import NOW, SETTINGS, SHEETS

RULES = """room,plan,from,to,days,closed_to_arrival
*,*,2047-06-01,2047-06-30,sun-fri,yes
*,*,2047-08-10,2047-08-31,sun-thu,yes
"""


def test_fixed_arrival_days_are_named_and_the_other_days_are_not_marked(vacancy, browser, embed):
    vacancy.now = NOW
    vacancy.load(SETTINGS, SHEETS[0], RULES)
    server = vacancy.serve()

    embed('months="1" month="2047-06"', at=server)
    browser.sees("[part=arrivals]", "Check-in on Saturday only")
    assert browser.dates("[part~=check-out-only]:not([part~=outside])") == []
    browser.click(day("06-11"))
    browser.sees("[part~=refusal]", "Check-in on Saturday only")
    browser.check_accessibility()
    for date in ("06-08", "06-11"):
        browser.click(day(date))
    assert browser.run("return picker.value") == "2047-06-08/2047-06-11"

    embed('months="1" month="2047-08" lang="de"', at=server)
    browser.sees("[part=arrivals]", "11.–31. Aug. 2047 · Anreise nur am Freitag oder Samstag")


def test_days_that_are_closed_or_sold_here_and_there_make_no_rule(browser, embed):
    for month in ("2047-03", "2047-05", "2047-07"):
        embed(f'month="{month}"')
        assert browser.all("[part=arrivals]") == []
