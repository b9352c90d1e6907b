import VacancyDomain
import VacancyJSON

/// A row of `events`: one event, or a run of them that differ only in the booking that they name.
struct UnsentEvent {
  static let longestRun = 1000

  let key: String
  let type: String
  /// For a run, without the booking's `id`.
  let data: String
  /// The ids of a run, with spaces between them.
  private(set) var bookings: String?
  private(set) var count = 1

  init(_ event: PropertyEvent, at key: String) {
    self.key = key
    type = event.type
    data = event.data
  }

  init(startingRunWith id: String, type: String, data: String, at key: String) {
    self.key = key
    self.type = type
    self.data = data
    bookings = id
  }

  mutating func extend(by id: String) {
    bookings?.append(" " + id)
    count += 1
  }
}
