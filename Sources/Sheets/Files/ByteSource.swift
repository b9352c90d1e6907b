import Glibc

/// One reading of a file, chunk by chunk.
package struct ByteSource {
  static let tooLarge = Fault.final("The file is over the limit of 2 GiB, unpacked. Split it.")

  /// The next bytes, or none at the end.
  package let next: () throws -> [UInt8]

  package init(next: @escaping () throws -> [UInt8]) { self.next = next }

  /// All that is left, for a format that is read whole.
  package func all() throws -> [UInt8] {
    var bytes: [UInt8] = []
    while case let chunk = try next(), !chunk.isEmpty {
      bytes += chunk
      guard bytes.count <= SheetLimits.documentBytes else {
        throw Fault.final("The file is over the limit of 64 MiB for its format. Split it.")
      }
    }
    return bytes
  }

  /// The first chunk, and a source that still starts with it.
  package func peeking() throws -> (start: [UInt8], source: ByteSource) {
    let start = try next()
    return (start, preceded(by: start))
  }

  /// Its text in UTF-8, with no byte-order mark. Text that is taken to be UTF-8 already is not
  /// checked here.
  package func text(encoding: String?) throws -> ByteSource {
    let utf8Mark: [UInt8] = [0xEF, 0xBB, 0xBF]
    let (start, stored) = try peeking()
    let isUTF16 = start.starts(with: [0xFF, 0xFE]) || start.starts(with: [0xFE, 0xFF])
    var text = stored
    let name = encoding ?? (isUTF16 ? "UTF-16" : nil)
    // The mark of UTF-8 is surer than any name.
    if let name, !start.starts(with: utf8Mark) {
      text = ByteSource(next: try Transcoder(stored, from: name).next)
    }
    var firstChunk = try text.next()
    if firstChunk.starts(with: utf8Mark) { firstChunk.removeFirst(utf8Mark.count) }
    return text.preceded(by: firstChunk).refusingZeros
  }

  /// A disk or a transfer that fails leaves a run of zeros, which no text has in any encoding.
  private var refusingZeros: ByteSource {
    let run = [UInt8](repeating: 0, count: 8)
    return ByteSource {
      let chunk = try next()
      // Most text has no zero at all, which `memchr` tells at little cost.
      let hasZero = !chunk.isEmpty && memchr(chunk, 0, chunk.count) != nil
      guard hasZero, chunk.firstRange(of: run) != nil else { return chunk }
      throw Fault.final(
        """
        The file is damaged, or is of no kind that is read: it has a run of zero bytes. \
        Save or fetch it again.
        """
      )
    }
  }

  /// The same text, which fails where it is not valid UTF-8.
  package func checkedAsUTF8() throws -> ByteSource {
    ByteSource(next: try Transcoder(self, from: "UTF-8").next)
  }

  func preceded(by chunk: [UInt8]) -> ByteSource {
    var unread: [UInt8]? = chunk
    return ByteSource { try unread.take() ?? next() }
  }
}

extension ImportFile {
  /// Its bytes, unpacked if it is gzipped.
  package func bytes() throws -> ByteSource {
    let (start, source) = try ByteSource(next: stored()).peeking()
    let isGzipped = start.starts(with: [0x1F, 0x8B])
    return isGzipped ? ByteSource(next: Inflater(source).next) : source
  }

  package func text(encoding: String?) throws -> ByteSource { try bytes().text(encoding: encoding) }
}
