"""What the reports page says of its figures, and what it keeps of the user's choices."""

VAT = {"code": "VAT", "kind": "tax", "percent": 25, "included": True}
ALLOTMENT = "room,plan,from,to,allotment\nDBL,SAVER,2027-01-20,2027-01-21,2\n"


def test_a_report_keeps_its_dates_and_says_whether_tax_is_inside(console, browser):
    inn = console.open_inn(ALLOTMENT, charges=[VAT])
    inn.book("2027-01-04", "2027-01-05")
    console.sign_in("reports")
    console.choose("To", "2027-01-20")
    console.choose("By", "month")
    browser.sees(".card", "Sold Kept for groups Occupancy Revenue Net revenue")
    browser.sees("tbody tr", "Jan 2027 51 1 2 2.0% €100.00 €80.00")
    browser.sees(".figures", "€100.00 after discounts, with tax inside")
    browser.reload()
    browser.sees("tbody tr", "Jan 2027 51 1 2")
    console.choose("Period", "last_month")
    browser.sees("tbody tr", "Dec 2026")
    browser.sees("main", "None of your taxes is inside revenue")
