import VacancyDomain

extension Booking {
  /// A version 7 UUID. The time in it, to a quarter of a microsecond, orders a property's bookings.
  package static func newID(at now: Instant) -> String {
    // RFC 9562: 48 bits of milliseconds, 4 of version, and 12 for the fraction of a millisecond.
    let (milliseconds, rest) = now.microseconds.quotientAndRemainder(dividingBy: 1000)
    let version: UInt64 = 0x7000
    let fraction = UInt64(rest * 4096 / 1000)
    let time = UInt64(milliseconds) << 16 | version | fraction
    let timeBytes = (0..<8).map { UInt8(truncatingIfNeeded: time >> (56 - 8 * $0)) }

    var randomBytes = Secrets.random(count: 8)
    let variant: UInt8 = 0x80
    randomBytes[0] = randomBytes[0] & 0x3F | variant

    var digits = Secrets.hex(timeBytes + randomBytes)[...]
    var groups: [Substring] = []
    for length in [8, 4, 4, 4, 12] {
      groups.append(digits.prefix(length))
      digits = digits.dropFirst(length)
    }
    return groups.joined(separator: "-")
  }

  /// Eight characters, none of which is easily taken for another.
  static func newReference() -> String {
    let alphabet = Array("23456789ABCDEFGHJKLMNPQRSTUVWXYZ".utf8)
    let characters = Secrets.random(count: 8).map { alphabet[Int($0) % alphabet.count] }
    return String(decoding: characters, as: UTF8.self)
  }
}
