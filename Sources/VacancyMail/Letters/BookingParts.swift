import VacancyDomain

/// The parts that the guest's mails and the hotel's are made of.
struct BookingParts {
  let booking: Booking
  let property: Property
  let tongue: Tongue
  /// By the clock of the rules.
  let now: Instant

  var words: MailWords { tongue.words }
  var today: Day { property.zone.day(at: now) }

  func text(_ amount: Money) -> String { tongue.text(amount, booking.currency) }

  /// The sum of the transaction that a notice is about, or else of the latest.
  func sum(of notice: Notice) -> String {
    guard let entry = transaction(of: notice)?.entry else { return text(0) }
    return tongue.text(abs(entry.amount), entry.currency)
  }

  func transaction(of notice: Notice) -> Transaction? {
    let all = booking.account.refusedRefunds + booking.account.transactions
    return all.last { notice.transaction == nil || $0.entry.id == notice.transaction }
  }

  func stay(arrivingFrom arrival: LocalTime? = nil, leavingBy departure: LocalTime? = nil)
    -> [Letter.Row]
  {
    let checkIn = [tongue.text(booking.checkIn), arrival.map { words.stay.from("\($0)") }]
    let checkOut = [tongue.text(booking.departure), departure.map { words.stay.until("\($0)") }]
    return [
      Letter.Row(words.stay.reference, booking.reference, .strong),
      Letter.Row(words.stay.checkIn, checkIn.compactMap(\.self).joined(separator: ", ")),
      Letter.Row(words.stay.checkOut, checkOut.compactMap(\.self).joined(separator: ", ")),
    ]
  }

  /// Where its lets are, once its guest may know.
  var ownAddresses: [String] {
    guard booking.revealsAddresses else { return [] }
    let types = Set(booking.rooms.compactMap { property.roomIndex($0.room) })
    return types.sorted().compactMap { property.rooms[$0].address }
  }

  /// Each room with its charges, and the total.
  var price: [Letter.Block] {
    var rows = booking.rooms.flatMap(rows(of:))
    if booking.isPriced { rows.append(Letter.Row(words.money.total, text(booking.total), .strong)) }
    return [.heading(words.money.price), .amounts(rows)]
  }

  private func rows(of room: BookedRoom) -> [Letter.Row] {
    let bill = room.bill
    let beforePromotions = bill.promotions.reduce(bill.roomTotal) { $0 + $1.amount }
    var rows = [
      Letter.Row(name(of: room), room.isPriced ? text(beforePromotions) : ""),
      Letter.Row(details(of: room), "", .faint),
    ]
    rows += bill.promotions.map { Letter.Row($0.name(in: tongue.language), text(-$0.amount)) }
    for charge in bill.charges where charge.amount != 0 {
      let name = charge.name(in: tongue.language)
      rows.append(
        charge.isIncluded
          ? Letter.Row(words.money.includes(name), text(charge.amount), .faint)
          : Letter.Row(name, text(charge.amount)))
    }
    return rows
  }

  /// Such as "Double room, Half board".
  func name(of room: BookedRoom) -> String {
    let type = property.roomIndex(room.room).map { property.rooms[$0].name(in: tongue.language) }
    let plan = room.plan.flatMap(property.planIndex).map {
      property.plans[$0].name(in: tongue.language)
    }
    let names = [type ?? room.room.text, plan].compactMap(\.self).joined(separator: ", ")
    return room.count > 1 ? "\(room.count) × \(names)" : names
  }

  private func details(of room: BookedRoom) -> String {
    var parts = [words.stay.night(room.nights.count), words.stay.adult(room.party.adults)]
    let children = room.party.childAges.count + room.childrenWithoutAge
    if children > 0 { parts.append(words.stay.child(children)) }
    if room.nights != booking.checkIn..<booking.checkOut {
      parts.append(
        "\(tongue.text(room.nights.lowerBound)) – \(tongue.text(room.nights.upperBound))")
    }
    return parts.joined(separator: ", ")
  }
}
