"""What a price list says beside its prices, and lists that run into a new year."""

import pytest
from EndToEnd.importing.ledger import CABIN, faults
from EndToEnd.importing.price_lists import HOUSE, preview, runs

TABLE = "Period,DBL\nLOW,70\nHIGH,90\n"
PRICES = {"DBL BB price_2 03-01 06-30 70.00", "DBL BB price_2 07-01 08-31 90.00"}
SUMMER = "1 Jul - 31 Aug 2027"


@pytest.fixture(scope="module")
def house(module_vacancy):
    module_vacancy.load(HOUSE, CABIN)
    return module_vacancy


def refusal(house, sheet):
    [fault] = faults(house, sheet, flags=["--property", "house"])
    return fault


@pytest.mark.parametrize(
    "sheet",
    [
        "Period,Price,Price per week\n1-7 July 2027,-,700\n",
        "Period,Weekly,Nightly\n1-7 July 2027,700,–\n",
        "Period,Price,Price per week\n1-7 July 2027,100,-\n",
        "from,to,price,price_per_week\n2027-07-01,2027-07-07,-,700\n",
        "from,to,price_2,price_per_person\n2027-07-01,2027-07-07,-,50\n",
    ],
)
def test_a_dash_does_not_clear_the_price_beside_it(house, sheet):
    result = preview(house, sheet, property="cabin")
    assert runs(result) == {"ONE STD price_2 07-01 07-07 100.00"} and not result["warnings"]


@pytest.mark.parametrize(
    "sheet",
    [
        f"Period;DBL\nLOW;70\n{SUMMER} (Minimum 7 nights);90\n",
        f"Period;DBL\nLOW;70\n{SUMMER}, min. stay: 7 nights;90\n",
        f"Period;DBL\nLOW;70\n{SUMMER} 7 nights minimum;90\n",
        "Period;DBL\nLOW;70\nHaute saison - séjour minimum d'une semaine;90\n",
        "Zeitraum;DBL\nLOW;70\n01.07.-31.08.2027 (Mindestaufenthalt: 7);90\n",
        "Periodo;DBL\nLOW;70\nHIGH (estancia mínima de 7 noches);90\n",
        "Periodo;DBL\nLOW;70\nHIGH (almeno 7 notti);90\n",
        "Período;DBL\nLOW;70\nHIGH (mín. 7 noites);90\n",
        "Periode;DBL\nLOW;70\nHIGH (minimaal 1 week);90\n",
        f"Room;LOW;{SUMMER} (min 7 nights)\nDBL;70;90\n",
        "Period;DBL;Remarks\nLOW;70;Quiet\nHIGH;90;Min. 7 nights\n",
        "Period;DBL\nLOW;70\nHIGH;90;Min. 7 nights\n",
        "Period;DBL;Minimum stay\nLOW;70;\nHIGH;90;7 nights\n",
        f"Room;A;B\nDBL;70;90\n\nA;1 Mar - 30 Jun 2027\nB;{SUMMER};minimum 7 nights\n",
    ],
)
def test_a_minimum_stay_beside_a_period_is_kept(house, sheet):
    assert runs(preview(house, sheet)) == PRICES | {"DBL BB min_stay_arrival 07-01 08-31 7"}


def test_a_note_gives_its_minimum_to_the_periods_that_have_none(house):
    sheet = TABLE.replace("HIGH", "HIGH (min. 7 nights)") + "\nMinimum stay: 2 nights.\n"
    minimums = {"DBL BB min_stay_arrival 03-01 06-30 2", "DBL BB min_stay_arrival 07-01 08-31 7"}
    assert runs(preview(house, sheet)) == PRICES | minimums


@pytest.mark.parametrize(
    "sheet",
    [
        TABLE + "\nMinimum 3 nights at Easter\n",
        TABLE.replace("HIGH", "HIGH*") + "\n* Minimum 7 nights\n",
        TABLE.replace("HIGH", "HIGH (minimum two weeks)"),
    ],
)
def test_a_minimum_that_cannot_be_placed_is_left_out_only_by_force(house, sheet):
    assert refusal(house, sheet)["remedy"]["option"] == "force"
    assert runs(preview(house, sheet, "--force")) == PRICES


def test_saturday_to_saturday_is_no_price_for_saturdays(house):
    sheet = TABLE.replace("HIGH", "HIGH (Sat - Sat)")
    assert "closed_to_arrival" in refusal(house, sheet)["message"]
    assert runs(preview(house, sheet, "--force")) == PRICES


