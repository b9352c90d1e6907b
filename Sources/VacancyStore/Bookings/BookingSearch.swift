import Postgres
import VacancyDomain

/// The statements for one page of a list. Each filter has an index, so that a long history does not
/// slow it.
struct BookingSearch {
  /// How many pages' worth of the newest bookings are looked through before an index that gives no
  /// order.
  private static let pagesSampled = 10

  private var filter: BookingFilter
  private let key: String
  private let now: Instant
  private let typed: ResolvedSearch?

  init(_ filter: BookingFilter, of key: String, now: Instant, in session: Session) throws {
    self.filter = filter
    self.key = key
    self.now = now
    typed = try filter.search.map { try ResolvedSearch($0, at: key, in: session) }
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
    if let sources = typed?.sources { return sources }
    if let guest = filter.guest, let source = Query.hasTrigrams(of: [guest], at: key) {
      return [source]
    }
    return filter.nights == Period() ? nil : Query.stays(touching: filter.nights)
  }

  /// A page from each source, merged into one.
  private func union(of sources: [Query], order: String) -> Query {
    let pages: [Query] = sources.map { source in
      """
      (SELECT \(sql: BookingColumns.list) FROM bookings
      WHERE property = \(key) AND \(source) AND \(condition) AND \(afterCursor)
      ORDER BY \(sql: order) LIMIT \(wanted))
      """
    }
    let found = pages.joined(by: "UNION ALL")
    return "SELECT * FROM (\(found)) AS found ORDER BY id DESC LIMIT \(wanted)"
  }

  /// With the bookings that an undo has removed.
  private func changes(since revision: Int) -> Query {
    let afterCursor: Query =
      filter.cursor.map { "(revision, id) > (\($0.revision), \($0.id))" } ?? "true"
    let page: Query = """
      WHERE property = \(key) AND revision > \(revision) AND \(afterCursor) AND \(condition)
      ORDER BY revision, id LIMIT \(wanted)
      """
    let removedAsBookings: Query = """
      SELECT property, id, reference, revision, record, check_in, check_out, left_on, source, plans,
        'removed' AS status, NULL::timestamptz AS expires_at, NULL::json AS guest,
        NULL::date AS due_from, NULL::timestamptz AS credit_from
      FROM removed_bookings
      """
    return """
      SELECT * FROM (
        (SELECT \(sql: BookingColumns.list) FROM bookings \(page))
        UNION ALL
        (SELECT \(sql: BookingColumns.list) FROM (\(removedAsBookings)) AS removed \(page))
      ) AS found ORDER BY revision, id LIMIT \(wanted)
      """
  }

  private var afterCursor: Query { filter.cursor.map { "id < \($0.id)" } ?? "true" }

  private var condition: Query { .all([filter.condition(at: now), isInUnit, typed?.condition]) }

  private var isInUnit: Query? {
    filter.unit.map { unit in
      """
      id = ANY (ARRAY(
        SELECT booking FROM planned_stays WHERE property = \(key) AND unit = \(unit)))
      """
    }
  }
}
