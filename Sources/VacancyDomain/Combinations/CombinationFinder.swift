/// Finds the stays for which every one of several parties can have a room.
struct CombinationFinder: StayFinder {
  /// A room type that a party can be put in or, where allotments divide it, a run of its products.
  struct Lodging {
    let room: Int
    /// Where its products lie among the selected ones, which are the same for every party.
    let candidates: Range<Int>
    let turnoverNights: Int
    let free: NightCounts
    /// For 1 room, 2 rooms and so on: how many nights in a row, from each, have that many free.
    let runs: [NightCounts]
    /// Set where its room type has other lodgings too.
    let shared: SharedRooms?

    /// The nights for which a stay keeps a room taken.
    func nightsTaken(by stay: Stay) -> Range<Day> { stay.checkIn..<stay.checkOut + turnoverNights }

    /// The lengths for which so many rooms are free from a day.
    func lengths(from checkIn: Day, rooms: Int) -> StayLengths {
      StayLengths(through: runs[rooms - 1][checkIn] - turnoverNights)
    }
  }

  /// What each party could book alone.
  var parties: [Availability]
  /// The selected room types, apart from wholes. A whole shares beds with its parts, so it takes no
  /// part.
  private(set) var lodgings: [Lodging] = []

  init(_ grids: Grids, nights: Range<Day>, for criteria: ResolvedCriteria, clock: PropertyClock) {
    parties = criteria.eachParty.map { Availability(grids, nights: nights, for: $0, clock: clock) }
    for candidates in parties[0].productsByStock {
      let product = parties[0].products[candidates.lowerBound]
      guard grids.property.rooms[product.room].parts.isEmpty, !nights.isEmpty else { continue }
      let taken = nights.lowerBound..<nights.upperBound + product.turnoverNights
      let free = NightCounts(for: product, over: taken, in: grids, today: clock.today)
      let isDivided = parties[0].holders.contains {
        grids.property.products[$0].room == product.room
      }
      let shared =
        isDivided ? SharedRooms(of: product, over: taken, in: grids, today: clock.today) : nil
      lodgings.append(
        Lodging(
          room: product.room, candidates: candidates, turnoverNights: product.turnoverNights,
          free: free, runs: (1...parties.count).map(free.runs(ofAtLeast:)), shared: shared))
    }
  }

  func lengths(from checkIn: Day) -> StayLengths {
    // Most lengths are settled by two bounds. Each party must find a room. And if they choose in
    // turn, each is sure of one where it has more to choose from than there are parties before it.
    var possible = StayLengths.all
    var certain = StayLengths.all
    // Without the span, the compiler copies a party's whole availability for each room type.
    let parties = parties.span
    for party in parties.indices {
      // Entry n has the lengths for which the party can book more than n room types.
      var choices = SIMD8<UInt32>.zero
      // The lengths for which one room type has a room for it and for all who chose before it.
      var plentiful = StayLengths.none
      // A room type counts as one choice, however many lodgings it has.
      var counted = (room: -1, lengths: StayLengths.none)
      for index in lodgings.indices where plentiful != .all {
        let lengths = parties[party].lengths(of: lodgings[index].candidates, from: checkIn)
        if lodgings[index].room != counted.room { counted = (lodgings[index].room, .none) }
        let gained = lengths.subtracting(counted.lengths)
        counted.lengths = counted.lengths | lengths
        for count in (1..<party + 1).reversed() {
          choices[count] |= choices[count - 1] & gained.bits
        }
        choices[0] |= gained.bits
        let withRoomForAll = lodgings[index].lengths(from: checkIn, rooms: party + 1)
        plentiful = plentiful | (lengths & withRoomForAll)
      }
      possible = possible & StayLengths(bits: choices[0])
      certain = certain & (plentiful | StayLengths(bits: choices[party]))
    }
    let doubtful = possible.subtracting(certain)
    guard !doubtful.isEmpty else { return certain }
    let ifApart = lengthsLodgingAll(from: checkIn, among: doubtful)
    guard !parties[0].holders.isEmpty else { return certain | ifApart }

    // That took no two lodgings to share any rooms, which those of an allotment's room type do.
    for length in ifApart where canLodgeAll(for: Stay(checkIn: checkIn, length: length)) {
      certain = certain | StayLengths(only: length)
    }
    return certain
  }

