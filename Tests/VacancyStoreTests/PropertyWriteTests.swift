import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct PropertyWriteTests {
    let inn: Inn

    init() throws { inn = try Inn() }

    @Test func aWriteThatNotesNothingLeavesNoTrace() throws {
      try inn.database.write(to: Inn.key) { _ in }
      #expect(try inn.revision() == 1)
      #expect(try inn.database.count("dirty_marks") == 1)
      #expect(try inn.events().count == 1)
    }

    @Test func allThatOneWriteNotesMakesOneRevisionMarkAndEvent() throws {
      let (early, late) = (day("2027-03-05"), day("2027-05-20"))
      try inn.database.write(to: Inn.key) { write in
        write.noteValues(of: Inn.key, on: late...late, rateMonths: [late.month], roomMonths: [])
        write.noteValues(of: Inn.key, on: early...early, rateMonths: [], roomMonths: [early.month])
      }
      #expect(try inn.revision() == 2)
      let mark: Query = "dirty_marks WHERE revision = 2 AND NOT changes_settings"
      #expect(try inn.database.value("SELECT rate_months FROM \(mark)") == [late.month])
      #expect(try inn.database.value("SELECT room_months FROM \(mark)") == [early.month])

      let events = try inn.events(after: 1)
      #expect(events.map(\.type) == ["values.changed"])
      #expect(events.allSatisfy { $0.data.contains("\(early)") && $0.data.contains("\(late)") })
    }

    @Test func onlyRatesAndSettingsRaiseTheRevisionOfRates() throws {
      let ratesRevision: Query = "SELECT rates_revision FROM properties"
      try inn.note(on: day("2027-03-01"), rooms: true)
      try inn.book()
      #expect(try inn.database.value(ratesRevision) == 1)
      try inn.note(on: day("2027-03-01"), rates: true)
      #expect(try inn.database.value(ratesRevision) == 4)
    }

    @Test func aWriteThatFailsLeavesNoGap() throws {
      struct Failure: Error {}
      #expect(throws: Failure.self) {
        try inn.database.write(to: Inn.key) { write in
          // Enough for a batch to have been sent.
          for _ in 0..<4001 { write.append(.settingsChanged, at: Inn.key) }
          try write.session.awaitWrites()
          throw Failure()
        }
      }
      try inn.book()
      #expect(try inn.events().map(\.sequence) == [1, 2])
      #expect(try inn.events().map(\.revision) == [1, 2])
    }

    @Test func eventsThatAreSentInBatchesAreNumberedForEachProperty() throws {
      try inn.addProperty("lodge")
      let keys = [Inn.key, "lodge"]
      try inn.database.write { session in
        session.writing(to: keys) { write in
          for _ in 0..<2100 {
            for key in keys { write.append(.settingsChanged, at: key) }
          }
        }
      }
      for key in keys {
        let events = try inn.events(of: key, after: 1)
        #expect(events.map(\.sequence) == Array(2...2101))
        #expect(Set(events.map(\.revision)) == [2])
      }
    }

    @Test func theLockKeepsOutOnlyWritersOfTheSameProperty() throws {
      try inn.addProperty("lodge")
      let database = inn.database
      try database.write(to: Inn.key) { holder in
        try holder.session.awaitWrites()
        let refusal = #expect(throws: PostgresError.self) {
          try database.write(to: Inn.key, timeout: .milliseconds(1)) { _ in }
        }
        #expect(refusal?.isLockTimeout == true)
        try database.write(to: "lodge", timeout: .seconds(60)) { $0.noteSettings(of: "lodge") }
        #expect(try inn.revision() == 1)
      }
      #expect(try inn.revision(of: "lodge") == 2)
    }

    @Test func writersAtOnceSellEachRoomOnce() throws {
      let results = atOnce(6) { try inn.book() }
      let sold = results.compactMap { try? $0.get() }
      #expect(sold.map(\.revision).sorted() == [2, 3])
      #expect(try inn.booked() == [2, 2, 0, 0])
      #expect(try inn.events().map(\.sequence) == [1, 2, 3])
    }

    @Test func aReaderIsToldWhichEventsAreGone() throws {
      try inn.book()
      try inn.book()
      try inn.database.run(
        "UPDATE events SET made_at = now() - interval '31 days' WHERE sequence = 2")
      try inn.database.session { try $0.forgetOldEvents() }
      let expiry = #expect(throws: EventsExpired.self) { try inn.events(after: 1) }
      #expect(expiry?.lastForgotten == 2)
      #expect(try inn.events(after: 2).map(\.sequence) == [3])
    }
  }
}
