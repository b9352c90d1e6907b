import VacancyDomain

/// Holds what the intake has checked, until all files are read.
package protocol Stage: AnyObject {
  /// A place for one property's values and bookings, which replaces any that it had.
  func open(_ code: Code) -> any PropertyStage
  /// Called between rows, when what is held may be moved out of memory.
  func makeRoom() throws
  /// Takes one change of prices in words, by which a file that is loaded twice can be told.
  func notePriceChange(_ statement: String, inFile index: Int)
}

/// Holds the values and bookings of one property, in their order.
package protocol PropertyStage: AnyObject {
  /// `field` is a `Field`'s index or a `StagedField`, and `slot` is as in `NamedProperty`.
  /// `SeriesMonth.unset` clears, and a label is given by its index in `Intake.labels`.
  func add(_ value: Int64, field: Int, slot: Int, on dates: Dates)
  func add(_ row: BookingRow)
}

/// What is staged like a field, and never stored. The indices of real fields are below these.
package enum StagedField {
  package static var roomsLeft: Int { 46 }
  /// Its value is an index in `NamedProperty.operations`.
  package static var operation: Int { 47 }
}