@pytest.mark.parametrize(
    "note",
    [
        "All prices are per person and night",
        "* per person",
        "Rates 2027 per person based on 2 sharing",
        "Preise inkl. Frühstück und Kurtaxe pro Person",
        "Tourist tax €2. Prices are per person",
        "From €35 per person",
        "Tarifs par personne, taxe de séjour 2 €",
    ],
)
def test_a_note_that_prices_are_per_person_needs_the_option(house, note):
    sheet = f'Period,DBL\nLOW,35\nHIGH,45\n\n"{note}"\n'
    assert "--as price_per_person" in refusal(house, sheet)["message"]
    assert runs(preview(house, sheet, "--as", "price_per_person")) == PRICES


@pytest.mark.parametrize(
    "note",
    [
        "Breakfast €12 per person",
        "Prices exclude tourist tax of 2.50 EUR per night per person",
        "Kurtaxe pro Person und Nacht: 2 €",
        "Half board per person: 25",
        "Linen is changed weekly",
        "Minimum 2 persons",
        "Max. 4",
    ],
)
def test_a_note_on_something_else_changes_nothing(house, note):
    assert runs(preview(house, f'{TABLE}\n"{note}"\n')) == PRICES


@pytest.mark.parametrize(
    "sheet",
    [
        "Prices per week\nroom,from,to,price\nDBL,2027-07-01,2027-07-31,700\n",
        "room,from,to,price,Basis\nDBL,2027-07-01,2027-07-31,700,per week\n",
        "room,2027-07-03,2027-07-10\nDBL,700,700\n\nPrices are per week\n",
    ],
)
def test_what_a_rate_sheet_says_of_its_prices_counts_too(house, sheet):
    assert "--as price_per_week" in refusal(house, sheet)["message"]


def test_prices_under_a_label_that_is_not_known_are_skipped_only_by_force(house):
    sheet = "Room,Easter,July 2027\nDBL,80,90\n"
    assert "'Easter' holds numbers" in refusal(house, sheet)["message"]
    assert runs(preview(house, sheet, "--force")) == {"DBL BB price_2 07-01 07-31 90.00"}


@pytest.mark.parametrize(
    "periods, starts",
    [
        (["1 Dec - 31 Dec", "1 Jan - 29 Feb"], ["2027-12-01", "2028-01-01"]),
        (["20.12.-06.01.", "07.01.-31.01.", "01.02.-10.04."], ["2027-12-20", "2028-01-07", "2028-02-01"]),
        (["1 Dec - 31 Dec 2027", "8 Jan - 31 Jan"], ["2027-12-01", "2028-01-08"]),
        (["8 Jan - 31 Mar", "21 Dec - 7 Jan", "1 - 20 Dec"], ["2028-01-08", "2027-12-21", "2027-12-01"]),
        (["1 - 20 Dec, 8 - 31 Jan", "21 Dec - 7 Jan"], ["2027-12-01", "2028-01-08", "2027-12-21"]),
        (["1 Apr - 31 Oct", "1 Nov - 31 Dec", "1 Jan - 31 Mar"], ["2027-04-01", "2027-11-01", "2028-01-01"]),
        (["7 Jan - 31 Mar", "20 Dec - 6 Jan"], ["2027-01-07", "2027-12-20"]),
        (["1 Jul - 31 Aug", "1 Mar - 30 Jun"], ["2027-07-01", "2027-03-01"]),
        (["1 Jul - 31 Aug, 20 Dec - 6 Jan", "7 Jan - 30 Jun"], ["2027-07-01", "2027-12-20", "2027-01-07"]),
    ],
)
def test_the_year_is_the_one_in_which_the_list_starts(house, periods, starts):
    rows = "".join(f"{period};{70 + index}\n" for index, period in enumerate(periods))
    [sheet] = preview(house, "Period;DBL\n" + rows, "--year", "2027")["sheets"]
    assert [period["from"] for period in sheet["periods"]] == starts


@pytest.mark.parametrize(
    "note",
    [
        "Saturday to Saturday only",
        "Saturday arrivals only",
        "Changeover day: Saturday",
        "No arrivals on Sundays",
        "Anreise nur samstags",
        "Closed 1 - 15 May 2027",
    ],
)
def test_a_rule_on_days_in_a_note_is_left_out_only_by_force(house, note):
    assert refusal(house, f"{TABLE}\n{note}\n")["remedy"]["option"] == "force"
    assert runs(preview(house, f"{TABLE}\n{note}\n", "--force")) == PRICES


@pytest.mark.parametrize("note", ["Restaurant closed on Mondays", "Late departure on Sundays", "Arrival from 3 pm"])
def test_a_note_on_the_house_is_passed_over(house, note):
    result = preview(house, f"{TABLE}\n{note}\n")
    assert (runs(result), result["warnings"]) == (PRICES, [])


@pytest.mark.parametrize("note", ["Final cleaning €40", "Kurtaxe 2.50 € pro Person und Nacht"])
def test_an_amount_within_a_note_is_warned_of(house, note):
    assert [each["kind"] for each in preview(house, f"{TABLE}\n{note}\n")["warnings"]] == ["note_with_price"]
