import VacancyDomain

extension Answer {
  package static func calendar(
    _ view: MonthView, of property: Property, clock: PropertyClock, revision: Int, stale: Bool
  ) -> [UInt8] {
    JSONWriter.object(capacity: 14_000 * view.layouts.count) { json in
      json.put("property", property.code)
      json.put("currency", property.currency.code)
      json.put("revision", revision)
      json.put("stale", stale)
      json.put(clock)
      json.put("months", each: view.layouts) { json, layout in
        json.put("month", layout.month.description)
        json.put("leading_days", layout.leadingDays)
        json.put("weeks", layout.weeks)
        json.put("days", each: layout.days) { json, day in
          json.put(view[day], at: layout.position(of: day), of: property)
        }
      }
    }
  }

  package static func checkOuts(
    _ checkOuts: [CheckOut], from checkIn: Day, of property: Property, language: Language? = nil
  ) -> [UInt8] {
    JSONWriter.object(capacity: 4096) { json in
      json.put("check_in", checkIn)
      json.put("currency", property.currency.code)
      json.put("check_outs", each: checkOuts) { json, checkOut in
        json.put("date", checkOut.stay.checkOut)
        json.put("nights", checkOut.stay.length)
        if let offer = checkOut.offer {
          json.put("offer") { json in json.put(offer, of: property) }
        } else {
          json.putNull("offer")
        }
        json.put(reasons: checkOut.reasons, in: language)
      }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(
    _ day: CalendarDay, at position: MonthLayout.Position, of property: Property
  ) {
    put("date", day.day)
    put("position", position.rawValue)
    put("status", day.status.rawValue)
    put("rooms_left", day.roomsLeft)
    put("label", day.label)
    put("check_in", !day.lengths.isEmpty)
    put("check_out", day.endsAStay)
    put("nights", day.lengths)
    guard let from = day.from else { return putNull("from") }
    put("from") { json in
      json.put(product: from.product, of: property)
      json.put("nights", from.stay.length)
      json.put("total", Amount(from.total, property.currency))
      json.put("nightly", Amount(from.nightly, property.currency))
    }
  }
}
