from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

DAY = timedelta(days=1)
WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]


def nights_of(check_in, check_out):
    return [check_in + DAY * index for index in range((check_out - check_in).days)]


def weekday_of(day):
    """As sheets and promotions write it: `mon`, `tue` and so on."""
    return WEEKDAYS[day.weekday()][:3]


def within(day, first, last):
    """Both ends are included, and either may be missing."""
    return (first is None or date.fromisoformat(first) <= day) and (last is None or day <= date.fromisoformat(last))


def within_season(day, span):
    """A span of `MM-DD` comes every year, and may wrap."""
    first = span["from"]
    last = span["to"]
    if len(first) == len("YYYY-MM-DD"):
        return within(day, first, last)
    month_and_day = f"{day:%m-%d}"
    if first <= last:
        return first <= month_and_day <= last
    return month_and_day >= first or month_and_day <= last


def instant_of(day, local_time, zone):
    """The first instant at which the wall clock shows `local_time` on `day`, or has jumped past it."""
    hours, minutes = map(int, local_time.split(":"))
    wall = datetime.combine(day, time()) + timedelta(hours=hours, minutes=minutes)
    instant = min(wall.replace(tzinfo=zone, fold=fold).astimezone(UTC) for fold in (0, 1))
    while instant.astimezone(zone).replace(tzinfo=None) < wall:
        instant += timedelta(minutes=1)
    return instant


class Clock:
    def __init__(self, settings, now):
        now = datetime.fromisoformat(now)
        self.zone = ZoneInfo(settings["time_zone"])
        self.today = now.astimezone(self.zone).date()
        self.last_day = self.today + DAY * settings.get("horizon_days", 730)
        self.first_day = self.today - DAY * 3
        while instant_of(self.first_day, settings.get("same_day_until", "24:00"), self.zone) <= now:
            self.first_day += DAY

    def advance(self, check_in):
        return max(0, (check_in - self.today).days)
