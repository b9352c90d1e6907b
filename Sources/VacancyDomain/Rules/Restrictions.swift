/// The dated restrictions on one product on one day, with those that it inherits.
package struct Restrictions: Hashable, Sendable {
  package var stopSell = false
  package var closedToArrival = false
  package var closedToDeparture = false
  /// 0 means no limit.
  package var minStayArrival: Int32 = 0
  package var minStayThrough: Int32 = 0
  package var maxStayArrival: Int32 = 0
  package var maxStayThrough: Int32 = 0
  package var stayLengths = StayLengths.all

  /// Lays a plan's own values over its parent's: a closure adds to the parent's, and a length
  /// replaces it.
  mutating func apply(_ page: SeriesMonth, day: Int) {
    if page[.stopSell, day] == 1 { stopSell = true }
    if page[.closedToArrival, day] == 1 { closedToArrival = true }
    if page[.closedToDeparture, day] == 1 { closedToDeparture = true }
    if let nights = page[.minStayArrival, day] { minStayArrival = Int32(clamping: nights) }
    if let nights = page[.minStayThrough, day] { minStayThrough = Int32(clamping: nights) }
    if let nights = page[.maxStayArrival, day] { maxStayArrival = Int32(clamping: nights) }
    if let nights = page[.maxStayThrough, day] { maxStayThrough = Int32(clamping: nights) }
    if let lengths = page[.stayLengths, day] { stayLengths = StayLengths(stored: lengths) }
  }
}

/// The bounds on a stay's length, which tighten with each night that it takes in.
struct LengthBounds {
  private(set) var shortest: Int
  private(set) var longest: Int

  init(arrival: Restrictions, within conditions: StayConditions = StayConditions()) {
    shortest = conditions.minNights
    longest = conditions.maxNights
    tighten(minimum: arrival.minStayArrival, maximum: arrival.maxStayArrival)
  }

  mutating func include(_ night: Restrictions) {
    tighten(minimum: night.minStayThrough, maximum: night.maxStayThrough)
  }

  mutating func lowerMinimum(to nights: Int) { shortest = min(shortest, nights) }

  private mutating func tighten(minimum: Int32, maximum: Int32) {
    shortest = max(shortest, Int(minimum))
    if maximum > 0 { longest = min(longest, Int(maximum)) }
  }
}

extension Restrictions {
  var withoutClosures: Restrictions {
    var limits = self
    limits.stopSell = false
    limits.closedToArrival = false
    limits.closedToDeparture = false
    return limits
  }

  /// Whether it bounds the length of stays that merely take in its night.
  var limitsStaysThrough: Bool { minStayThrough > 0 || maxStayThrough > 0 }

  /// The lengths that its limits on arrivals allow.
  var lengthsAllowedOnArrival: StayLengths {
    let bounds = LengthBounds(arrival: self)
    return StayLengths(from: bounds.shortest, through: bounds.longest) & stayLengths
  }
}

extension [Restrictions] {
  /// The lengths that the limits of these consecutive days allow from the one at `arrival`, which
  /// 29 more must follow. Closures have no part in it.
  func lengthsAllowed(from arrival: Int) -> StayLengths {
    var bounds = LengthBounds(arrival: self[arrival])
    var bits: UInt32 = 0
    for length in 1...Stay.maxNights {
      bounds.include(self[arrival + length - 1])
      if length > bounds.longest || bounds.shortest > bounds.longest { break }
      if length >= bounds.shortest { bits |= 1 &<< UInt32(length) }
    }
    return StayLengths(bits: bits) & self[arrival].stayLengths
  }
}
