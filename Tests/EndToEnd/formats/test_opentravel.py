import pytest
from EndToEnd.importing.specimens import (
    DOCUMENTS,
    HOTEL,
    availability_message,
    control,
    inventory,
    notification,
    rate_message,
    refusal,
    run_of,
    stored,
)

DAYS = ("2027-03-01", "2027-03-02")
DOUBLE = 'InvTypeCode="DBL"'


@pytest.fixture(autouse=True)
def hotel(vacancy):
    vacancy.load(HOTEL)


def lengths(*allowed):
    return sum(1 << length for length in allowed) | 1


def length_rules(*rules, attributes=""):
    listed = "".join(f"<LengthOfStay {rule}/>" for rule in rules)
    return f"<LengthsOfStay {attributes}>{listed}</LengthsOfStay>"


def pattern(letters):
    return (
        '<LengthsOfStay><LengthOfStay MinMaxMessageType="FullPatternLOS">'
        f'<LOS_Pattern FullPatternLOS="{letters}"/></LengthOfStay></LengthsOfStay>'
    )


def test_prices_are_by_number_of_guests_and_the_end_is_included(vacancy):
    amounts = ['AmountBeforeTax="120.50"', 'AmountAfterTax="9900" DecimalPlaces="2" NumberOfGuests="1"']
    where = control(names='InvCode="dbl" RatePlanCode="FLEX"')
    vacancy.load(notification("rates", rate_message(amounts, 'CurrencyCode="EUR"', where)))
    assert stored(vacancy) == run_of("dbl/flex", *DAYS, price_2=12050, price_1=9900)


@pytest.mark.parametrize(
    "weekdays, expected",
    [('Sat="1" Sun="true"', [6, 7]), ('Mon="false" Weds="0"', [2, 4, 5, 6, 7]), ('Thur="true" Fri="false"', [4])],
)
def test_a_rate_may_have_its_own_dates_and_weekdays(vacancy, weekdays, expected):
    message = rate_message(['AmountBeforeTax="100"'], f'Start="2027-03-01" End="2027-03-07" {weekdays}')
    vacancy.load(notification("rates", message))
    assert stored(vacancy) == {("dbl/flex", "price_2", f"2027-03-0{day}"): 10000 for day in expected}


@pytest.mark.parametrize("included, price, other", [(True, 10600, "AmountBeforeTax"), (False, 10000, "AmountAfterTax")])
def test_the_propertys_taxes_say_which_amount_is_the_price(vacancy, included, price, other):
    vacancy.load({**HOTEL, "charges": [{"code": "VAT", "kind": "tax", "percent": 6, "included": included}]})
    assert "Tax is required" in refusal(vacancy, notification("rates", rate_message([f'{other}="100"'])))
    vacancy.load(notification("rates", rate_message(['AmountBeforeTax="100" AmountAfterTax="106"'])))
    assert stored(vacancy) == run_of("dbl/flex", *DAYS, price_2=price)


@pytest.mark.parametrize(
    "body, fields",
    [
        ('<RestrictionStatus Status="Close"/>', {"stop_sell": True}),
        ('<RestrictionStatus Restriction="Master" Status="Open"/>', {"stop_sell": False}),
        ('<RestrictionStatus Restriction="Arrival" Status="Close"/>', {"closed_to_arrival": True}),
        ('<RestrictionStatus Restriction="Departure" Status="Close"/>', {"closed_to_departure": True}),
        (
            length_rules('MinMaxMessageType="SetMinLOS" Time="2"', 'MinMaxMessageType="SetForwardMaxStay" Time="9"'),
            {"min_stay_arrival": 2, "max_stay_through": 9},
        ),
        (
            length_rules('MinMaxMessageType="SetMinLOS" Time="3"', attributes='ArrivalDateBased="false"'),
            {"min_stay_through": 3},
        ),
        (length_rules('MinMaxMessageType="SetMaxLOS" Time="3"', 'MinMaxMessageType="RemoveMaxLOS"'), {}),
        (length_rules('MinMaxMessageType="SetMaxLOS" Time="3"', 'MinMaxMessageType="SetMaxLOS"'), {}),
        (pattern("NYYN"), {"stay_lengths": lengths(2, 3)}),
        (pattern("YNY"), {"stay_lengths": lengths(1, *range(3, 31))}),
        (pattern("NN"), {"stay_lengths": lengths()}),
        (
            length_rules(
                *(f'MinMaxMessageType="FullPatternLOS" Time="{n}" OpenStatusIndicator="{n % 2}"' for n in (1, 2, 3, 4))
            ),
            {"stay_lengths": lengths(1, 3)},
        ),
    ],
)
def test_restrictions(vacancy, body, fields):
    vacancy.load(notification("availability", availability_message(body)))
    assert stored(vacancy) == run_of("dbl/flex", *DAYS, **fields)


