import VacancyDomain
import VacancyStore

/// The stored bookings that some statements may be about.
struct StoredBookings: Sendable {
  typealias Entry = (record: BookingRecord, booking: Booking)

  private var entries: [Entry] = []
  /// By id, reference and alias.
  private var indices: [String: [Int]] = [:]

  init(_ entries: [Entry] = []) {
    self.entries = entries
    for (index, entry) in entries.enumerated() {
      let booking = entry.booking
      for key in [booking.id, booking.reference] + booking.aliases {
        indices[key, default: []].append(index)
      }
    }
  }

  func candidates(for facts: BookingFacts) -> [Entry] {
    guard !entries.isEmpty else { return [] }
    let keys = facts.lookupKeys + (facts.stamp.map { [$0.bookingID] } ?? [])
    let found = Set(keys.flatMap { indices[$0] ?? [] }).map { entries[$0] }
    return found.sorted { $0.record.id < $1.record.id }
  }
}
