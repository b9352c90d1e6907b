import VacancyDomain

/// One booking, as the terminal shows it.
struct BookingDrawing {
  let booking: Booking
  let property: Property
  /// The clock of the rules.
  let now: Instant

  var text: String {
    let nights = counted(booking.checkOut - booking.checkIn, "night")
    let dates = "\(booking.checkIn) to \(booking.checkOut), \(nights)"
    let title =
      Terminal.bold(booking.reference.printable) + "  \(booking.status.rawValue)  \(dates)"
    return [title, rooms, facts, booking.account.table, history].compactMap(\.self).joined(
      separator: "\n\n")
  }

  private var rooms: String {
    let rows = booking.rooms.map { room in
      [
        (room.continuesStay ? "then " : "") + room.productText, room.partyText,
        room.nights.lowerBound.description,
        room.nights.upperBound.description, booking.currency.format(room.bill.total),
        room.extras.map { ($0.count > 1 ? "\($0.count) × " : "") + $0.code.text }.joined(
          separator: ", "),
      ]
    }
    let hasExtras = booking.rooms.contains { !$0.extras.isEmpty }
    let header = ["Room", "Party", "Check-in", "Check-out", "Total", hasExtras ? "Extras" : ""]
    return Table.text([header] + rows, numbers: [4])
  }

  private var facts: String {
    let amount = { (money: Money) in "\(booking.currency.format(money)) \(booking.currency.code)" }
    let due = booking.due(on: property.zone.day(at: now))
    let facts: [(name: String, value: String?)] = [
      ("Guest", booking.guest?.name),
      ("E-mail", booking.guest?.email),
      ("Phone", booking.guest?.phone),
      ("Note", booking.guest?.note),
      ("Country", booking.guest?.country),
      ("Address", booking.guest?.address),
      ("Language", booking.language?.tag),
      ("Staff note", booking.staffNote),
      ("Unit", units),
      ("Source", booking.source),
      ("Also known as", booking.aliases.isEmpty ? nil : booking.aliases.joined(separator: ", ")),
      (
        "In conflict",
        booking.outside.conflicts.isEmpty ? nil : booking.outside.conflicts.joined(separator: " ")
      ),
      ("Held until", heldUntil.map(property.zone.localText)),
      ("Left on", booking.leftOn?.description),
      ("Overruled", booking.forced.isEmpty ? nil : booking.forced.joined(separator: ", ")),
      (
        "Total", amount(booking.total) + (booking.isPriced ? "" : ", and a price that is not known")
      ),
      ("Owed", booking.owed == booking.total ? nil : amount(booking.owed)),
      ("Payments", payments),
      ("Paid", booking.account.hasEntries ? amount(booking.paid) : nil),
      ("Balance", booking.account.hasEntries ? amount(booking.balance) : nil),
      ("Due", due > 0 ? amount(due) : nil),
      ("To cancel now", booking.cancellationFee(at: now).map(amount)),
      ("Free until", booking.freeCancellationEnd(at: now).map(property.zone.localText)),
    ]
    return Table.text(facts.compactMap { name, value in value.map { [name, $0] } })
  }

  private var history: String {
    let rows = booking.history.enumerated().map { index, entry in
      [
        property.zone.day(at: entry.at).description, entry.by ?? entry.origin?.rawValue ?? "",
        booking.story(ofEntry: index),
      ]
    }
    return Table.text(rows)
  }

  private var units: String? {
    let today = property.zone.day(at: now)
    let stays = booking.plannedStays(
      in: UnitDirectory(property), after: booking.placements, today: today)
    let entries = stays.compactMap { stay in
      let from = stay.nights.lowerBound > booking.checkIn ? " from \(stay.nights.lowerBound)" : ""
      return stay.unit.map { $0 + from + (stay.isFixed ? " (fixed)" : "") }
    }
    return entries.joined(separator: ", ").nonEmpty
  }

  private var heldUntil: Instant? { booking.status == .held ? booking.expiresAt : nil }

  /// The instalments of the rooms that have payment terms.
  private var payments: String? {
    let instalments = booking.rooms.flatMap { $0.bill.payments ?? [] }
    guard booking.status.takesRooms, !instalments.isEmpty else { return nil }
    return instalments.map { "\(booking.currency.format($0.amount)) \($0.when)" }.joined(
      separator: ", ")
  }
}

extension BookedRoom {
  /// Such as `2 × DBL FLEX`.
  var productText: String {
    (count > 1 ? "\(count) × " : "") + room.text + (plan.map { " \($0)" } ?? "")
  }

  fileprivate var partyText: String {
    let ages = party.childAges.reversed().map(String.init).joined(separator: ", ")
    return counted(party.adults, "adult") + (ages.isEmpty ? "" : " + children aged \(ages)")
  }
}
