/// What is needed to read the prices of a product that has its own. A search reads these for every
/// property, and would spend half its time waiting for whole `Product`s to come from memory.
struct LoadedProduct: Sendable {
  private let narrowIndex: Int16
  private let narrowPlan: Int16
  private let narrowStandardGuests: Int8
  let capacity: RoomCapacity

  /// `plan` is the one that its prices were loaded for.
  init(_ product: Product, plan: Int) {
    narrowIndex = Int16(product.index)
    narrowPlan = Int16(plan)
    narrowStandardGuests = Int8(product.standardGuests)
    capacity = product.capacity
  }

  @inline(__always) var index: Int { Int(narrowIndex) }
  @inline(__always) var plan: Int { Int(narrowPlan) }
  @inline(__always) var standardGuests: Int { Int(narrowStandardGuests) }
}

/// The largest party that a room type takes.
struct RoomCapacity: Sendable {
  private let adults: Int8
  private let guests: Int8
  /// `Int8.max` where there is no bound, which is more than any party has.
  private let infants: Int8

  init(_ room: RoomType) {
    adults = Int8(clamping: room.maxAdults)
    guests = Int8(clamping: room.maxGuests)
    infants = Int8(clamping: room.maxInfants ?? .max)
  }

  /// Takes a party as `Property.representative(of:)` gives it.
  @inline(__always)
  func fits(_ party: Party) -> Bool {
    party.adults <= adults && party.size <= guests && party.uncountedInfants <= infants
  }

  /// Takes a party that does not fit. The bound on infants is named only where they break it.
  func reasonAgainst(tooLarge party: Party) -> Reason {
    let infantBound = party.uncountedInfants > infants ? Int(infants) : nil
    return .partyTooLarge(maxAdults: Int(adults), maxGuests: Int(guests), maxInfants: infantBound)
  }
}
