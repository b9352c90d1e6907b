import Postgres
import VacancyDomain

/// The bookings that one transaction writes to one property. Every write passes through here.
struct UnsentBookings {
  let key: String
  /// What they all do to the rooms sold.
  private(set) var tally = SalesTally()
  /// The only products whose pick-up may be counted, where those are known.
  var holders: Set<String>?
  /// One statement for all of them costs PostgreSQL much less than one for each.
  private var writes: [BookingWrite] = []

  init(at key: String) { self.key = key }

  /// Returns the write's event.
  mutating func add(_ write: BookingWrite) -> PropertyEvent? {
    writes.append(write)
    tally.replace(write.old, with: write.new)
    return PropertyEvent(from: write.old, to: write.new, origin: write.origin)
  }

  /// `revision` is that of the transaction, unless that is simply the property's next.
  mutating func send(in session: Session, revision: Int? = nil) {
    // One statement cannot write a row twice, as when a lapsed hold is released and then
    // reinstated.
    var seen: Set<String> = []
    let latest = writes.reversed().filter { write in
      let booking = write.new ?? write.old
      return seen.insert(booking?.id ?? "").inserted
    }
    session.send(latest.reversed(), at: key)
    session.noteRemovals(among: latest, at: key, revision: revision)
    session.followForMail(writes, at: key)
    writes = []
  }
}
