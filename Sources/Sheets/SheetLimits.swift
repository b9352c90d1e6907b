/// The bounds on what is read of one file.
package enum SheetLimits {
  /// Once it is unpacked.
  package static let fileBytes = 2 << 30
  /// For a file that is read whole.
  package static let documentBytes = 64 << 20
  package static let rows = 20_000_000
  package static let cellBytes = 64 << 10
  package static let rowBytes = 16 << 20
  package static let columns = 40_000
  package static let sheets = 1000
  /// How far down, past titles and notes, a header may be.
  package static let rowsAboveHeader = 50
}
