import VacancyDomain

extension BookingParts {
  /// What has been paid, and when the rest is due. It is empty where there is nothing to say, or
  /// where nobody knows what has been paid.
  func payment(takesCards: Bool) -> [Letter.Block] {
    guard booking.account.isKeptFromStart || booking.account.hasEntries else { return [] }
    let rows = account + schedule(takesCards: takesCards)
    return rows.isEmpty ? [] : [.heading(words.money.payment), .amounts(rows)]
  }

  /// For the hotel, which returns no money unless it knows. A balance below zero is the guest's.
  var sums: [Letter.Block] {
    guard booking.account.hasEntries else { return [] }
    let money = words.money
    let rows = [
      Letter.Row(money.owed, text(booking.owed)),
      Letter.Row(money.paid, text(booking.paid)),
      Letter.Row(money.balance, text(booking.balance), .strong),
    ]
    return [.heading(money.payment), .amounts(rows)]
  }

  private var account: [Letter.Row] {
    let money = words.money
    let isJustTheTotal = booking.status.takesRooms && booking.owed == booking.total
    guard booking.account.hasEntries || booking.owed != 0 && !isJustTheTotal else { return [] }
    var rows = booking.account.items.map { item in
      Letter.Row(item.entry.text ?? money.item, tongue.text(item.entry.amount, item.entry.currency))
    }
    // A stay that was shortened still owes the penalty that had started.
    let beyondTotal = booking.owedForRooms - booking.total
    if booking.status.takesRooms, beyondTotal > 0 {
      rows.insert(Letter.Row(words.terms.cancellation, text(beyondTotal)), at: 0)
    }
    rows.append(Letter.Row(money.owed, text(booking.owed)))
    rows.append(Letter.Row(money.paid, text(booking.paid)))
    let label = booking.balance < 0 ? money.credit : money.balance
    return rows + [Letter.Row(label, text(abs(booking.balance)), .strong)]
  }

  /// What the booking page tells a guest who has no way to pay ahead, and is not asked to.
  private func isAllPaidOnSite(takesCards: Bool) -> Bool {
    let hasWayToPay = takesCards || property.face.paymentInstructions != nil
    let hasTerms = booking.rooms.contains { $0.bill.payments != nil }
    return property.policy.publicBooking == .confirm && !hasWayToPay && !hasTerms
  }

  private func schedule(takesCards: Bool) -> [Letter.Row] {
    guard booking.status == .confirmed || booking.status == .held else { return [] }
    var rows: [Letter.Row] = []
    var listed: Money = 0
    func list(_ label: String, upTo sum: Money) {
      guard sum > listed else { return }
      rows.append(Letter.Row(label, text(sum - listed)))
      listed = sum
    }
    if !isAllPaidOnSite(takesCards: takesCards) {
      list(words.money.dueNow, upTo: booking.due(on: today))
    }
    for day in booking.instalmentDays where day > today {
      list(words.money.dueBy(tongue.text(day)), upTo: booking.due(on: day))
    }
    list(words.money.dueAtProperty, upTo: booking.balance)
    return rows
  }

  /// What cancelling costs now, and from each later time at which that changes.
  var cancellation: [Letter.Block] {
    guard booking.status == .confirmed || booking.status == .held else { return [] }
    let terms = words.terms
    let starts = Set(booking.rooms.flatMap(\.bill.cancellation).compactMap(\.from))
    let current = booking.penaltyOnceConfirmed(at: now)
    var later: [(start: Instant, penalty: Money)] = []
    for start in starts.sorted() where start > now {
      let penalty = booking.penaltyOnceConfirmed(at: start)
      if penalty != later.last?.penalty ?? current { later.append((start, penalty)) }
    }

    let whileFree = later.first.map { terms.freeUntil(tongue.text($0.start)) } ?? terms.free
    var sentences = [current == 0 ? whileFree : terms.costs(text(current))]
    sentences += later.map { terms.costsFrom(tongue.text($0.start), text($0.penalty)) }
    if !later.isEmpty { sentences.append(terms.localTimes) }
    return [.heading(terms.cancellation), .paragraph(sentences.joined(separator: " "))]
  }
}
