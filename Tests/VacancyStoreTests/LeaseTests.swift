import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct LeaseTests {
    let inn: Inn

    init() throws {
      inn = try Inn()
      let hook = StoredConnection(
        property: Inn.key, name: "hook", kind: "webhook", host: "example.com", settings: "{}",
        sealed: [])
      try inn.database.session { $0.add(hook, eventPatterns: ["*"], firstTurn: .plain) }
    }

    private func claim() throws -> ClaimedConnection? {
      let wanted = WantedTurns(kind: "webhook", followsEvents: true)
      return try inn.database.session { session in
        try session.claimConnections(wanted, limit: 10, seconds: 3600).get().first
      }
    }

    @Test func ofWorkersAtOnceOneGetsTheTurn() throws {
      let claims = try atOnce(4) { try claim() }.compactMap { try $0.get() }
      #expect(claims.map(\.lease.name) == ["hook"])
    }

    @Test func aWorkerWhoseLeaseHasPassedOnWritesNothing() throws {
      let slow = try #require(try claim())
      try inn.database.run("UPDATE connections SET leased_until = now() - interval '1 second'")
      let next = try #require(try claim())
      try inn.database.session { session in
        #expect(try session.renew([slow.lease], seconds: 3600).isEmpty)
        #expect(try session.renew([next.lease], seconds: 3600) == [next.lease])
        #expect(throws: LeaseLost.self) { try session.require(slow.lease) }
        #expect(throws: LeaseLost.self) {
          try session.save(slow.status, under: slow.lease, endsTurn: true)
        }
        try session.require(next.lease)
      }
    }

    @Test func anAdminsChangeEndsTheTurn() throws {
      let turn = try #require(try claim())
      _ = try inn.database.write { try $0.interruptConnection("hook", of: Inn.key) }
      #expect(throws: LeaseLost.self) { try inn.database.session { try $0.require(turn.lease) } }
    }

    @Test func anEventBringsTheNextTurn() throws {
      let turn = try #require(try claim())
      var status = turn.status
      status.dueAt = nil
      status.wakesAt = turn.claimedAt
      try inn.database.session { try $0.save(status, under: turn.lease, endsTurn: true) }
      #expect(try claim() == nil)

      try inn.book()
      #expect(try claim()?.lastEvent == turn.lastEvent + 1)
    }
  }
}
