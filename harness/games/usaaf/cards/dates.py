"""Dates as the cards print them."""

import calendar


def month_name(date: str) -> str:
    """From a date in the data, such as 1944-06-01."""
    year, _, rest = date.partition("-")
    month = rest.partition("-")[0]
    is_known = month.isdigit() and 1 <= int(month) <= 12
    return f"{calendar.month_abbr[int(month)]} {year}" if is_known else date
