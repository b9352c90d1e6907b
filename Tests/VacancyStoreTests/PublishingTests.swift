import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct PublishingTests {
    let inn: Inn

    init() throws { inn = try Inn() }

    private func backlog() throws -> [String] {
      try inn.database.session { try $0.tasks(.marked(limit: 10)).map(\.key) }
    }

    /// Publishes March, and returns how many properties it built. `look` runs within the rebuild.
    @discardableResult
    private func publish(_ look: (Rebuild) throws -> Void = { _ in }) throws -> Int {
      try inn.database.rebuild(backlog(), skippingBusy: true) { claimed, session in
        try claimed.map { rebuild in
          try look(rebuild)
          let property = try #require(rebuild.property)
          let months = Inn.march..<Inn.march + 1
          let stored = try session.records(of: rebuild.key, in: months)
          var publication = Publication(key: rebuild.key, months: months)
          publication.rates = RateGrid.build([Inn.march], of: property, from: stored)
          publication.rooms = [(Inn.march, RoomGrid(Inn.march, of: property, from: stored))]
          return publication
        }
      }
    }

    private func status() throws -> GridStatus {
      try #require(inn.database.gridStatus(of: [Inn.key])[Inn.key])
    }

    @Test func publishedGridsEqualThoseBuiltOnTheSpot() throws {
      try inn.book()
      try publish()
      let march = Inn.march..<Inn.march + 1
      let found = try inn.database.publishedGrids(of: [Inn.key: nil]) { _ in march }
      let published = try #require(found[Inn.key]?.grids.months[Inn.march])
      let live = try inn.database.liveGrids(of: Inn.key) { _ in march }.grids.months[Inn.march]
      #expect(published.rates == live?.rates)
      #expect(published.rooms == live?.rooms)
      #expect(try status().publishedRevision == 2)
      #expect(try status().unbuiltSince == nil)
      #expect(try backlog().isEmpty)
    }

    @Test func aRebuildIsToldAllThatChangedSinceTheLast() throws {
      try publish()
      try inn.book()
      try inn.note(on: day("2027-06-01"), rates: true)
      var change: DirtyMonths?
      try publish { change = $0.change }
      #expect(change?.changesSettings == false)
      #expect(change?.roomMonths == [Inn.march])
      #expect(change?.rateMonths == [day("2027-06-01").month])
    }

    @Test func theChangeIsUnknownIfAMarkIsGone() throws {
      try inn.book()
      try inn.database.run("DELETE FROM dirty_marks WHERE revision = 1")
      let builtCount = try publish { #expect($0.change == nil) }
      #expect(builtCount == 1)
    }

    @Test func aWriteDuringARebuildIsLeftForTheNext() throws {
      try publish { _ in try inn.book() }
      #expect(try status().publishedRevision == 1)
      #expect(try status().unbuiltSince != nil)
      #expect(try backlog() == [Inn.key])
    }

    @Test func aPropertyThatAnotherRebuildHasIsSkipped() throws {
      var builtMeanwhile: Int?
      #expect(try publish { _ in builtMeanwhile = try publish() } == 1)
      #expect(builtMeanwhile == 0)
    }

    @Test func aPropertyThatFailedWaitsUntilItChanges() throws {
      #expect(try backlog() == [Inn.key])
      try inn.database.session { try $0.noteFailure(of: Inn.key, "damaged") }
      #expect(try backlog().isEmpty)
      #expect(try inn.database.session { try $0.gridHealth() }.failingProperties == 1)

      try inn.book()
      #expect(try publish() == 1)
      #expect(try inn.database.session { try $0.gridHealth() }.failingProperties == 0)
    }
  }
}
