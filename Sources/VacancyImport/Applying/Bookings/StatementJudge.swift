import Sheets
import VacancyDomain
import VacancyStore

/// Finds which booking a statement is about, and what it does to it. It touches no database.
struct StatementJudge: Sendable {
  enum Verdict: Sendable {
    case same(BookingRecord)
    case written(JournaledWrite)
    case refused([Fault])
    case passedOver(kind: String, reason: Message)
    /// It is news, and was not to be applied yet, or needs rates that were not given.
    case undecided
  }

  private struct RatesNeeded: Error {}

  let property: Property
  let who: String
  let now: Instant
  let resolution: Resolution
  let revision: Int
  let mark: ImportMark
  /// The real time, which the ids of new bookings start from. With `nil`, nothing is applied.
  let start: Instant?

  func verdict(
    on facts: BookingFacts, order: Int, among stored: StoredBookings, rates: GridSource? = nil
  ) throws
    -> Verdict
  {
    let candidates = stored.candidates(for: facts)
    switch facts.match(among: candidates.map(\.booking)) {
    case .none:
      return make(facts, order: order)
    case .booking(let index):
      return try restate(candidates[index], by: facts, rates: rates)
    case .several:
      return .passedOver(
        kind: "several_bookings", reason: "is here as several bookings from a channel manager")
    case .taken(let reason):
      let problem: Message =
        "The booking that has this reference \(reason). Give the row a reference of its own."
      return .refused([Fault(problem, value: facts.reference, column: "reference")])
    }
  }

  func restate(_ stored: StoredBookings.Entry, by facts: BookingFacts, rates: GridSource?) throws
    -> Verdict
  {
    let grids = rates ?? { _ in throw RatesNeeded() }
    do {
      let occasion = occasion(for: facts.writer)
      let change = try stored.booking.change(
        statedBy: facts, resolution: resolution, on: occasion, grids: grids)
      guard let change else { return .same(stored.record) }
      return start == nil ? .undecided : try apply(change, to: stored, on: occasion, grids: grids)
    } catch is RatesNeeded {
      return .undecided
    } catch let disagreement as Disagreement {
      return .refused(disagreement.points.map { Self.fault(at: $0, of: facts) })
    }
  }

  func apply(
    _ change: BookingChange, to stored: StoredBookings.Entry, on occasion: Occasion,
    grids: GridSource
  ) throws
    -> Verdict
  {
    var booking = stored.booking
    try booking.apply(change, on: occasion, grids: grids)
    guard booking != stored.booking else { return .same(stored.record) }
    return write(booking, replacing: stored, on: occasion)
  }

  func occasion(for writer: BookingFacts.Writer) -> Occasion {
    let clerk = Clerk(writer.isChannel ? .channel : .sheet, name: who)
    return Occasion(by: clerk, at: property, BookingClocks(rules: now, real: now))
  }

  private func make(_ facts: BookingFacts, order: Int) -> Verdict {
    guard let start else { return .undecided }
    // A microsecond apart, so that new bookings are listed in the order of their rows.
    let id = Booking.newID(at: Instant(microseconds: start.microseconds + order))
    let occasion = occasion(for: facts.writer)
    guard let booking = Booking(facts, id: id, on: occasion) else {
      return .passedOver(kind: "unknown_booking", reason: "is not stored and names no room")
    }
    return write(booking, replacing: nil, on: occasion)
  }

  private func write(
    _ booking: Booking, replacing stored: StoredBookings.Entry?, on occasion: Occasion
  ) -> Verdict {
    var booking = booking
    booking.revision = revision
    let write = BookingWrite(
      from: stored?.booking, to: booking, by: occasion.clerk.origin, at: property)
    return .written(JournaledWrite(write, marked: mark, replacing: stored?.record))
  }

  private static func fault(at point: Disagreement.Point, of facts: BookingFacts) -> Fault {
    return Fault(
      """
      Booking \(facts.reference.excerpt): \(point.problem) Use --keep-ours to load the rest, or \
      --force to take the sheet's.
      """,
      column: point.field,
      remedy: Remedy(option: "force", choices: ["keep_ours", "force"]))
  }
}
