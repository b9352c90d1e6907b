import Sheets

/// The distinct labels of an import.
package struct Labels {
  /// About what it takes to keep one, beside its text.
  private static let overheadBytes = 150
  package private(set) var all: [String] = []
  /// By bytes, since strings that look alike compare as equal.
  private var indices: [[UInt8]: Int64] = [:]
  private var bytes = 0

  mutating func index(of text: String, days: Int) throws -> Int64 {
    let key = Array(text.utf8)
    guard !key.contains(0), key.count <= SheetLimits.cellBytes else {
      throw Fault("A label must be text within the limit of 64 KiB, with no NUL.")
    }
    let known = indices[key]
    // It is stored once for each day, and a new one is also held here.
    bytes += key.count * days
    if known == nil { bytes += key.count + Self.overheadBytes }
    guard bytes <= ImportLimits.labelBytes else {
      throw Fault.final(
        "The labels are over the limit of 256 MiB for an import, once ranges are expanded.")
    }
    if let known { return known }
    indices[key] = Int64(all.count)
    all.append(text)
    return Int64(all.count - 1)
  }
}
