/// How one state of a booking differs from the one before, for its history. No sentence names the
/// guest. The history keeps them as text, in which the console finds their templates again.
struct Differences {
  private(set) var fields: [HistoryEntry.Field] = []
  private(set) var sentences: [String] = []

  init(from old: Booking, to new: Booking, on occasion: Occasion) {
    compare(.checkIn, old.checkIn, new.checkIn) { "Check-in moved from \($0) to \($1)." }
    compare(.checkOut, old.checkOut, new.checkOut) { "Check-out moved from \($0) to \($1)." }
    compareRooms(from: old, to: new, at: occasion.property)
    compareUnits(from: old, to: new)
    compareGuests(from: old, to: new)
    compare(.staffNote, old.staffNote, new.staffNote) { former, note in
      if former == nil { return "The staff note was added." }
      return note == nil ? "The staff note was removed." : "The staff note was changed."
    }
    compare(.lang, old.language, new.language) { _, language in
      guard let language else { return "The language is now not set." }
      return "The language is now \(language.tag)."
    }
    compare(.acceptedTerms, old.acceptedTerms, new.acceptedTerms) { _, _ in
      "The terms were accepted."
    }
    compare(.reference, old.reference, new.reference) {
      "The reference changed from \($0) to \($1)."
    }
    compare(.source, old.source, new.source) { "The source changed from \($0) to \($1)." }
    compare(.bookedOn, old.bookedOn, new.bookedOn) {
      "The day of booking changed from \($0) to \($1)."
    }
    compare(.leftOn, old.leftOn, new.leftOn) { _, day in
      guard let day else { return "The nights that were given up are booked again." }
      if new.isWaived { return "The guest left early, on \(day), and the rest was waived." }
      return "The guest left early, on \(day)."
    }
    if old.status == new.status {
      compare(.cancelledOn, old.cancelledOn, new.cancelledOn) { _, day in
        guard let day else { return "The day of cancellation is now not known." }
        return "The day of cancellation is now \(day)."
      }
    }
    compareAmounts(from: old, to: new)
    for conflict in new.outside.conflicts where !old.outside.conflicts.contains(conflict) {
      sentences.append(conflict)
    }
  }

  mutating func add(sentence: Message) { sentences.append(sentence.text) }

  mutating func add(_ field: HistoryEntry.Field, _ sentence: Message) {
    if !fields.contains(field) { fields.append(field) }
    add(sentence: sentence)
  }

  private mutating func compare<Value: Equatable>(
    _ field: HistoryEntry.Field, _ old: Value, _ new: Value, sentence: (Value, Value) -> Message
  ) {
    if old != new { add(field, sentence(old, new)) }
  }

  private mutating func compareRooms(from old: Booking, to new: Booking, at property: Property) {
    guard old.rooms != new.rooms else { return }
    let earlier = Dictionary(old.rooms.map { ($0.id, $0) }) { first, _ in first }
    let remaining = Set(new.rooms.map(\.id))
    for room in old.rooms where !remaining.contains(room.id) {
      let (start, end) = (room.nights.lowerBound, room.nights.upperBound)
      add(.rooms, "\(room.words(at: property)), from \(start) to \(end), was taken off.")
    }
    var isRepriced = false
    for (index, room) in new.rooms.enumerated() {
      let words = room.words(at: property)
      let (start, end) = (room.nights.lowerBound, room.nights.upperBound)
      guard let former = earlier[room.id] else {
        add(
          .rooms,
          room.continuesStay
            ? "From \(start): \(words)." : "\(words), from \(start) to \(end), was added.")
        continue
      }
      let formerWords = former.words(at: property)
      if formerWords != words { add(.rooms, "\(formerWords) became \(words).") }
      let isContinued = new.rooms.dropFirst(index + 1).first?.continuesStay == true
      let startMoves =
        room.nights.lowerBound != former.nights.lowerBound && room.nights.lowerBound != new.checkIn
      let endMoves =
        room.nights.upperBound != former.nights.upperBound && room.nights.upperBound != new.checkOut
      let followsBooking =
        old.rooms.count == 1 || old.checkIn != new.checkIn || old.checkOut != new.checkOut
      if startMoves || endMoves && !isContinued
        || room.nights != former.nights && !followsBooking && !isContinued
      {
        add(.rooms, "\(words) now runs from \(start) to \(end).")
      }
      isRepriced = isRepriced || room.isRepriced(since: former)
    }
    if isRepriced, !fields.contains(.rooms) { add(.rooms, "The prices changed.") }
  }