def test_a_restriction_that_names_no_product_is_for_all(vacancy):
    message = availability_message('<RestrictionStatus Status="Close"/>', where=control(names=""))
    vacancy.load(notification("availability", message))
    assert stored(vacancy) == run_of("dbl/flex", *DAYS, stop_sell=True) | run_of("ste/flex", *DAYS, stop_sell=True)


def test_a_booking_limit_is_the_rooms_left_beside_those_booked(vacancy):
    vacancy.load("reference,room,check_in,nights\nA1,DBL,2027-03-01,1\n")
    vacancy.load(notification("availability", availability_message(attributes='BookingLimit="3"')))
    assert stored(vacancy) == run_of("dbl", DAYS[0], rooms=4) | run_of("dbl", DAYS[1], rooms=3)


def test_counts_give_rooms_left_and_out_of_order_and_no_counts_mean_none_left(vacancy):
    messages = inventory(control(names=DOUBLE), {2: 3, 6: 1, 9: 1}) + inventory(control(names='InvCode="STE"'), {})
    vacancy.load(notification("inventory", messages))
    assert stored(vacancy) == run_of("dbl", *DAYS, rooms=4, out_of_order=1) | run_of("ste", *DAYS, rooms=0)


def single_rooms(*units):
    return "".join(inventory(control(end=end, names=f'{DOUBLE} InvCode="{unit}"'), {2: n}) for unit, end, n in units)


def test_single_rooms_are_summed_in_a_complete_set_and_one_that_is_repeated_counts_once(vacancy):
    messages = single_rooms((101, DAYS[1], 1), (102, DAYS[0], 1), (101, DAYS[0], 1))
    vacancy.load(notification("inventory", messages, complete=True))
    assert [stored(vacancy)["dbl", "rooms", day] for day in (*DAYS, "2027-03-03")] == [2, 1, 0]


def test_otherwise_every_room_must_be_named_on_every_night(vacancy):
    four = [(unit, DAYS[1], unit % 2) for unit in range(101, 105)]
    assert "On 2027-03-02" in refusal(vacancy, notification("inventory", single_rooms(*four, (105, DAYS[0], 1))))
    vacancy.load(notification("inventory", single_rooms(*four, (105, DAYS[1], 1))))
    assert stored(vacancy) == run_of("dbl", *DAYS, rooms=3)


@pytest.mark.parametrize(
    "counts, fields", [({6: 1}, {"rooms": 1, "out_of_order": 1}), ({3: 4}, {"rooms": 4}), ({3: 4, 2: 1}, {"rooms": 1})]
)
def test_a_count_that_is_left_out_is_zero_and_type_3_stands_in_for_2(vacancy, counts, fields):
    vacancy.load(notification("inventory", inventory(control(names=DOUBLE), {2: 2, 6: 2})))
    vacancy.load(notification("inventory", inventory(control(names=DOUBLE), counts)))
    assert stored(vacancy) == run_of("dbl", *DAYS, **fields)


def with_root(document, attributes):
    return document.replace('Version="1"', f'Version="1" {attributes}')


@pytest.mark.parametrize("name", ["rates.xml", "availability.xml", "inventory.xml"])
def test_a_message_for_a_test_system_is_refused(vacancy, name):
    assert "@Target: 'Test'" in refusal(vacancy, with_root(DOCUMENTS[name], 'Target="Test"'))
    vacancy.load(with_root(DOCUMENTS[name], 'Target="Production"'))


def test_the_plans_of_a_room_type_must_agree_on_its_rooms_left(vacancy):
    def limits(*given):
        messages = [
            availability_message(
                attributes=f'BookingLimit="{limit}"', where=control(start, names=f'{DOUBLE} RatePlanCode="{plan}"')
            )
            for plan, start, limit in given
        ]
        return notification("availability", "".join(messages))

    message = refusal(vacancy, limits(("FLEX", DAYS[0], 4), ("SAVER", DAYS[1], 0)))
    assert "On 2027-03-02, inn DBL has 4 left on FLEX and 0 on SAVER" in message
    vacancy.load(limits(("FLEX", DAYS[0], 4), ("SAVER", DAYS[1], 2), ("flex", DAYS[1], 2)))
    assert stored(vacancy) == run_of("dbl", DAYS[0], rooms=4) | run_of("dbl", DAYS[1], rooms=2)


