import Postgres
import VacancyDomain

/// Some of a property's bookings.
package struct BookingPage: Sendable {
  package let bookings: [Booking]
  package let next: BookingFilter.Cursor?
  /// The property's revision, in the same snapshot.
  package let revision: Int
}

extension Database {
  package func bookings(of key: String, _ filter: BookingFilter) throws -> BookingPage {
    try read { session in
      let head = try session.connection.run(
        "SELECT revision, clock_timestamp() FROM properties WHERE property = \(key) AND settings IS NOT NULL"
      )
      guard let (revision, now) = try head.first?.decode((Int, Instant).self) else {
        throw UnknownProperty(key)
      }

      let rows = try BookingSearch(filter, of: key, now: now).rows(in: session)
      var bookings = try rows.prefix(filter.limit).map(BookingColumns.read)
      if bookings.isEmpty, let number = filter.reference, filter.cursor == nil,
        filter.changedSince == nil
      {
        bookings = try BookingSearch(filter, of: key, now: now).bookings(
          numbered: number, in: session)
      }
      for index in bookings.indices { bookings[index].lapse(at: now) }
      let last = rows.count > filter.limit ? bookings.last : nil
      return BookingPage(
        bookings: bookings, next: last.map(BookingFilter.Cursor.init), revision: revision)
    }
  }
}

/// The statements for one page of a list. Each filter has an index, so that a long history does not
/// slow it.
private struct BookingSearch {
  /// How many pages' worth of the newest bookings are looked through before an index that gives no
  /// order.
  private static let pagesSampled = 10

  private var filter: BookingFilter
  private let key: String
  private let now: Instant

  init(_ filter: BookingFilter, of key: String, now: Instant) {
    self.filter = filter
    self.key = key
    self.now = now
  }

  /// One more than the limit, which shows whether another page follows.
  private var wanted: Int { filter.limit + 1 }

  func rows(in session: Session) throws -> Rows {
    // The best plan depends on the values, so none is kept from an earlier list.
    session.connection.send("SET LOCAL plan_cache_mode = force_custom_plan")
    if let revision = filter.changedSince {
      return try session.connection.run(changes(since: revision))
    }
    guard let sources = unorderedSources else { return try session.connection.run(inOrder) }
    // Such an index gives every match, to be sorted. Where matches are many, the newest bookings
    // fill a page sooner.
    if filter.deskDay == nil {
      let sample = try session.connection.run(newestOnly)
      if sample.count == wanted { return sample }
    }
    // Sorting by an expression keeps the planner from walking the whole history in the order of
    // ids.
    return try session.connection.run(union(of: sources, order: "id || '' DESC"))
  }

  /// The bookings that another system knows by a number, where none has that as its reference.
  func bookings(numbered number: String, in session: Session) throws -> [Booking] {
    var search = self
    search.filter.reference = nil
    let numbered = session.select(BookingColumns.list, withAliases: [number], of: key)
    let rows = try session.connection.run(
      "\(numbered) AND \(search.condition) ORDER BY id DESC LIMIT \(filter.limit)")
    return try rows.map(BookingColumns.read).filter { $0.aliases.contains(number) }
  }

  private var newestOnly: Query {
    """
    SELECT \(sql: BookingColumns.list) FROM (
      SELECT * FROM bookings WHERE property = \(key) AND \(afterCursor)
      ORDER BY id DESC LIMIT \(Self.pagesSampled * wanted)
    ) AS newest WHERE \(condition) ORDER BY id DESC LIMIT \(wanted)
    """
  }

  /// For filters whose indexes give the order of ids. A hold that has lapsed is still stored as
  /// held.
  private var inOrder: Query {
    guard let status = filter.status else { return union(of: ["true"], order: "id DESC") }
    let stored: [Booking.Status] = status == .expired ? [.expired, .held] : [status]
    return union(of: stored.map { "status = \($0.rawValue)" }, order: "id DESC")
  }

