import Foundation
import VacancyDomain
import VacancyStore

/// A backup is one gzip stream, whose checksum and length show any damage. In it, the signature is
/// followed by parts: the header as JSON, then each table in COPY's binary form. A part is made of
/// frames, each after its length in four bytes, and ends with an empty one.
enum BackupFormat {
  static let signature = Array("Vacancy backup 1\n".utf8)
  static let maxFrameLength = 1 << 20

  struct Header: Codable {
    let release: String
    /// In seconds since 1970.
    let madeAt: Int
    /// The texts of the keys that open what is sealed.
    let secretKeys: [String]
    let contents: BackupContents
  }
}

/// A backup cannot be written, or read. The exit status is 1.
struct BackupError: Error, CustomStringConvertible {
  let description: String

  init(_ description: String) { self.description = description }

  /// For a call of the system that has just failed.
  init(cannot action: String, _ path: String, code: Int32 = errno) {
    description = "Cannot \(action) \(path.printable): \(String(cString: strerror(code)))."
  }
}

extension BackupContents {
  var summary: String {
    let properties = counted(propertyCount, "property", plural: "properties")
    return "\(properties) and \(counted(bookingCount, "booking"))"
  }
}
