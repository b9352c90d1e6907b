import VacancyDomain

/// Writes the offers of one quote. Their nights and lines differ only in their amounts, so it
/// formats the rest once, and copies that for each offer.
struct OfferWriter: ~Copyable {
  /// It holds those texts, and then the offers in the order in which they were priced.
  private var draft: JSONWriter
  /// Where the members before each amount lie in `draft`, by the index of the night, promotion,
  /// charge or extra.
  private var nights: [Range<Int>] = []
  private var promotions: [Range<Int>] = []
  private var charges: [Range<Int>] = []
  private var extras: [Range<Int>] = []
  private let property: Property

  init(for quoter: borrowing Quoter, language: Language?) {
    let property = quoter.property
    self.property = property
    draft = JSONWriter(capacity: Self.capacity(for: quoter))
    nights.reserveCapacity(quoter.stay.length)
    for night in quoter.stay.nights {
      nights.append(draft.draftMembers(before: "price") { $0.put("date", night) })
    }
    for promotion in property.promotions.all {
      let heading = draft.draftMembers(before: "amount") { json in
        json.put("code", promotion.code)
        json.put("name", promotion.name(in: language))
      }
      promotions.append(heading)
    }
    for charge in property.charges {
      let heading = draft.draftMembers(before: "amount") { json in
        json.put(headingOf: Bill.ChargeLine(charge, amount: 0), language: language)
      }
      charges.append(heading)
      guard !property.extras.isEmpty else { continue }
      let asExtra = draft.draftMembers(before: "amount") { json in
        json.put("code", charge.code)
        json.put("name", charge.name(in: language))
        json.put("description", charge.description(in: language))
      }
      extras.append(asExtra)
    }
  }

  /// Enough bytes for most quotes, so that a writer need not grow.
  static func capacity(for quoter: borrowing Quoter) -> Int {
    let lines = 56 * quoter.property.promotions.all.count + 112 * quoter.property.charges.count
    let nights = 60 * quoter.stay.length
    let perOffer = 384 + nights + lines
    // The texts that the offers share take about as much as two more.
    return 512 + (quoter.productCount + 2) * perOffer
  }

  /// Writes the member `offers`, cheapest first, and returns whether there is any.
  mutating func write(offersOf quoter: borrowing Quoter, to json: inout JSONWriter) -> Bool {
    var offers: [Offer] = []
    var texts: [Range<Int>] = []
    offers.reserveCapacity(quoter.productCount)
    texts.reserveCapacity(quoter.productCount)
    quoter.forEachOffer { offer, bill, extras in
      offers.append(offer)
      texts.append(draftMembers(of: offer, bill, extras))
    }
    json.put("offers", each: offers.cheapestFirst) { json, index in
      json.put(members: texts[index], of: draft)
    }
    return !offers.isEmpty
  }

  private mutating func draftMembers(
    of offer: Offer, _ bill: borrowing OfferBill, _ offered: borrowing [ExtraOffer]
  ) -> Range<Int> {
    let digits = property.currency.digits
    let start = draft.startDraft()
    draft.put(product: offer.product, of: property)
    draft.put("rooms_left", offer.roomsLeft)
    draft.key("nights")
    draft.array(bill.nights.indices) { json, night in
      json.object(startingWith: nights[night]) { cursor in
        cursor.put(Amount(bill.nights[night].price, digits: digits))
        cursor.put(",\"discount\":")
        cursor.put(Amount(bill.nights[night].discount, digits: digits))
      }
    }
    draft.key("promotions")
    draft.array(bill.promotions) { json, line in
      json.object(startingWith: promotions[line.index]) { cursor in
        cursor.put(Amount(line.amount, digits: digits))
      }
    }
    draft.key("charges")
    draft.array(bill.charges) { json, line in
      json.object(startingWith: charges[line.index]) { cursor in
        cursor.put(Amount(line.amount, digits: digits))
      }
    }
    draft.put(sumsOf: bill, digits: digits)
    guard !extras.isEmpty else { return start..<draft.count }
    draft.key("extras")
    draft.array(offered.indices) { json, index in
      json.object(startingWith: extras[offered[index].charge]) { cursor in
        cursor.put(Amount(offered[index].amount, digits: digits))
        cursor.put(",\"max_count\":")
        cursor.put(number: Int64(offered[index].maxCount))
      }
    }
    return start..<draft.count
  }
}
