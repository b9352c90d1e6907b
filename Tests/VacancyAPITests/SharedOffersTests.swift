import Testing
import VacancyDomain

@testable import VacancyShopping
@testable import VacancyStore

@Suite struct SharedOffersTests {
  let cache = OfferCache(capacity: 1 << 20)
  let morning = Instant("2027-01-04T09:00:00Z")!

  /// A search for a month that is past, and so needs no grids.
  private func search(at now: Instant) throws -> SharedOffers? {
    let query = try SearchQuery([
      ("month", "2026-10"), ("nights", "2"), ("sort", "total"), ("currency", "EUR"),
    ])
    return SharedOffers(for: query, at: now, in: cache, propertyCount: 1)
  }

  private func workOut(sellingUntil hour: Int = 18, isPublished: Bool = true) throws -> SharedOffers
  {
    let room = RoomType(code: Code("DBL")!, count: 1)
    var policy = Property.Policy()
    policy.sameDayUntil = LocalTime(minutes: hour * 60)
    let property = Property(
      code: Code("inn")!, name: "Inn", zone: ZoneRules(name: "UTC", periods: []),
      currency: Currency("EUR")!,
      policy: policy, rooms: [room], plans: [RatePlan(code: Code("FLEX")!, rooms: [room.code])],
      promotions: [],
      charges: [])
    var snapshot = Snapshot(revision: 1, ratesRevision: 1, after: nil, settings: "") { _ in property
    }
    snapshot.isPublished = isPublished
    #expect(try search(at: morning) == nil)
    var second = try #require(try search(at: morning))
    _ = try second.find(
      at: "inn",
      in: GridView(snapshot: snapshot, clock: property.clock(at: morning), isStale: false))
    return second
  }

  private func isKnown(revision: Int = 1, at time: String = "2027-01-04T09:00:00Z") throws -> Bool {
    let search = try #require(try search(at: Instant(time)!))
    if case .unknown = search.lookUp("inn", revision: revision) { return false }
    return true
  }

  @Test func offersLastUntilTheRevisionChangesOrTheFirstDayGoesOffSale() throws {
    try workOut().share()
    #expect(try isKnown(at: "2027-01-04T17:59:59Z"))
    #expect(try !isKnown(at: "2027-01-04T18:00:00Z"))
    #expect(try !isKnown(revision: 2))
  }

  @Test func offersEndAtMidnightThoughTheFirstDayIsStillOnSale() throws {
    try workOut(sellingUntil: 26).share()
    #expect(try isKnown(at: "2027-01-04T23:59:59Z"))
    #expect(try !isKnown(at: "2027-01-05T00:00:00Z"))
  }

  @Test func gridsBuiltOnTheSpotAreNotShared() throws {
    try workOut(isPublished: false).share()
    #expect(try !isKnown())
  }

  @Test func aSearchThatBeganBeforeTheCacheWasEmptiedSharesNothing() throws {
    let early = try workOut()
    cache.removeAll()
    #expect(try search(at: morning) == nil)
    early.share()
    #expect(try !isKnown())
  }
}