  /// Goes through the room types, and keeps for each set of parties the lengths for which those so
  /// far can lodge it. A set is a number, with a bit for each party.
  private func lengthsLodgingAll(from checkIn: Day, among possible: StayLengths) -> StayLengths {
    let parties = parties.span
    let everyone = (1 << parties.count) - 1
    var lodged = InlineArray<32, StayLengths>(repeating: .none)
    lodged[0] = possible
    // For each set, the lengths for which all its parties can book the room type at hand.
    var bookable = InlineArray<32, StayLengths>(repeating: .all)

    for index in lodgings.indices where lodged[everyone] != possible {
      let withAnyRoom = lodgings[index].lengths(from: checkIn, rooms: 1)
      guard !(withAnyRoom & possible).isEmpty else { continue }
      var wanted = StayLengths.none
      for party in parties.indices {
        let own = parties[party].lengths(of: lodgings[index].candidates, from: checkIn)
        wanted = wanted | own
        let member = 1 << party
        for earlier in 0..<member { bookable[earlier | member] = bookable[earlier] & own }
      }
      guard !(wanted & possible).isEmpty else { continue }
      for set in 1...everyone {
        let withRoomForSet = lodgings[index].lengths(from: checkIn, rooms: set.nonzeroBitCount)
        bookable[set] = bookable[set] & withRoomForSet
      }
      // Larger sets come first, so that each builds on smaller ones that have not used this room
      // type yet.
      for set in (1...everyone).reversed() {
        // Each subset in turn takes this room type, and leaves the rest to the earlier ones.
        var here = set
        while here != 0 {
          let elsewhere = set ^ here
          lodged[set] = lodged[set] | (lodged[elsewhere] & bookable[here])
          // Counting down within the set's own bits gives its next smaller subset.
          here = (here - 1) & set
        }
      }
    }
    return lodged[everyone]
  }

  /// The cheapest combination, as one stay with the first party's product and the sum of the
  /// totals.
  mutating func cheapest(for stay: Stay) -> PricedStay? {
    guard let combination = cheapestCombination(for: stay) else { return nil }
    return PricedStay(stay: stay, product: combination.rooms[0].product, total: combination.total)
  }

  /// The cheapest combination for the shortest length.
  mutating func leadingStay(from checkIn: Day, among lengths: StayLengths) -> PricedStay? {
    guard let length = lengths.shortest else { return nil }
    return cheapest(for: Stay(checkIn: checkIn, length: length))
  }

  /// The reasons of the first party that can book nothing. If each could book alone, the parties
  /// want the same last rooms: then it is `sold_out`, on the nights when a room type has fewer than
  /// the parties that could book it.
  func reasons(against stay: Stay) -> [Reason] {
    let canBook = { (party: Availability, lodging: Lodging) in
      party.lengths(of: lodging.candidates, from: stay.checkIn).contains(stay.length)
    }
    for party in parties where !lodgings.contains(where: { canBook(party, $0) }) {
      let products = lodgings.flatMap { party.products[$0.candidates] }
      return party.fewestReasons(against: stay, among: products)
    }
    var shortNights: Set<Day> = []
    for lodging in lodgings {
      guard parties.contains(where: { canBook($0, lodging) }) else { continue }
      let wanted = parties.count { party in
        guard lodging.shared != nil else { return canBook(party, lodging) }
        return lodgings.contains { $0.room == lodging.room && canBook(party, $0) }
      }
      for night in lodging.nightsTaken(by: stay) where lodging.free[night] < wanted {
        shortNights.insert(night)
      }
    }
    return [.soldOut(shortNights.sorted())]
  }

  func status(of night: Day) -> (status: CalendarDay.Status, roomsLeft: Int) {
    parties.span[0].status(of: night)
  }
}
