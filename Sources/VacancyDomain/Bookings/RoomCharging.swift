/// Works out the charges of one room of a stay, each night under its own rates.
///
/// The whole stay is priced and this room's nights are billed, so that the stay pays a charge per
/// stay once, and a charge's limits on nights count on from one room to the next.
struct RoomCharging {
  struct Night {
    /// After any discount.
    var price: Price
    /// Another system's total has the usual charges in it, but no extra that was chosen here.
    var isInclusive: Bool
    var rates: NightRates
  }

  let stay: Stay
  /// The room's first night.
  let start: Day
  let party: Party
  let extras: [BookedExtra]
  /// Those of the stay's earlier rooms.
  let earlierExtras: [BookedExtra]
  let property: Property

  /// Takes each of the room's nights.
  func lines(for nights: [Night]) -> [Bill.ChargeLine] {
    var lines: [Bill.ChargeLine] = []
    for run in runs(of: nights) {
      let rates = nights[run.lowerBound].rates
      guard !rates.charges.isEmpty else { continue }
      lines.add(self.lines(under: rates, on: run, of: nights), at: run.lowerBound, of: nights.count)
      guard nights[run.lowerBound].isInclusive else { continue }
      let usual = self.lines(under: rates.filter { !$0.isExtra }, on: run, of: nights)
      lines.add(usual, at: run.lowerBound, of: nights.count, sign: -1)
    }
    return lines
  }

  /// The indices of nights that follow each other and are charged alike.
  private func runs(of nights: [Night]) -> [Range<Int>] {
    let starts = nights.indices.filter { index in
      index == 0 || nights[index].isInclusive != nights[index - 1].isInclusive
        || nights[index].rates != nights[index - 1].rates
    }
    return zip(starts, starts.dropFirst() + [nights.count]).map { $0..<$1 }
  }

  private func lines(under rates: NightRates, on run: Range<Int>, of nights: [Night]) -> [Bill
    .ChargeLine]
  {
    let days = start + run.lowerBound..<start + run.upperBound
    let prices = stay.nights.map { night in
      guard days.contains(night) else { return NightToPrice(price: 0, includesCharges: true) }
      // Other systems do send totals below zero.
      return NightToPrice(price: max(0, nights[night - start].price))
    }
    return ItemizedStay(stay, nights: prices, on: terms(under: rates), at: property).bill(for: days)
      .charges
  }

  private func terms(under rates: NightRates) -> SoldTerms {
    var terms = SoldTerms(
      party: party.withoutInfants(upTo: rates.infantMaxAge), bookedOn: stay.checkIn)
    // Amounts come first, since a percent can only be worked out on what is before it.
    for agreed in rates.charges.filter(\.isAmount) + rates.charges.filter({ !$0.isAmount }) {
      var charge = agreed.charge
      let bases = IndexMask(terms.charges) { agreed.bases.contains($0.code) }
      charge.terms.rate = charge.terms.rate.withBases(bases)
      if agreed.isExtra {
        let count = countToBill(of: &charge)
        guard count > 0 else { continue }
        terms.extras.add(count, of: terms.charges.count)
      }
      terms.charges.append(charge)
    }
    return terms
  }

  /// An extra that is paid once falls on a stay's first night. One that is chosen in a later room
  /// is moved to the first night there.
  private func countToBill(of extra: inout Charge) -> Int {
    let code = extra.code
    let chosen = extras.first { $0.code == code }?.count ?? 0
    guard start > stay.checkIn, extra.isPaidOnce,
      case .amount(let amount, let unit, let ages) = extra.terms.rate
    else { return chosen }
    guard extra.terms.period.contains(start) else { return 0 }
    extra.terms.rate = .amount(amount, per: unit.countsGuests ? .guestNight : .night, ages: ages)
    extra.terms.period = Period(from: start, to: start)
    extra.terms.maxNights = .max
    let paid = earlierExtras.filter { $0.code == code }.map(\.count).max() ?? 0
    return chosen - paid
  }
}

extension Booking {
  /// How the room at an index is charged, and its nights as they were sold. `nil` if it has none.
  func charging(ofRoom index: Int, at property: Property) -> (
    charging: RoomCharging, nights: [RoomCharging.Night]
  )? {
    let room = rooms[index]
    let parts = roomIndices(inStayOf: index)
    let nights = Array(rooms[parts]).nights
    guard !room.nights.isEmpty, let stay = try? Stay(ofAnyLength: nights) else { return nil }
    let charging = RoomCharging(
      stay: stay, start: room.nights.lowerBound, party: room.party, extras: room.extras,
      earlierExtras: rooms[parts.lowerBound..<index].flatMap(\.extras), property: property)
    let sold = room.pricedNights.enumerated().map { index, night in
      let isInclusive = room.priceKind(ofNight: index) == .inclusive
      return RoomCharging.Night(
        price: night.discounted, isInclusive: isInclusive, rates: room.rates(ofNight: index))
    }
    return (charging, sold)
  }
}
