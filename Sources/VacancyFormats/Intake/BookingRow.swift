import VacancyDomain

/// One row of a booking sheet, or one booking among typed edits.
package struct BookingRow {
  package var facts: BookingFacts
  /// It states a whole booking, and replaces earlier rows with its reference. Otherwise it joins
  /// those of its file.
  package var isWhole: Bool
  /// The index of its file among the import's.
  package var file: Int
  /// Its index among all the import's rows of bookings.
  package var order: Int
  package var line: Int

  package init(facts: BookingFacts, isWhole: Bool, file: Int, order: Int, line: Int) {
    self.facts = facts
    self.isWhole = isWhole
    self.file = file
    self.order = order
    self.line = line
  }

  /// Two systems may well give out the same number. A row that names no source is from no other.
  package func isFromAnotherSource(than other: BookingRow) -> Bool {
    guard let own = facts.source?.nonEmpty, let theirs = other.facts.source?.nonEmpty, own != theirs
    else {
      return false
    }
    return OutsideNumber.system(named: own) != OutsideNumber.system(named: theirs)
  }
}
