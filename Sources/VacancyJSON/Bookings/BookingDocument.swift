import VacancyDomain

/// The stored form of all in a booking that no query looks at. The guest is kept apart, so that it can be erased.
package enum BookingDocument {
  package static func write(_ booking: Booking) -> String {
    let bytes = JSONWriter.object(capacity: 2048) { json in
      json.put(outcomeOf: booking)
      json.put("promo_code", ifSet: booking.promoCode)
      json.put("left_on", ifSet: booking.leftOn)
      if booking.source != Booking.directSource { json.put("source", booking.source) }
      json.put("booked_on", ifSet: booking.statedBookingDay)
      json.put("rooms", each: booking.rooms) { json, room in
        json.put(room, booking.currency)
        guard let terms = room.terms else { return }
        json.put("terms") { json in
          json.put("booked_on", terms.bookedOn)
          json.put("promotions", each: terms.promotions) { $0.put(termsOf: $1, booking.currency) }
          json.put("check_in_time", terms.cancellation.time.description)
          json.put(cancellation: terms.cancellation.steps)
        }
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  package static func write(_ guest: Guest) -> String {
    String(decoding: JSONWriter.object { $0.put(guest) }, as: UTF8.self)
  }

  package static func readGuest(_ text: String) throws -> Guest {
    try JSONNode.read(text.utf8, as: .stored) { node in
      node.object(nil).map { guest in
        let field = { (name: String) in guest[name]?.text(limit: .max) }
        return Guest(name: field("name"), email: field("email"), phone: field("phone"), note: field("note"))
      }
    }
  }

  package static func read(_ text: String, id: String, reference: String, status: Booking.Status) throws -> Booking {
    try JSONNode.read(text.utf8, as: .stored) { node in
      guard let document = node.object(nil),
        let currency = document.required("currency")?.parsed(Currency.init, expected: "a currency")
      else { return nil }
      let reader = Reader(currency: currency)
      let rooms = reader.list(document, "rooms", reader.room)
      guard !rooms.isEmpty else { return nil }
      var booking = Booking(
        id: id, reference: reference, currency: currency, rooms: rooms, status: status, at: Instant(seconds: 0))
      booking.history = reader.list(document, "history") { event in
        guard let status = event.required("status")?.choice(Booking.Status.self) else { return nil }
        return event.required("at").flatMap(reader.instant).map { Booking.Event(status: status, at: $0) }
      }
      booking.penalty = document["penalty"].map(reader.money)
      booking.minimumPenalty = document["minimum_penalty"].map(reader.money)
      booking.promoCode = document["promo_code"]?.text()
      booking.leftOn = document["left_on"]?.day()
      booking.source = document["source"]?.text() ?? Booking.directSource
      booking.statedBookingDay = document["booked_on"]?.day()
      return booking
    }
  }

  /// A value that is missing has been noted as a fault, which refuses the document; what stands in is never seen.
  private struct Reader {
    let currency: Currency

    func list<Item>(_ object: JSONObject, _ name: String, _ read: (JSONObject) -> Item?) -> [Item] {
      (object.required(name)?.items() ?? []).compactMap { $0.object(nil).flatMap(read) }
    }

    func money(_ node: JSONNode?) -> Money { node?.decimal()?.scaled(toDecimals: currency.digits).units ?? 0 }
    func instant(_ node: JSONNode) -> Instant? { node.parsed(Instant.init, expected: "an instant") }
    func text(_ object: JSONObject, _ name: String) -> String { object.required(name)?.text() ?? "" }
    func integer(_ node: JSONNode?) -> Int { node.flatMap { $0.raw(Int.self) ?? $0.refuse(expected: "a number") } ?? 0 }

    func room(_ entry: JSONObject) -> BookedRoom? {
      guard let code = entry.required("room")?.code(), let checkIn = entry.required("check_in")?.day(),
        let checkOut = entry.required("check_out")?.day()
      else { return nil }
      let ages = (entry.required("child_ages")?.items() ?? []).map(integer)
      var room = BookedRoom(
        room: code, plan: entry["plan"]?.code(),
        party: Party(adults: integer(entry.required("adults")), childAges: ages),
        nights: checkIn..<max(checkIn, checkOut), bill: bill(entry))
      room.count = integer(entry.required("count"))
      room.roomsLeft = integer(entry.required("rooms_left"))
      room.terms = entry["terms"]?.object(nil).flatMap(terms)
      return room
    }

    private func bill(_ entry: JSONObject) -> Bill {
      var bill = Bill(roomTotal: money(entry.required("room_total")))
      bill.nights = list(entry, "nights") {
        Bill.Night(
          price: Price(clamping: money($0.required("price"))), discount: Price(clamping: money($0["discount"])))
      }
      bill.promotions = list(entry, "promotions") {
        Bill.PromotionLine(code: text($0, "code"), name: text($0, "name"), amount: money($0.required("amount")))
      }
      bill.charges = list(entry, "charges") {
        Bill.ChargeLine(
          code: text($0, "code"), name: text($0, "name"), kind: $0.required("kind")?.choice(Charge.Kind.self) ?? .tax,
          isIncluded: $0["included"]?.bool() ?? false, payAtProperty: $0["pay_at_property"]?.bool() ?? false,
          amount: money($0.required("amount")))
      }
      bill.cancellation = list(entry, "cancellation") {
        Penalty(from: $0["from"].flatMap(instant), amount: money($0.required("penalty")))
      }
      return bill
    }

    private func terms(_ entry: JSONObject) -> BookedRoom.Terms? {
      guard let bookedOn = entry.required("booked_on")?.day(),
        let time = entry.required("check_in_time")?.parsed(LocalTime.init, expected: "a time")
      else { return nil }
      let extras = ExtrasReader(currency: currency, rooms: [], plans: [])
      return BookedRoom.Terms(
        bookedOn: bookedOn,
        promotions: list(entry, "promotions") { item in item.required("code")?.code().map { extras.promotion(item, $0) }
        },
        cancellation: CancellationTerms(steps: PlanReader.cancellation(entry["cancellation"]), time: time))
    }
  }
}
