/// The rows of a sheet, whatever kind of file holds it.
package protocol RowSource {
  /// How its numbers stand for dates, if it is a workbook.
  var dateSystem: DateSystem? { get }

  /// Enough of its start to tell whether it is being read the right way.
  var sample: Self { get }

  /// Lends each row in order, from the first, and passes on whatever `body` throws. It is called
  /// several times for a sheet, but never from within `body`. Empty rows may be left out.
  func forEachRow(_ body: (SheetRow) throws -> Void) throws
}

extension RowSource {
  package var sample: Self { self }
}

/// Ends a pass over a file that has found what it came for.
package struct StopReading: Error {
  package init() {}
}
