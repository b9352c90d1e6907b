"""The forecast and last year's figures, on the reports page. Today is Monday 4 January 2027."""

from datetime import date

from EndToEnd.demand.generated import DAY, TODAY, Hotel
from EndToEnd.inn import Desk

PHONE = (390, 800)


def open_with_history(console):
    hotel = Hotel(rooms=12, days=420)
    console.vacancy.load(hotel.settings(), hotel.sheet())
    console.inn = Desk(console.vacancy.serve(), console.vacancy.key())
    return hotel


def ask(inn, route, **query):
    return inn.server.get(f"{inn.path}/{route}", key=inn.key, **query)


def test_a_night_is_shown_filling_beside_last_year_with_its_forecast(console, browser):
    hotel, night = open_with_history(console), date(2027, 1, 23)
    (row,) = ask(console.inn, "forecast", **{"from": str(night), "to": str(night)})["rows"]
    estimate = f"{row['forecast']:g} {row['low']} to {row['high']}"
    console.sign_in("reports")
    console.press("Forecast")
    console.press("The figures, night by night")
    browser.sees("tbody tr", f"Sat, 23 Jan 2027 {hotel.sold(night)} {estimate} 12")

    console.press("Sat, 23 Jan 2027")
    assert browser.focused("node.value") == str(night)
    year = DAY * 364
    sold_then = hotel.sold(night - year, TODAY - year)
    browser.sees(".figures", f"This time last year {sold_then} Sat, 24 Jan 2026 Forecast {estimate}")
    console.press("The figures, week by week")
    browser.sees("tbody tr", f"19 days before {hotel.sold(night)} {sold_then}")
    browser.sees("tbody tr", f"On the day – {hotel.sold(night - year)}")
    tried = ask(console.inn, "forecast/accuracy")["rows"][0]
    browser.sees("tbody tr", f"7 days before {tried['error']:g} room")
    browser.check_accessibility()

    browser.emulate(PHONE)
    browser.reload()
    browser.sees(".figures", "Sat, 24 Jan 2026")
    browser.check_accessibility()


def test_a_report_is_compared_with_what_was_on_the_books_a_year_ago(console, browser):
    hotel = open_with_history(console)
    console.sign_in("reports?from=2027-02-01&to=2027-02-28")
    console.choose("Compare with", "last_year")
    browser.sees(".card", "at the end of Mon, 5 Jan 2026")
    now, then = hotel.sold(date(2027, 2, 6)), hotel.sold(date(2026, 2, 7), date(2026, 1, 5))
    browser.sees("tbody tr", f"6 Feb {now} {then} ")

    console.choose("By", "month")
    browser.reload()
    now = sum(hotel.sold(date(2027, 2, day)) for day in range(1, 29))
    then = sum(hotel.sold(date(2026, 2, day), date(2026, 1, 4)) for day in range(1, 29))
    browser.sees("tbody tr", f"Feb 2027 {now} {then} {now - then:+} €{90 * now:,}.00 €{90 * then:,}.00")
    browser.check_accessibility()


def test_a_new_property_is_told_what_a_forecast_needs(console, browser):
    console.open_inn().book("2027-01-18", "2027-01-19")
    console.sign_in("reports?view=forecast")
    browser.sees(".notice", "It needs 56 past nights whose bookings are known from as far ahead, and lacks 56")
    browser.sees(".figures", "Sold so far 1 of 3 rooms This time last year – no bookings are known Forecast –")
    browser.sees(".card", "there is nothing to judge yet")
    assert not browser.all("path.forecast, path.band, path.earlier")
    browser.check_accessibility()
