import Foundation
import VacancyDomain

/// One state of a booking at Channex. It has only the fields that a booking here needs, so card
/// data, and the free text that can hold some, is never read and cannot be stored.
struct Revision: Codable, Sendable {
  struct Customer: Codable, Sendable {
    @Lenient var name: String?
    @Lenient var surname: String?
    @Lenient var mail: String?
    @Lenient var phone: String?
    @Lenient var country: String?
  }

  struct Occupancy: Codable, Sendable {
    @Lenient var adults: Int?
    @Lenient var children: Int?
    @Lenient var infants: Int?
    @Lenient var ages: [Int]?
  }

  struct RoomMeta: Codable, Sendable {
    /// Set when the room's own rate plan id is that of one occupancy, or of a plan that Channex
    /// derives.
    @Lenient var parentRatePlanId: String?
  }

  struct Room: Codable, Sendable {
    @Lenient var roomTypeId: String?
    @Lenient var ratePlanId: String?
    @Lenient var checkinDate: String?
    @Lenient var checkoutDate: String?
    @Lenient var occupancy: Occupancy?
    @Lenient var amount: String?
    /// The price of each night, by its date.
    @Lenient var days: [String: Lenient<String>]?
    @Lenient var isCancelled: Bool?
    @Lenient var meta: RoomMeta?

    var nights: Range<Day>? {
      guard let checkIn = Day(checkinDate ?? ""), let checkOut = Day(checkoutDate ?? ""),
        checkIn < checkOut
      else {
        return nil
      }
      return checkIn..<checkOut
    }
  }

  @Lenient var id: String?
  @Lenient var propertyId: String?
  @Lenient var bookingId: String?
  @Lenient var status: String?
  @Lenient var insertedAt: String?
  @Lenient var otaName: String?
  @Lenient var otaReservationCode: String?
  @Lenient var currency: String?
  /// The whole booking's, with its services.
  @Lenient var amount: String?
  @Lenient var customer: Customer?
  @Lenient var rooms: [Room]?

  /// Channex writes its times in UTC, mostly without saying so.
  var time: Instant? { insertedAt.flatMap { Instant($0) ?? Instant($0 + "Z") } }

  /// From the first night of any of its rooms to the last.
  var nights: Range<Day>? {
    let stays = (rooms ?? []).compactMap(\.nights)
    guard let first = stays.map(\.lowerBound).min(), let end = stays.map(\.upperBound).max() else {
      return nil
    }
    return first..<end
  }

  /// The JSON that is kept until it has been placed.
  func document() throws -> String {
    var kept = self
    kept.rooms = rooms?.map { (room: Room) -> Room in
      var dated = room
      // A key is not cleaned as a value is, and could hold a NUL, which PostgreSQL cannot store.
      dated.days = room.days?.filter { night in Day(night.key) != nil }
      return dated
    }
    return String(decoding: try JSONEncoder().encode(kept), as: UTF8.self)
  }
}

extension Revision {
  init(document: String) throws {
    self = try JSONDecoder().decode(Revision.self, from: Data(document.utf8))
  }
}

/// One page of the revisions that have not been acknowledged.
struct RevisionFeed: Decodable, Sendable {
  static let pageSize = 100

  private struct Item: Decodable {
    @Lenient var id: String?
    @Lenient var attributes: Revision?
  }

  private struct Meta: Codable {
    @Lenient var total: Int?
    @Lenient var limit: Int?
  }

  private let data: [Item]
  @Lenient private var meta: Meta?

  var revisions: [Revision] {
    data.map { item in
      var revision = item.attributes ?? Revision()
      revision.id = item.id ?? revision.id
      return revision
    }
  }

  func hasPages(after page: Int) -> Bool {
    guard !data.isEmpty else { return false }
    guard let total = meta?.total else { return data.count >= Self.pageSize }
    let pageSize = (meta?.limit ?? Self.pageSize).clamped(to: 1...Self.pageSize)
    return total > page * pageSize
  }
}

extension Int {
  func clamped(to range: ClosedRange<Int>) -> Int {
    Swift.min(Swift.max(self, range.lowerBound), range.upperBound)
  }
}
