import VacancyDomain

extension JSONWriter {
  /// The bill of a booked room. An offer has the same members.
  mutating func put(
    _ bill: borrowing Bill, from checkIn: Day, _ currency: Currency, language: Language? = nil
  ) {
    put("nights", each: bill.nights.indices) { json, night in
      json.put("date", checkIn + night)
      json.put("price", Amount(bill.nights[night].price, currency))
      json.put("discount", Amount(bill.nights[night].discount, currency))
    }
    put("promotions", each: bill.promotions) { json, line in
      json.put("code", line.code)
      json.put("name", line.name(in: language))
      json.put("amount", Amount(line.amount, currency))
    }
    put("charges", each: bill.charges) { json, line in
      json.put(headingOf: line, language: language)
      json.put("amount", Amount(line.amount, currency))
    }
    put(sumsOf: bill, digits: currency.digits)
  }

  /// All of a charge's line but its amount.
  mutating func put(headingOf line: Bill.ChargeLine, language: Language?) {
    put("code", line.code)
    put("name", line.name(in: language))
    put("kind", line.kind.rawValue)
    put("included", line.isIncluded)
    put("pay_at_property", line.payAtProperty)
  }

  /// What follows a bill's lines.
  mutating func put(sumsOf bill: borrowing some Billing, digits: Int) {
    put("room_total", Amount(bill.roomTotal, digits: digits))
    put("room_and_fees", Amount(bill.roomAndFees, digits: digits))
    put("total", Amount(bill.total, digits: digits))
    put("due_now", Amount(bill.dueNow, digits: digits))
    if let payments = bill.payments {
      put("due_later", Amount(bill.dueLater, digits: digits))
      put("payments", each: payments) { json, instalment in
        json.put("due", instalment.due)
        json.put("amount", Amount(instalment.amount, digits: digits))
      }
    }
    put("due_at_property", Amount(bill.dueAtProperty, digits: digits))
    put("cancellation", each: bill.cancellation) { json, step in
      json.put("from", step.from)
      json.put("penalty", Amount(step.amount, digits: digits))
    }
  }
}
