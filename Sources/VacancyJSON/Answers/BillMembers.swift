import VacancyDomain

/// Where a writer has already put all but the amount of each line of a bill.
struct LineHeadings {
  fileprivate typealias Heading = (code: String, bytes: Range<Int>)

  fileprivate var promotions: [Heading] = []
  fileprivate var charges: [Heading] = []
  /// A booking's own lines may share a code and differ in the rest, so only a quote repeats any.
  fileprivate let isRepeating: Bool

  init(repeating: Bool = true) { isRepeating = repeating }
}

extension JSONWriter {
  /// The members that an offer and a booked room share.
  mutating func put(_ bill: borrowing Bill, from checkIn: Day, _ currency: Currency, language: Language? = nil) {
    var headings = LineHeadings(repeating: false)
    put(bill, from: checkIn, currency, language: language, &headings)
  }

  /// The same for one of many bills of one property, whose lines mostly start alike.
  mutating func put(
    _ bill: borrowing Bill, from checkIn: Day, _ currency: Currency, language: Language?, _ headings: inout LineHeadings
  ) {
    let isRepeating = headings.isRepeating
    put("nights", each: bill.nights.indices) { json, night in
      json.put("date", checkIn + night)
      json.put("price", Amount(bill.nights[night].price, currency))
      json.put("discount", Amount(bill.nights[night].discount, currency))
    }
    put("promotions", each: bill.promotions.indices) { json, index in
      json.put(headingOf: bill.promotions[index].code, among: &headings.promotions, repeating: isRepeating) { json in
        let line = bill.promotions[index]
        json.put("name", line.name(in: language))
      }
      json.put("amount", Amount(bill.promotions[index].amount, currency))
    }
    put("charges", each: bill.charges.indices) { json, index in
      json.put(headingOf: bill.charges[index].code, among: &headings.charges, repeating: isRepeating) { json in
        let line = bill.charges[index]
        json.put("name", line.name(in: language))
        json.put("kind", line.kind.rawValue)
        json.put("included", line.isIncluded)
        json.put("pay_at_property", line.payAtProperty)
      }
      json.put("amount", Amount(bill.charges[index].amount, currency))
    }
    put("room_total", Amount(bill.roomTotal, currency))
    put("room_and_fees", Amount(bill.roomAndFees, currency))
    put("total", Amount(bill.total, currency))
    put("due_now", Amount(bill.dueNow, currency))
    if let payments = bill.payments {
      put("due_later", Amount(bill.dueLater, currency))
      put("payments", each: payments) { json, instalment in
        json.put("due", instalment.due)
        json.put("amount", Amount(instalment.amount, currency))
      }
    }
    put("due_at_property", Amount(bill.dueAtProperty, currency))
    put("cancellation", each: bill.cancellation) { json, step in
      json.put("from", step.from)
      json.put("penalty", Amount(step.amount, currency))
    }
  }

  @inline(__always)
  private mutating func put(
    headingOf code: String, among known: inout [LineHeadings.Heading], repeating: Bool,
    rest: (inout JSONWriter) -> Void
  ) {
    for index in known.indices where known[index].code == code { return repeatMembers(known[index].bytes) }
    let bytes = markingMembers { json in
      json.put("code", code)
      rest(&json)
    }
    if repeating { known.append((code, bytes)) }
  }
}
