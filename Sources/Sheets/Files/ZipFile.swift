/// The parts of a zip file, which can be read in any order.
package final class ZipFile {
  static let tooManyParts = Fault.final(
    "The zip file is over the limit of 10,000 parts.")
  private static let maxParts = 10_000

  /// The list of parts is at the end, so the file must be one that can be sought in.
  private let packed: ScratchFile
  private var names: Set<String> = []
  private var unpacked = 0

  /// Refuses at once a file whose parts say that they unpack too far.
  package init(_ source: ByteSource) throws {
    packed = try ScratchFile()
    while case let chunk = try source.next(), !chunk.isEmpty {
      try chunk.withUnsafeBytes(packed.append)
    }
    let pass = try ZipPass(packed)
    var count = 0
    var total = 0
    while let part = try pass.nextPart() {
      guard part.size <= SheetLimits.fileBytes - total else { throw ByteSource.tooLarge }
      count += 1
      total += part.size
      guard count <= Self.maxParts else { throw Self.tooManyParts }
      names.insert(part.name)
    }
  }

  func has(_ name: String) -> Bool { names.contains(name.lowercased()) }

  /// A part may be UTF-8 or UTF-16, with a byte-order mark.
  func readXML(_ name: String, _ handle: (XMLEvent) throws -> Void) throws {
    do {
      try XMLStream.read(open(name).text(encoding: nil), handle)
    } catch let fault as Fault where fault.remedy?.option == "encoding" {
      // Damage unpacks to any bytes at all, well before the part's checksum is reached.
      throw Fault.damagedWorkbook
    }
  }

  private func open(_ name: String) throws -> ByteSource {
    let pass = try ZipPass(packed)
    while let part = try pass.nextPart() {
      guard part.name == name.lowercased() else { continue }
      var left = part.size
      return ByteSource { [self] in
        let bytes = try pass.nextBytes()
        left -= bytes.count
        unpacked += bytes.count
        guard unpacked <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
        guard left >= 0 else {
          throw Fault.final(
            """
            A part of the workbook unpacks past its stated size, which is its limit. \
            Save it again.
            """
          )
        }
        return bytes
      }
    }
    throw Fault.damagedWorkbook
  }
}