  /// Conditions that an index answers in no useful order, and that together cover every match.
  private var unorderedSources: [Query]? {
    if filter.reference != nil { return nil }
    if let day = filter.deskDay { return Query.stays(touching: Period(from: day, to: day)) }
    if let guest = filter.guest, guest.unicodeScalars.count >= 3 {
      return [
        "guest IS NOT NULL AND trigrams(property, guest_text(guest)) @> trigrams(\(key), folded(\(guest)))"
      ]
    }
    return filter.nights == Period() ? nil : Query.stays(touching: filter.nights)
  }

  private func union(of sources: [Query], order: String) -> Query {
    let parts: [Query] = sources.map { source in
      """
      (SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND \(source) AND \(condition) AND \(afterCursor) ORDER BY \(sql: order) LIMIT \(wanted))
      """
    }
    return
      "SELECT * FROM (\(parts.joined(by: "UNION ALL"))) AS found ORDER BY id DESC LIMIT \(wanted)"
  }

  /// With the bookings that an undo has removed.
  private func changes(since revision: Int) -> Query {
    let afterCursor: Query =
      filter.cursor.map { "(revision, id) > (\($0.revision), \($0.id))" } ?? "true"
    let page: Query = """
      WHERE property = \(key) AND revision > \(revision) AND \(afterCursor) AND \(condition)
      ORDER BY revision, id LIMIT \(wanted)
      """
    return """
      SELECT * FROM (
        (SELECT \(sql: BookingColumns.list) FROM bookings \(page))
        UNION ALL
        (SELECT \(sql: BookingColumns.list) FROM (
          SELECT property, id, reference, revision, record, 'removed' AS status, NULL::timestamptz AS expires_at,
            NULL::json AS guest, check_in, check_out, left_on, source
          FROM removed_bookings
        ) AS removed \(page))
      ) AS found ORDER BY revision, id LIMIT \(wanted)
      """
  }

  private var afterCursor: Query { filter.cursor.map { "id < \($0.id)" } ?? "true" }

  /// All that the filter asks of a booking.
  private var condition: Query {
    let departure: Query = "coalesce(left_on, check_out)"
    let status: Query =
      "CASE WHEN status = 'held' AND expires_at <= \(now) THEN 'expired' ELSE status END"
    let conditions: [Query?] = [
      "true",
      filter.nights.from.map { "check_out > \($0) AND check_out > check_in" },
      filter.nights.to.map { "check_in <= \($0) AND check_out > check_in" },
      filter.arriving.map { "check_in = \($0)" },
      filter.departing.map { "\(departure) = \($0)" },
      filter.staying.map { "check_in <= \($0) AND \(departure) > \($0)" },
      filter.status.map { "\(status) = \($0.rawValue)" },
      filter.status == nil && filter.deskDay != nil ? Query.isSold : nil,
      filter.reference.map { "reference IN (\($0), \($0.uppercased()))" },
      filter.source.map { "lower(source) = lower(\($0))" },
      filter.guest.map { "strpos(guest_text(guest), folded(\($0))) > 0" },
    ]
    return conditions.compactMap(\.self).joined(by: "AND")
  }
}

extension Query {
  /// Holds for the bookings whose nights are sold.
  static var isSold: Query {
    "status = ANY (\(Booking.Status.allCases.filter(\.isSold).map(\.rawValue)))"
  }

  /// Conditions for the short and for the long bookings that arrive, stay or leave within a period.
  /// Each has an index.
  static func stays(touching period: Period) -> [Query] {
    let from: Query = period.from.map { "check_out >= \($0)" } ?? "true"
    let to: Query = period.to.map { "check_in <= \($0)" } ?? "true"
    let endsSoon: Query = period.to.map { "check_out <= \($0 + 31)" } ?? "true"
    return [
      "check_out - check_in <= 31 AND \(from) AND \(to) AND \(endsSoon)",
      "check_out - check_in > 31 AND \(from) AND \(to)",
    ]
  }
}

extension [Query] {
  /// Takes at least one part.
  func joined(by word: String) -> Query {
    dropFirst().reduce(self[0]) { joined, part in "\(joined) \(sql: word) \(part)" }
  }
}
