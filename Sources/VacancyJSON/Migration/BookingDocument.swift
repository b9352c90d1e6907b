import VacancyDomain

/// Reads a booking as it was stored before schema 0012, for the migration that converts it.
///
/// A value that is missing is noted as a fault, which refuses the whole document, so what stands in
/// for it here is never seen.
package struct BookingDocument {
  private let currency: Currency

  /// Without a zone, days are taken in UTC.
  package static func read(
    _ text: String, id: String, reference: String, status: Booking.Status, zone: ZoneRules?
  )
    throws -> Booking
  {
    try JSONNode.read(text.utf8, as: .stored) { node in
      guard let document = node.object(nil),
        let currency = document.required("currency")?.parsed(Currency.init, expected: "a currency")
      else { return nil }
      return BookingDocument(currency: currency).booking(
        document, id: id, reference: reference, status: status
      ) {
        zone?.day(at: $0) ?? $0.utc.day
      }
    }
  }

  private func booking(
    _ document: JSONObject, id: String, reference: String, status: Booking.Status,
    day: (Instant) -> Day
  ) -> Booking? {
    let rooms = list(document.required("rooms"), room)
    let history = list(document.required("history"), entry)
    guard !rooms.isEmpty, let first = history.first, let last = history.last else { return nil }
    let bookedOn =
      document["booked_on"]?.day() ?? rooms.compactMap(\.terms?.bookedOn).min() ?? day(first.at)
    var booking = Booking(
      id: id, reference: reference, currency: currency, rooms: rooms, status: status,
      bookedOn: bookedOn)
    booking.history = history
    booking.penalty = document["penalty"].map(money)
    booking.minimumPenalty = document["minimum_penalty"].map(money)
    booking.promoCode = document["promo_code"]?.text()
    booking.leftOn = document["left_on"]?.day()
    booking.source = document["source"]?.text(limit: .max) ?? Booking.directSource
    // Only a cancellation that was made here has a penalty, and a time that is its own.
    if status.isCalledOff, booking.penalty != nil { booking.cancelledOn = day(last.at) }
    return booking
  }

  private func entry(_ item: JSONObject) -> HistoryEntry? {
    guard let status = item.required("status")?.choice(Booking.Status.self),
      let at = item.required("at").flatMap(instant)
    else { return nil }
    var entry = HistoryEntry(status: status, at: at)
    entry.by = item["by"]?.text(limit: .max)
    entry.forced = item["forced"]?.items()?.compactMap { $0.text() } ?? []
    return entry
  }

  private func room(_ entry: JSONObject) -> BookedRoom? {
    guard let code = entry.required("room")?.code(),
      let checkIn = entry.required("check_in")?.day(),
      let checkOut = entry.required("check_out")?.day()
    else { return nil }
    let ages = (entry.required("child_ages")?.items() ?? []).map(integer)
    var room = BookedRoom(
      room: code, plan: entry["plan"]?.code(),
      party: Party(adults: integer(entry.required("adults")), childAges: ages),
      nights: checkIn..<max(checkIn, checkOut), bill: bill(entry))
    room.count = integer(entry.required("count"))
    room.roomsLeft = integer(entry.required("rooms_left"))
    room.extras = list(entry["extras"]) { extra in
      extra.required("code")?.code().map {
        BookedExtra(code: $0, count: integer(extra.required("count")))
      }
    }
    room.continuesStay = entry["continues"]?.bool() ?? false
    room.priceKinds = entry["price_kinds"]?.items()?.compactMap { $0.choice(PriceKind.self) } ?? []
    room.terms = entry["terms"]?.object(nil).flatMap(terms)
    return room
  }

  private func bill(_ entry: JSONObject) -> Bill {
    var bill = Bill(roomTotal: money(entry.required("room_total")))
    bill.nights = list(entry.required("nights")) { night in
      Bill.Night(
        price: Price(clamping: money(night.required("price"))),
        discount: Price(clamping: money(night["discount"])))
    }
    // The promotions' parts come first, then the charges'.
    var parts = (entry["by_night"]?.items() ?? []).map { ($0.items() ?? []).map(money) }[...]
    bill.promotions = list(entry.required("promotions")) { line in
      var promotion = Bill.PromotionLine(
        code: text(line, "code"), name: text(line, "name"), amount: money(line.required("amount")))
      promotion.translatedNames = names(line)
      promotion.byNight = parts.popFirst() ?? []
      return promotion
    }
    bill.charges = list(entry.required("charges")) { line in
      var charge = Bill.ChargeLine(
        code: text(line, "code"), name: text(line, "name"),
        kind: line.required("kind")?.choice(Charge.Kind.self) ?? .tax,
        isIncluded: line["included"]?.bool() ?? false,
        payAtProperty: line["pay_at_property"]?.bool() ?? false,
        amount: money(line.required("amount")))
      charge.translatedNames = names(line)
      charge.byNight = parts.popFirst() ?? []
      return charge
    }
    bill.cancellation = list(entry.required("cancellation")) { step in
      Penalty(from: step["from"].flatMap(instant), amount: money(step.required("penalty")))
    }
    bill.payments = entry["payments"].map { instalments in
      list(instalments) { Instalment(due: $0["due"]?.day(), amount: money($0.required("amount"))) }
    }
    return bill
  }

  private func terms(_ entry: JSONObject) -> BookedRoom.Terms? {
    guard let bookedOn = entry.required("booked_on")?.day(),
      let time = entry.required("check_in_time")?.parsed(LocalTime.init, expected: "a time")
    else { return nil }
    let scope = SettingsScope(currency: currency)
    let promotions = list(entry.required("promotions")) { promotion($0, scope) }
    let steps = { (key: String) in entry[key].flatMap { ValueForm.steps.read($0, scope) } }
    var terms = BookedRoom.Terms(
      bookedOn: bookedOn, promotions: promotions,
      cancellation: CancellationTerms(steps: steps("cancellation") ?? [], time: time))
    terms.noShow = entry["no_show"].flatMap { ValueForm.cost.read($0, scope) }
    terms.payments = steps("payments").map(PaymentTerms.init)
    return terms
  }

  private func promotion(_ entry: JSONObject, _ scope: SettingsScope) -> Promotion? {
    guard let code = entry.required("code")?.code() else { return nil }
    var promotion = SettingTable.promotion.read(entry, into: Promotion(blank: code), scope)
    if entry["names"] != nil { promotion.translatedNames = names(entry) }
    return promotion
  }

  private func names(_ line: JSONObject) -> Translations {
    Translations(line["names"]?.textsByLanguage() ?? [:])
  }

  private func list<Item>(_ node: JSONNode?, _ read: (JSONObject) -> Item?) -> [Item] {
    (node?.items() ?? []).compactMap { $0.object(nil).flatMap(read) }
  }

  private func money(_ node: JSONNode?) -> Money {
    node?.decimal()?.scaled(toDecimals: currency.digits).units ?? 0
  }
  private func instant(_ node: JSONNode) -> Instant? {
    node.parsed(Instant.init, expected: "an instant")
  }
  private func text(_ object: JSONObject, _ name: String) -> String {
    object.required(name)?.text() ?? ""
  }

  private func integer(_ node: JSONNode?) -> Int {
    node.flatMap { $0.wholeNumber ?? $0.refuse(expected: "a number") } ?? 0
  }
}
