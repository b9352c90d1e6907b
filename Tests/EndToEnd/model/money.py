from fractions import Fraction
from functools import cache

DIGITS = {"EUR": 2, "USD": 2, "CHF": 2, "JPY": 0, "ISK": 0, "KWD": 3, "TND": 3}
LARGEST_NIGHT = 10**12


def rounded(exact):
    """Halves go up."""
    return (2 * exact.numerator + exact.denominator) // (2 * exact.denominator)


@cache
def share(percent):
    """Goes through text, because 8.875 in a property file means that decimal and not the nearest binary number."""
    return Fraction(str(percent)) / 100


@cache
def minor_units(amount, currency):
    units = Fraction(str(amount)) * 10 ** DIGITS[currency]
    assert units.denominator == 1, f"{amount} has too many decimals for {currency}"
    return int(units)


def written(units, currency):
    digits = DIGITS[currency]
    whole, rest = divmod(abs(units), 10**digits)
    return ("-" if units < 0 else "") + (f"{whole}.{rest:0{digits}}" if digits else str(whole))
