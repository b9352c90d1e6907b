// Findings about rules of stay that leave nights unsold.
extension Audit {
  /// Why no stay can start on a day, whatever is free.
  private enum Conflict: Equatable {
    case minAboveMax(Int, Int)
    case minStayTooLong
  }

  private func conflict(of product: Product, on arrival: Day) -> Conflict? {
    let restrictions = availability.grids.restrictions(of: product, on: arrival)
    var conditions = product.conditions
    // The limit on every stay is not a maximum that anyone set.
    if conditions.maxNights == Stay.maxNights { conditions.maxNights = .max }
    var bounds = LengthBounds(arrival: restrictions, within: conditions)
    bounds.include(restrictions)
    if bounds.shortest > bounds.longest { return .minAboveMax(bounds.shortest, bounds.longest) }
    return bounds.shortest > Stay.maxNights && availability[product.index, arrival].isOnSale
      ? .minStayTooLong : nil
  }

  func findConflicts(of product: Product, into findings: inout Findings) {
    let parent = product.parent.map { property.products[$0] }
    var tooLong: [Day] = []
    for arrival in nights {
      guard let found = conflict(of: product, on: arrival) else { continue }
      // What a plan inherits is reported on its parent.
      if let parent, conflict(of: parent, on: arrival) == found { continue }
      switch found {
      case .minStayTooLong:
        tooLong.append(arrival)
      case .minAboveMax(let shortest, let longest):
        let crossed = finding(
          .minAboveMax, product, "The minimum stay, \(shortest), is above the maximum, \(longest).",
          remedy:
            """
            Lower the minimum or raise the maximum, or set closed_to_arrival if nobody should \
            arrive.
            """
        )
        findings.add(crossed, on: [arrival])
      }
    }
    let unbookable = finding(
      .minStayTooLong, product,
      "The minimum stay is above the \(Stay.maxNights) nights that can be booked.",
      remedy: "Lower the minimum to \(Stay.maxNights) or less.")
    findings.add(unbookable, on: tooLong)
  }

  /// Finds the nights that are free and on sale, and that no stay under any plan takes in.
  func findUnreachableNights(room: Int, into findings: inout Findings) {
    let roomType = property.rooms[room]
    let products = property.products[property.productsOfRoom[room]]
    guard !products.isEmpty else {
      // A part may be there only to be sold within its wholes.
      if property.rooms.contains(where: { whole in whole.parts.contains { $0.room == roomType.code }
      }) {
        return
      }
      let unsold = Finding(
        .roomWithoutPlan, room: roomType.code.text, "No plan is sold in it.",
        remedy: "Add it to the rooms of a plan.")
      return findings.add(unsold, on: nights)
    }

    var unreached: [Day] = []
    var reachedUntil = nights.lowerBound
    for night in nights {
      var lengths = StayLengths.none
      for product in products { lengths = lengths | availability[product.index, night].lengths }
      reachedUntil = max(reachedUntil, night + (lengths.max() ?? 0))
      guard night >= reachedUntil else { continue }
      let isLost = products.contains { product in
        isFreeWithTurnover(product, on: night) && isMeantToSell(product, on: night)
      }
      if isLost { unreached.append(night) }
    }
    let unreachable = Finding(
      .unreachableNights, room: roomType.code.text,
      "Rooms are free and priced, but no stay can reach these nights.",
      remedy: "Shorten the minimum stay, or open arrivals and departures, on and around them.")
    findings.add(unreachable, on: unreached)
  }

  /// The nights just before a booking are needed for the turnover of the stay before it, and so are
  /// not lost.
  private func isFreeWithTurnover(_ product: Product, on night: Day) -> Bool {
    (0...product.turnoverNights).allSatisfy {
      availability.grids.free(for: product, on: night + $0, today: clock.today) > 0
    }
  }

  /// A night outside the plan's booking window is closed on purpose, and a conflict has a finding
  /// of its own.
  private func isMeantToSell(_ product: Product, on night: Day) -> Bool {
    availability[product.index, night].isOnSale
      && product.conditions.allows(advance: clock.advance(of: night))
      && conflict(of: product, on: night) == nil
  }
}
