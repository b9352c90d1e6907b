import VacancyDomain
import VacancyFormats
import VacancyStore

/// Holds what the readers of one import find, in bounded memory.
final class Staging: Stage {
  private let spool: Spool
  private let now: Instant
  /// By the property's key.
  private(set) var logs: [String: PropertyLogs] = [:]
  /// A hash of each file's price changes, by the file's index.
  private(set) var priceChangeDigests: [Int: [UInt8]] = [:]

  init(memory: Int, now: Instant) {
    spool = Spool(capacity: memory)
    self.now = now
  }

  func open(_ code: Code) -> any PropertyStage {
    let opened = PropertyLogs(spool: spool, now: now)
    logs[code.key] = opened
    return opened
  }

  func makeRoom() throws { try spool.makeRoom() }

  func notePriceChange(_ statement: String, inFile index: Int) {
    let earlier = priceChangeDigests[index] ?? []
    priceChangeDigests[index] = Secrets.hash(earlier + statement.utf8, length: 16)
  }
}

/// The values and bookings that an import states for one property.
final class PropertyLogs: PropertyStage {
  /// One for each planning window that has values.
  private(set) var values: [ValueLog] = []
  private(set) var bookings: BookingLog?

  private let spool: Spool
  private let now: Instant
  /// The last of `values` to be used. They keep it alive, and counting references for each cell
  /// would double its cost.
  private var latest: (days: Range<Day>, log: Unmanaged<ValueLog>)?

  init(spool: Spool, now: Instant) {
    self.spool = spool
    self.now = now
  }

  func add(_ row: BookingRow) {
    if bookings == nil { bookings = BookingLog() }
    bookings?.add(row, spool: spool)
  }

  func add(_ value: Int64, field: Int, slot: Int, on dates: Dates) {
    guard let latest, latest.days.lowerBound <= dates.first, dates.last < latest.days.upperBound
    else {
      return addAcrossWindows(value, field: field, slot: slot, on: dates)
    }
    latest.log._withUnsafeGuaranteedRef { log in
      log.add(value, field: field, slot: UInt16(slot), on: dates)
    }
  }

  @inline(never)
  private func addAcrossWindows(_ value: Int64, field: Int, slot: Int, on dates: Dates) {
    var day = dates.first
    while day <= dates.last {
      let log = log(holding: day)
      log.add(value, field: field, slot: UInt16(slot), on: dates)
      latest = (log.days, .passUnretained(log))
      day = log.days.upperBound
    }
  }

  private func log(holding day: Day) -> ValueLog {
    if let known = values.first(where: { $0.days.contains(day) }) { return known }
    let log = ValueLog(PlanningWindow(holding: day.month, now: now), spool: spool)
    values.append(log)
    return log
  }
}
