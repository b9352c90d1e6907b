extension Booking {
  /// What the guest has to pay, as things stand.
  package var owed: Money {
    switch status {
    case .cancelled, .noShow: penalty ?? 0
    case .expired, .removed: 0
    case .held, .confirmed, .checkedIn, .checkedOut: total
    }
  }

  /// What cancelling would cost at an instant, or `nil` if it cannot be cancelled.
  package func cancellationFee(at now: Instant) -> Money? {
    status == .held || status == .confirmed ? penaltyStarted(at: now) : nil
  }

  /// The penalty that its cancellation terms have reached. A hold costs nothing.
  func penaltyStarted(at now: Instant) -> Money {
    status == .held ? 0 : max(minimumPenalty ?? 0, rooms.reduce(0) { $0 + $1.bill.penalty(at: now) })
  }

  /// Each room costs what its plan asked for a no-show, or else what cancelling it would as the day of arrival ends.
  func noShowPenalty(in zone: ZoneRules) -> Money {
    let midnight = zone.instant(of: LocalTime(minutes: 0), on: checkIn + 1)
    let endOfArrivalDay = Instant(microseconds: midnight.microseconds - 1)
    var sum: Money = 0
    for stay in stays {
      for room in stay {
        let cost = room.terms?.noShow?.penalty(on: room.billForTerms(arriving: stay.nights.lowerBound))
        sum += cost ?? room.bill.penalty(at: endOfArrivalDay)
      }
    }
    return max(minimumPenalty ?? 0, sum)
  }
}

extension Currency {
  /// An amount that the desk has named, in minor units.
  func price(_ amount: ExactDecimal, called name: String) throws(InvalidOrder) -> Price {
    let (units, isExact) = amount.scaled(toDecimals: digits)
    guard isExact, units >= 0, units <= Limits.amount else {
      throw InvalidOrder(
        "\(name) must be from 0 to \(format(Limits.amount)), with at most \(counted(digits, "decimal")).")
    }
    return Price(units)
  }
}
