"""One set of locale files, for the booking page and the picker."""

import re

import pytest
from Browser.booking_desk import APRIL, Desk, reserve
from Browser.browser import PHONE, day, in_both_browsers
from Browser.hotel import EVERYTHING
from harness import ROOT
from selenium.webdriver import Keys

CONFIRMED = {
    "de": "Ihre Buchung ist bestätigt",
    "es": "Su reserva está confirmada",
    "fr": "Votre réservation est confirmée",
    "it": "La tua prenotazione è confermata",
    "nl": "Uw boeking is bevestigd",
    "pt": "A sua reserva está confirmada",
}
OBLIGATION = {
    "de": "Zahlungspflichtig buchen",
    "es": "con obligación de pago",
    "fr": "avec obligation de paiement",
    "it": "con obbligo di pagare",
    "nl": "met betalingsverplichting",
    "pt": "com obrigação de pagar",
}
LOCALES_FETCHED = """return performance.getEntriesByType("resource")
  .map((entry) => entry.name.match(/locales\\/(.*)/)?.[1]).filter(Boolean)"""


def placeholders(phrase):
    text = phrase if isinstance(phrase, str) else phrase["other"]
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_language_has_the_keys_and_placeholders_of_english(browser, server):
    browser.open(f"{server.url}/book/harbour")

    def shape(language):
        script = "return import(arguments[0]).then(({ picker, booking, lets }) => [picker, booking, lets])"
        picker, booking, lets = browser.run(script, f"{server.url}/assets/locales/{language}.js")
        assert not picker.keys() & booking.keys()
        assert all(placeholders(lets[key]) == placeholders(booking[key]) for key in lets)
        assert all(re.fullmatch(r"[^][]*\[[^][]+\][^][]*", booking[key]) for key in ("accept_terms", "accept_privacy"))
        return {key: (placeholders(phrase), key in lets) for key, phrase in (picker | booking).items()}

    files = {path.stem for path in (ROOT / "Web/locales").glob("??.js")}
    assert (
        files
        == {"en", *CONFIRMED}
        == set(browser.run("return [...document.querySelectorAll('li [lang]')].map((node) => node.lang)"))
    )
    for language in CONFIRMED:
        assert shape(language) == shape("en"), language


@pytest.mark.parametrize("language", CONFIRMED)
def test_a_guest_books_on_a_phone_in_each_language(vacancy, browser, language):
    browser.emulate(PHONE)
    desk = Desk(vacancy, browser, f"{APRIL}&parties=2,2-4&lang={language}", **EVERYTHING)
    for screen, onward in [("#basket", "#basket .primary"), (".extra", "#extras-proceed")]:
        browser.one(screen)
        assert browser.run("return document.documentElement.scrollWidth") <= PHONE[0]
        assert not re.search(r"[{}]|undefined|\b(Room|night|Due|Cancelling)\b", browser.texts("body")[0])
        browser.touch(onward)
    browser.sees("#proceed", OBLIGATION[language])
    desk.give_details(browser.touch)
    browser.sees("#confirmation-title", CONFIRMED[language])
    assert browser.run("return document.documentElement.lang") == language
    assert f"?lang={language}#" in browser.one("#link", "node.value")


@in_both_browsers
def test_the_menu_changes_the_page_the_picker_and_the_hotels_texts(vacancy, browser):
    Desk(vacancy, browser, APRIL, **EVERYTHING)
    browser.tab_to("#language")
    browser.keys(Keys.ENTER)
    browser.check_accessibility()
    browser.tab_to("[lang=de]")
    browser.keys(Keys.ENTER)
    browser.sees(".room h3", "Doppelzimmer")
    browser.sees(".offer", "Zubuchbar: Parkplatz und Cot")
    browser.sees(".offer", "Fällig bis 27. März 140,00 €")
    browser.sees("[part~=status]", "2 Nächte · ab 188,40 €")
    assert browser.url.endswith(f"?{APRIL}&adults=2&lang=de")
    browser.check_accessibility()


@pytest.mark.parametrize(
    ("device", "query", "locale", "title"),
    [
        ("fr-CH", "", "fr-CH", "Voyageurs et dates"),
        ("ja,nl", "", "nl", "Gasten en datums"),
        ("ja", "", "en-GB", "Guests and dates"),
        ("de-AT", "lang=it", "it", "Ospiti e date"),
        ("en-US", "lang=pt_BR", "pt-BR", "Hóspedes e datas"),
        ("en-US", "lang=../x", "en-US", "Guests and dates"),
    ],
)
def test_the_address_and_then_the_browser_choose_the_language(browser, server, device, query, locale, title):
    browser.emulate(language=device)
    browser.open(f"{server.url}/book/harbour?{query}")
    browser.sees("#search-title", title)
    assert browser.run("return document.documentElement.lang") == locale


def test_reasons_and_the_checkout_follow_the_language(vacancy, browser, site):
    settings = {"public_booking": "hold", "checkout_url": f"{site.url}/pay"}
    desk = Desk(vacancy, browser, "check_in=2047-03-12&check_out=2047-03-13&lang=de", **settings)
    browser.sees(".refused", "3 Nächte")
    browser.click(".alternatives button")
    browser.click(reserve("DBL", "FLEX"))
    desk.give_details()
    assert dict(site.posts.get(timeout=30))["lang"] == "de"


@in_both_browsers
def test_the_picker_on_another_origin_fetches_only_the_language_that_it_needs(browser, embed):
    embed()
    assert browser.run(LOCALES_FETCHED) == []
    browser.run("picker.lang = 'fr-CA'")
    browser.sees("[part~=status]", "Choisissez votre jour d’arrivée")
    browser.click(day("03-12"))
    browser.click(day("03-13"))
    browser.sees("[part~=refusal]", "Au moins 3 nuits")
    assert browser.run(LOCALES_FETCHED) == ["fr.js"]
    browser.run("picker.lang = 'ja'")
    browser.sees("[part~=refusal]", "Stay at least 3 nights")


def test_a_sites_own_strings_win_over_a_language_that_comes_later(browser, embed):
    embed('lang="it"', '{}<script>document.querySelector("vacancy-calendar").strings = { closed: "Riposo" }</script>')
    browser.sees("[part~=status]", "Scegli il giorno di arrivo")
    assert browser.texts("[data-key=closed]") == ["Riposo"]
