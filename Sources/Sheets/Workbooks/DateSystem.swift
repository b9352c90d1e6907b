import Glibc

/// The day that a workbook counts its dates from. A date is saved as that count, its serial number.
package enum DateSystem: Sendable {
  /// From 30 December 1899, as in most spreadsheets.
  case from1900
  /// From 1 January 1904, as in those that were begun on old Macs.
  case from1904

  private static let secondsInDay = 86_400

  /// The serial number of 1 January 1970.
  package var serialOf1970: Int { self == .from1900 ? 25_569 : 24_107 }

  /// The date of a serial number, as `YYYY-MM-DD`.
  func date(ofSerial serial: Int) -> String {
    var seconds = (serial - serialOf1970) * Self.secondsInDay
    var parts = tm()
    gmtime_r(&seconds, &parts)
    func twoDigits(_ number: Int32) -> String { number < 10 ? "0\(number)" : "\(number)" }
    return "\(1900 + parts.tm_year)-\(twoDigits(parts.tm_mon + 1))-\(twoDigits(parts.tm_mday))"
  }
}
