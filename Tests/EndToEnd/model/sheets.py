"""What a row of a rate sheet does to a hotel's dated values."""

from datetime import date

from EndToEnd.model.clock import DAY, nights_of, weekday_of
from EndToEnd.model.money import rounded, share

ADDRESS = ("room", "plan", "from", "to", "season", "days")


def apply_row(hotel, row):
    for day in days_of(hotel, row):
        stored = hotel.values.setdefault((row.get("room"), row.get("plan"), day), {})
        for name, cell in cells_on(hotel, row, day, stored).items():
            if cell == "-":
                stored.pop(name, None)
            else:
                stored[name] = cell


def days_of(hotel, row):
    if "season" in row:
        sellable = nights_of(hotel.clock.today, hotel.clock.last_day + DAY)
        days = [day for day in sellable if hotel.season_of(day) == row["season"]]
    else:
        days = nights_of(date.fromisoformat(str(row["from"])), date.fromisoformat(str(row["to"])) + DAY)
    return [day for day in days if "days" not in row or weekday_of(day) in row["days"].split()]


def cells_on(hotel, row, day, stored):
    """The row's cells, with every way of stating a price turned into `price_1`, `price_2` and so on."""
    cells = {name: cell for name, cell in row.items() if name not in ADDRESS}
    if "price_change" in cells:
        change = cells.pop("price_change")
        prices = {name: cell for name, cell in stored.items() if name.startswith("price_")}
        cells |= {name: changed(hotel, price, change) for name, price in prices.items()}
    if "price_per_week" in cells:
        seventh, left_over = divmod(hotel.money(cells.pop("price_per_week")), 7)
        cells["price"] = hotel.written(seventh + (day.weekday() < left_over))
    if "price_per_person" in cells:
        per_person = hotel.money(cells.pop("price_per_person"))
        cells["price"] = hotel.written(per_person * hotel.standard_guests(row["room"]))
        if "single_supplement" in cells:
            cells["price_1"] = hotel.written(per_person + hotel.money(cells.pop("single_supplement")))
    if "price" in cells:
        cells[f"price_{hotel.standard_guests(row['room'])}"] = cells.pop("price")
    return cells


def changed(hotel, price, change):
    if change.endswith("%"):
        return hotel.written(rounded(hotel.money(price) * (1 + share(change[:-1]))))
    return hotel.written(hotel.money(price) + hotel.money(change))
