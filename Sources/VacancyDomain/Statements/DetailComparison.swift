/// The fields of a statement that are about the whole booking.
extension Comparison {
  /// Returns whether the rooms must stay as they are, whatever is stated of them.
  mutating func compareDetails() -> Bool {
    var stated = Digests<Statement.Detail>(facts)
    if let stamp { stated = stated.subtracting(stamp.details) }
    if booking.isErased {
      for detail in Statement.Detail.personal { stated[detail] = nil }
    }
    remembered.details = earlier.details.overlaid(with: stated)
    // A channel's cancellation often comes with amounts of nothing, which were never agreed.
    let isChannelsEnding =
      occasion.clerk.role == .channel && facts.impliedStatus?.isCalledOff == true
    guard remembered.details != earlier.details else { return isChannelsEnding }

    let ours = Digests<Statement.Detail>(describing: booking)
    func values(of detail: Statement.Detail) -> Values {
      Values(
        stated: stated[detail], earlier: earlier.details[detail], ours: ours[detail],
        isOfDesk: booking.outside.deskMarks.details.contains(detail),
        isEmptyHere: booking.lacks(detail),
        words: { [booking, facts] in booking.words(for: detail, beside: facts) })
    }
    compareStatus(values(of: .status))
    for detail in Statement.Detail.allCases where detail != .status {
      // The day of a cancellation that was made here first is no matter for dispute.
      let isOurCancellation =
        detail == .cancelledOn && booking.cancelledOn != nil && booking.penalty != nil
      if isOurCancellation, stamp == nil { continue }
      let values = values(of: detail)
      if takes(detail.name, values) { take(detail) }
    }
    return isChannelsEnding
  }

  private mutating func compareStatus(_ values: Values) {
    guard let status = facts.impliedStatus, values.stated != nil, values.stated != values.earlier,
      status != booking.status
    else { return }

    let takesIt: Bool
    if let next = status.progress, let current = booking.status.progress {
      // One that only moves on is no conflict, and one that lags behind ours is no news.
      takesIt = next > current
    } else if booking.status == .checkedIn {
      takesIt = overrides("status", because: "ends a booking whose guest is checked in")
    } else if booking.status == .checkedOut, !news.opensPast {
      takesIt = overrides("status", because: "ends a booking whose guest has stayed")
    } else if status == .cancelled,
      values.earlier == nil || booking.status.takesRooms && !wasCalledOff(values.earlier)
    {
      takesIt = true
    } else {
      takesIt = takes("status", values)
    }
    if takesIt {
      news.status = status
      news.cancelledOn = facts.cancelledOn
    }
  }

  /// If it was, and the booking stands, the desk may have reinstated it.
  private func wasCalledOff(_ status: Digest?) -> Bool {
    [Booking.Status.cancelled, .noShow].contains { Digest(text: $0.rawValue) == status }
  }

  private mutating func take(_ detail: Statement.Detail) {
    if let ofGuest = detail.ofGuest {
      change.guest = change.guest ?? Guest()
      change.guest?[ofGuest] = facts.guest[ofGuest]
    }
    switch detail {
    case .source: change.desk.source = facts.statedSource
    case .bookedOn: news.bookedOn = facts.bookedOn
    case .leftOn: news.leftOn = facts.leftOn
    case .cancelledOn: news.cancelledOn = facts.cancelledOn
    case .status, .guestName, .guestEmail, .guestPhone, .guestCountry: break
    }
  }
}

extension Booking {
  fileprivate func words(for detail: Statement.Detail, beside facts: BookingFacts) -> (
    ours: String, stated: String
  )? {
    let text = { (day: Day?) in day?.description ?? "none" }
    switch detail {
    case .status: return (status.rawValue, facts.impliedStatus?.rawValue ?? "")
    case .source: return (source, facts.statedSource ?? "")
    case .bookedOn: return (text(bookedOn), text(facts.bookedOn))
    case .leftOn: return (text(leftOn), text(facts.leftOn ?? nil))
    case .cancelledOn: return (text(cancelledOn), text(facts.cancelledOn))
    case .guestName, .guestEmail, .guestPhone, .guestCountry: return nil
    }
  }

  fileprivate func lacks(_ detail: Statement.Detail) -> Bool {
    if let ofGuest = detail.ofGuest { return guest?[ofGuest] == nil }
    switch detail {
    case .source: return source == Self.directSource
    case .leftOn: return leftOn == nil
    case .cancelledOn: return cancelledOn == nil
    default: return false
    }
  }
}

extension Booking.Status {
  /// How far along a stay is. `nil` for a booking that has ended without one.
  fileprivate var progress: Int? {
    [.held, .confirmed, .checkedIn, .checkedOut].firstIndex(of: self)
  }
}