  private mutating func compareGuests(from old: Booking, to new: Booking) {
    guard !new.isErased || old.isErased else {
      return add(.guest, "The guest's details were erased.")
    }
    for detail in Guest.Detail.allCases {
      let noun =
        detail == .email ? "e-mail address" : detail == .phone ? "phone number" : detail.rawValue
      compare(.guest, old.guest?[detail], new.guest?[detail]) { former, text in
        if former == nil { return "The guest's \(noun) was added." }
        if text == nil { return "The guest's \(noun) was removed." }
        return "The guest's \(noun) was changed."
      }
    }
  }

  private mutating func compareAmounts(from old: Booking, to new: Booking) {
    compare(.currency, old.currency, new.currency) {
      "The currency changed from \($0.code) to \($1.code)."
    }
    let amount = { (money: Money?) in "\(new.currency.format(money ?? 0)) \(new.currency.code)" }
    if old.total != new.total {
      add(
        sentence: "The total went from \(old.currency.format(old.total)) to \(amount(new.total)).")
    }
    if new.status.isCalledOff {
      compare(.penalty, old.penalty ?? 0, new.penalty ?? 0) { "The penalty is \(amount($1))." }
    }
    let least = new.minimumPenalty ?? 0
    guard least != old.minimumPenalty ?? 0 else { return }
    // Beside another change, it is worth a sentence only where it is what the guest will pay.
    let isWorthSaying = sentences.isEmpty || least > new.total
    fields.append(.minimumPenalty)
    if isWorthSaying {
      add(
        sentence: least == 0
          ? "The minimum penalty was lifted." : "At least \(amount(least)) is owed.")
    }
  }
}

extension BookedRoom {
  /// Such as `Double, Half board (2 adults, 1 child, Parking)`.
  package func words(at property: Property) -> String {
    let roomName = property.roomIndex(room).map { property.rooms[$0].name } ?? room.text
    let planName = plan.map { plan in
      property.planIndex(plan).map { property.plans[$0].name } ?? plan.text
    }
    var details = [counted(party.adults, "adult")]
    let ages = party.childAges.reversed().map(String.init).joined(separator: " and ")
    if !ages.isEmpty {
      let isOne = party.childAges.count == 1
      let children: Message = isOne ? "a child of \(ages)" : "children of \(ages)"
      details.append(children.text)
    }
    if childrenWithoutAge > 0 {
      details.append(counted(childrenWithoutAge, "child", plural: "children"))
    }
    for extra in extras {
      let name = property.extra(extra.code)?.name ?? extra.code.text
      details.append(extra.count > 1 ? "\(extra.count) × \(name)" : name)
    }
    let product = [roomName, planName].compactMap(\.self).joined(separator: ", ")
    return (count > 1 ? "\(count) × " : "") + "\(product) (\(details.joined(separator: ", ")))"
  }

  /// Whether a night that both have, or a room without nights, was given another price or other
  /// rates.
  fileprivate func isRepriced(since former: BookedRoom) -> Bool {
    guard billAsBooked == nil, former.billAsBooked == nil else { return false }
    guard !nights.isEmpty else { return bill.total != former.bill.total }
    if nights == former.nights, rates != former.rates || isPriced != former.isPriced { return true }
    let prices = pricedNights
    let formerPrices = former.pricedNights
    return nights.clamped(to: former.nights).contains { night in
      let index = night - nights.lowerBound
      let formerIndex = night - former.nights.lowerBound
      return prices[index].price != formerPrices[formerIndex].price
        || priceKind(ofNight: index) != former.priceKind(ofNight: formerIndex)
    }
  }
}