@pytest.mark.parametrize(
    "mode, amounts, fields",
    [
        ("Delta", ['AmountBeforeTax="90"'], {"price_1": 8000, "price_2": 9000}),
        ("Overlay", ['AmountBeforeTax="90"'], {"price_2": 9000}),
        ("Remove", None, {}),
    ],
)
def test_the_notif_type_says_what_becomes_of_the_other_prices(vacancy, mode, amounts, fields):
    vacancy.load("room,plan,from,to,price_1,price_2\nDBL,FLEX,2027-03-01,2027-03-03,80,100\n")
    message = rate_message(amounts) if amounts else f"<RateAmountMessage>{control()}</RateAmountMessage>"
    vacancy.load(with_root(notification("rates", message), f'NotifType="{mode}"'))
    untouched = run_of("dbl/flex", "2027-03-03", price_1=8000, price_2=10000)
    assert stored(vacancy) == run_of("dbl/flex", *DAYS, **fields) | untouched


@pytest.mark.parametrize("message, left", [(inventory(control(names=DOUBLE), {2: 3}), 3), ("<Inventory/>", 0)])
def test_a_complete_set_leaves_no_room_on_the_nights_that_it_omits(vacancy, message, left):
    vacancy.load(notification("inventory", message, complete=True))
    horizon = ("2027-01-04", "2031-12-31")
    expected = run_of("dbl", *horizon, rooms=0) | run_of("ste", *horizon, rooms=0) | run_of("dbl", *DAYS, rooms=left)
    assert stored(vacancy) == expected


def test_a_closing_season_has_no_rooms_of_any_type(vacancy):
    vacancy.load("room,date,overbooking\nDBL,2027-03-01,2\n")
    vacancy.load(notification("inventory", inventory(control(names='AllInvCode="true"'), {})))
    assert stored(vacancy) == run_of("dbl", *DAYS, rooms=0) | run_of("ste", *DAYS, rooms=0)


def test_a_soap_envelope_is_looked_through(vacancy):
    body = DOCUMENTS["rates.xml"].split("\n", 1)[1]
    vacancy.load(f'<s:Envelope xmlns:s="urn:soap"><s:Header><To/></s:Header><s:Body>{body}</s:Body></s:Envelope>')
    assert stored(vacancy) == run_of("dbl/flex", DAYS[0], price_2=12050, price_1=9900)


PRICE = rate_message(['AmountBeforeTax="100"'])
CUTOFF = '<InvCounts><InvCount Count="3"><InvBlockCutoff AbsoluteCutoff="2027-02-01"/></InvCount></InvCounts>'
LIMIT = 'BookingLimit="1" BookingLimitMessageType="AdjustLimit"'
ONE_ROOM = control(names=f'{DOUBLE} InvCode="101"')


@pytest.mark.parametrize(
    "kind, messages, cause",
    [
        ("rates", PRICE + PRICE.replace("</Rate>", '<Fees><Fee Amount="5"/></Fees></Rate>'), "Fees"),
        ("rates", rate_message(['AmountBeforeTax="100"'], 'CurrencyCode="USD"'), "sells in EUR"),
        ("rates", rate_message(['AmountBeforeTax="700"'], 'RateTimeUnit="Week"'), "RateTimeUnit"),
        ("rates", rate_message(['AmountBeforeTax="30" AgeQualifyingCode="8"']), "AgeQualifyingCode"),
        ("rates", rate_message(['AmountBeforeTax="1,200"']), "'1,200'"),
        ("rates", rate_message(['AmountBeforeTax="0"']), "above zero"),
        ("rates", PRICE.replace("FLEX", "SAVER"), "derived"),
        ("rates", PRICE.replace("2027-03-02", "2027-02-30"), "'2027-02-30'"),
        ("rates", PRICE + "<RateAmountMessage>", "well-formed"),
        ("availability", availability_message(attributes=LIMIT), "AdjustLimit"),
        ("availability", availability_message('<HurdleRate Amount="90"/>'), "HurdleRate"),
        ("availability", availability_message('<RestrictionStatus Status="OnRequest"/>'), "OnRequest"),
        ("availability", availability_message('<RestrictionStatus Status="Close"/>', where=ONE_ROOM), "one room"),
        ("inventory", f"<Inventory>{control()}{CUTOFF}</Inventory>", "InvBlockCutoff"),
        ("inventory", inventory(control(), {4: 2}), "CountType"),
        ("inventory", inventory(ONE_ROOM, {2: 0}), "1 of the 5 rooms of DBL"),
        ("availability", availability_message(attributes='BookingLimit="1"', where=ONE_ROOM), "InvCode"),
    ],
)
def test_what_is_not_understood_is_refused_by_name_and_line(vacancy, kind, messages, cause):
    message = refusal(vacancy, notification(kind, messages))
    assert cause in message
    assert ", line " in message


def test_other_xml_is_named(vacancy):
    assert "OTA_HotelResNotifRQ" in refusal(vacancy, "<OTA_HotelResNotifRQ/>")
