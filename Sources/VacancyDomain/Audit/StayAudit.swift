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
    return bounds.shortest > Stay.maxNights && availability[product.index, arrival].isOnSale ? .minStayTooLong : nil
  }

  func findConflicts(of product: Product, into findings: inout Findings) {
    var tooLong: [Day] = []
    for arrival in nights {
      // What a plan inherits is reported on its parent.
      guard let found = conflict(of: product, on: arrival),
        found != product.parent.flatMap({ conflict(of: property.products[$0], on: arrival) })
      else { continue }
      guard case .minAboveMax(let shortest, let longest) = found else {
        tooLong.append(arrival)
        continue
      }
      findings.add(
        finding(
          .minAboveMax, product, "The minimum stay, \(shortest), is above the maximum, \(longest).",
          remedy: "Lower the minimum or raise the maximum, or set closed_to_arrival if nobody should arrive."),
        on: [arrival])
    }
    findings.add(
      finding(
        .minStayTooLong, product, "The minimum stay is above the \(Stay.maxNights) nights that can be booked.",
        remedy: "Lower the minimum to \(Stay.maxNights) or less."), on: tooLong)
  }

  /// Nights that are free and on sale, and that no stay under any plan takes in.
  func findUnreachableNights(room: Int, into findings: inout Findings) {
    let code = property.rooms[room].code.text
    let products = property.products.filter { $0.room == room }
    guard !products.isEmpty else {
      return findings.add(
        Finding(.roomWithoutPlan, room: code, "No plan is sold in it.", remedy: "Add it to the rooms of a plan."),
        on: nights)
    }
    var reachedUntil = nights.lowerBound
    let unreached = nights.filter { night in
      let lengths = products.reduce(StayLengths.none) { $0 | availability[$1.index, night].lengths }
      reachedUntil = max(reachedUntil, night + (lengths.max() ?? 0))
      guard night >= reachedUntil, availability.grids.free(room: room, on: night) > 0 else { return false }
      // A plan's booking window is meant, and a conflict has a finding of its own.
      return products.contains { product in
        availability[product.index, night].isOnSale && product.conditions.allows(advance: clock.advance(of: night))
          && conflict(of: product, on: night) == nil
      }
    }
    findings.add(
      Finding(
        .unreachableNights, room: code, "Rooms are free and priced, but no stay can reach these nights.",
        remedy: "Shorten the minimum stay, or open arrivals and departures, on and around them."), on: unreached)
  }
}
