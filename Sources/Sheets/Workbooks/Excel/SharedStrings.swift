/// The texts that a workbook's cells refer to by number.
struct SharedStrings {
  private static let maxBytes = 256 << 20

  private var bytes: [UInt8] = []
  private var ends: [UInt32] = []
  private var current = RichText()

  mutating func take(_ event: XMLEvent) throws {
    guard case .end("si") = event else { return try current.take(event) }
    bytes += current.finish().utf8
    ends.append(UInt32(bytes.count))
    guard bytes.count + 4 * ends.count <= Self.maxBytes else {
      throw Fault.final("The workbook's text is over the limit of 256 MiB. Save it as CSV.")
    }
  }

  subscript(index: Int) -> String? {
    guard ends.indices.contains(index) else { return nil }
    let start = index == 0 ? 0 : Int(ends[index - 1])
    return String(decoding: bytes[start..<Int(ends[index])], as: UTF8.self)
  }
}
