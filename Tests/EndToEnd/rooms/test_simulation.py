"""Desks that fix units and report outages, while two workers arrange the plan and are killed."""

import os
import random
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from EndToEnd.inn import SETTINGS, order, room
from EndToEnd.rooms.audit import assert_plan_is_sound
from EndToEnd.rooms.plan import nights, open_plan, wait_for_plans

SEEDS = int(os.environ.get("SIMULATION_SEEDS", 1))
TODAY = date(2027, 1, 4)
UNITS = [f"10{number}" for number in range(8)]
ROOMS = [
    {"code": "DBL", "units": UNITS},
    {"code": "STE", "count": 2, "made_of": {"DBL": 2}, "turnover_nights": 1},
]
CLERKS, ROUNDS, STEPS = 3, 4, 25


class Clerk:
    def __init__(self, inn, seed):
        self.inn = inn
        self.dice = random.Random(seed)
        self.bookings = []
        self.fixed = {}

    def day(self):
        return TODAY + timedelta(self.dice.choice([0, *range(40)]))

    def work(self):
        steps = [self.book] * 5 + [self.fix] * 2 + [self.cancel, self.lengthen, self.check_in, self.report_outage]
        for _ in range(STEPS):
            self.dice.choice(steps if self.bookings else [self.book])()

    def book(self):
        first = self.day()
        rooms = [room(self.dice.choice(["DBL"] * 6 + ["STE"]))]
        reply = self.inn.desk.post(order(first, first + timedelta(self.dice.randint(1, 7)), rooms))
        if is_accepted(reply, "unavailable"):
            self.bookings.append(reply.json)

    def fix(self):
        booking = self.dice.choice(self.bookings)
        self.note(self.inn.fix(booking, self.dice.choice(UNITS)), "unit_taken")

    def check_in(self):
        booking = min(self.bookings, key=lambda each: each["check_in"])
        self.note(self.inn.desk.act(booking, "check-in"), "invalid_transition")

    def note(self, reply, refusal):
        if is_accepted(reply, refusal):
            self.fixed[reply.json["id"]] = fixed_units(reply.json)

    def cancel(self):
        booking = self.dice.choice(self.bookings)
        if is_accepted(self.inn.desk.act(booking, "cancel"), "invalid_transition"):
            self.bookings.remove(booking)
            self.fixed.pop(booking["id"], None)

    def lengthen(self):
        booking = self.dice.choice(self.bookings)
        if booking["id"] not in self.fixed:
            end = date.fromisoformat(booking["check_out"]) + timedelta(2)
            is_accepted(self.inn.desk.change(booking, check_out=str(end)), "unavailable")

    def report_outage(self):
        night = str(self.day())[5:]
        is_accepted(self.inn.outage(self.dice.choice(UNITS), night, night), "unavailable", "unit_taken")


def is_accepted(reply, *refusals):
    assert reply.status < 300 or reply.json["code"] in refusals, reply.body
    return reply.status < 300


def fixed_units(booking):
    units = booking["rooms"][0]["units"]
    return sorted((each["unit"], each["check_in"], each["check_out"]) for each in units if each["fixed"])


@pytest.mark.parametrize("seed", range(SEEDS))
def test_once_it_is_quiet_the_plan_is_sound_and_no_fixed_stay_has_moved(vacancy, seed):
    inn = open_plan(vacancy, rooms=ROOMS)
    workers = [vacancy.worker(), vacancy.worker()]
    clerks = [Clerk(inn, f"{seed} {number}") for number in range(CLERKS)]
    for _ in range(ROUNDS):
        with ThreadPoolExecutor(CLERKS) as pool:
            working = [pool.submit(clerk.work) for clerk in clerks]
            workers.pop(0).crash()
            workers.append(vacancy.worker())
        for each in working:
            each.result()
        wait_for_plans(vacancy.database)
        bookings = inn.desk.bookings()
        assert_plan_is_sound(vacancy.database, SETTINGS | {"rooms": ROOMS}, bookings, TODAY)

    told = {name: units for clerk in clerks for name, units in clerk.fixed.items()}
    stored = {each["id"]: fixed_units(each) for each in bookings}
    assert len(told) > 10
    assert all(set(units) <= set(stored[name]) for name, units in told.items())
    beds = [(unit, night) for units in stored.values() for unit, *run in units for night in nights(*run)]
    assert len(beds) == len(set(beds))
    assert not any("arranging_failed" in worker.log for worker in workers)
