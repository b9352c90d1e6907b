extension Booking {
  /// What the guest has to pay for the rooms, as things stand.
  package var owedForRooms: Money {
    switch status {
    case .cancelled, .noShow: penalty ?? 0
    case .expired, .removed: 0
    case .held, .confirmed, .checkedIn, .checkedOut: minimumPenalty.map { max($0, total) } ?? total
    }
  }

  /// What cancelling would cost at an instant, or `nil` if it cannot be cancelled.
  package func cancellationFee(at now: Instant) -> Money? {
    status == .held || status == .confirmed ? penaltyStarted(at: now) : nil
  }

  /// When cancelling starts to cost something, if it is free now and will not stay so.
  package func freeCancellationEnd(at now: Instant) -> Instant? {
    guard status == .confirmed, penaltyStarted(at: now) == 0 else { return nil }
    let coming = rooms.flatMap(\.bill.cancellation).filter {
      $0.amount > 0 && !$0.hasStarted(at: now)
    }
    return coming.compactMap(\.from).min()
  }

  /// The penalty that its cancellation terms have reached. A hold costs nothing.
  func penaltyStarted(at now: Instant) -> Money {
    status == .held ? 0 : penaltyOnceConfirmed(at: now)
  }

  package func penaltyOnceConfirmed(at now: Instant) -> Money {
    let started = rooms.reduce(0) { sum, room in sum + room.bill.penalty(at: now) }
    return max(minimumPenalty ?? 0, started)
  }

  /// Each room costs what its plan asked for a no-show, or else what cancelling it would as the day
  /// of arrival ends.
  func noShowPenalty(in zone: ZoneRules) -> Money {
    let midnight = zone.instant(of: LocalTime(minutes: 0), on: checkIn + 1)
    let endOfArrivalDay = Instant(microseconds: midnight.microseconds - 1)
    var sum: Money = 0
    for stay in stays {
      for room in stay {
        let cost = room.terms?.noShow?.penalty(
          on: room.billForTerms(arriving: stay.nights.lowerBound))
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
        """
        \(name) must be from 0 to \(format(Limits.amount)), \
        with at most \(count: digits, "decimal").
        """
      )
    }
    return Price(units)
  }
}
