"""Seeded hotels, the arranger compiled on its own, and an exact solver to hold it against.

A run of nights is (unit, first, end), with -1 for no unit. Night 0 is tonight.
"""

import random
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ortools.sat.python import cp_model

HERE = Path(__file__).parent
SOURCES = HERE.parents[2] / "Sources/VacancyDomain/RoomPlan/Arranging"
LENGTHS = [1, 1, 2, 2, 2, 3, 3, 4, 5, 7, 7, 10, 14]

Run = tuple[int, int, int]


@dataclass
class Hotel:
    units: int
    closed: list[Run]
    stays: list[Run]


class Arranger:
    def __init__(self, folder: Path) -> None:
        program = folder / "arranger"
        files = [*sorted(SOURCES.glob("*.swift")), HERE / "main.swift"]
        subprocess.run(["swiftc", "-O", "-wmo", "-package-name", "vacancy", *files, "-o", program], check=True)
        self.process = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def arrange(self, hotel: Hotel) -> list[int]:
        numbers = [hotel.units, len(hotel.closed), *(each for run in hotel.closed + hotel.stays for each in run)]
        print(*numbers, file=self.process.stdin, flush=True)
        return [int(unit) for unit in self.process.stdout.readline().split()]

    def close(self) -> None:
        self.process.communicate()


def seeded_hotel(seed: int, closes_ahead: bool = True) -> Hotel:
    """The counts always fit, and most nights are full or nearly so.

    In odd seeds an arrangement is hidden in the hotel. In even ones stays are fixed wherever a unit is
    free of other fixed ones, as a desk would, and so there may be none.
    """
    dice = random.Random(seed)
    units, nights = dice.randint(2, 30), dice.randint(14, 45)
    gaps = dice.choice([0, 0.05, 0.15, 0.3])
    fixing = dice.choice([0.03, 0.08, 0.15, 0.3])
    hotel = Hotel(units, [], [])
    for unit in range(units):
        night = -dice.randint(0, 3)
        while night < nights:
            first = night + (dice.randint(1, 2) if dice.random() < gaps else 0)
            night = first + dice.choice(LENGTHS)
            if night <= 0:
                continue
            is_closed = dice.random() < (0.7 if first <= 0 else fixing * closes_ahead)
            (hotel.closed if is_closed else hotel.stays).append((unit, first, night))
    if seed % 2 == 0:
        scatter(hotel, dice)
    hotel.stays = [(-1, first, end) for _, first, end in hotel.stays]
    dice.shuffle(hotel.stays)
    return hotel


def scatter(hotel: Hotel, dice: random.Random) -> None:
    for index, (_, first, end) in enumerate(hotel.closed):
        others = hotel.closed[:index] + hotel.closed[index + 1 :]
        taken = {unit for unit, start, stop in others if start < end and first < stop}
        hotel.closed[index] = (dice.choice(sorted(set(range(hotel.units)) - taken)), first, end)


def is_right(hotel: Hotel, units: list[int]) -> bool:
    """Whether no unit is taken twice on a night. Stays may be without one."""
    placed = [(unit, first, end) for unit, (_, first, end) in zip(units, hotel.stays, strict=True) if unit >= 0]
    beds = [(unit, night) for unit, first, end in placed + hotel.closed for night in range(max(0, first), end)]
    return len(beds) == len(set(beds)) and all(unit < hotel.units for unit in units)


def can_be_arranged(hotel: Hotel, seconds: float = 30) -> bool | None:
    """None if the solver could not tell in time."""
    model = cp_model.CpModel()
    shut = {(unit, night) for unit, first, end in hotel.closed for night in range(max(0, first), end)}
    sleepers: dict[tuple[int, int], list] = {}
    for _, first, end in hotel.stays:
        choices = []
        for unit in range(hotel.units):
            beds = [(unit, night) for night in range(max(0, first), end)]
            if shut.isdisjoint(beds):
                choices.append(model.new_bool_var(""))
                for bed in beds:
                    sleepers.setdefault(bed, []).append(choices[-1])
        model.add_exactly_one(choices)
    for choices in sleepers.values():
        model.add_at_most_one(choices)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    # The linear relaxation decides nearly all of these at once, if it is whole from the start.
    solver.parameters.linearization_level = 2
    solver.parameters.add_lp_constraints_lazily = False
    solver.parameters.root_lp_iterations = 100_000
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.max_deterministic_time = seconds
    return {cp_model.OPTIMAL: True, cp_model.INFEASIBLE: False}.get(solver.solve(model))
