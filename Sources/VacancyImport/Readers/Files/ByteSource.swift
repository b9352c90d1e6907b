/// One reading of a file, chunk by chunk.
struct ByteSource {
  static let tooLarge = Fault.final("The file is over the limit of 2 GiB, unpacked. Split it.")

  /// The next bytes, or none at the end.
  let next: () throws -> [UInt8]

  /// All that is left, for a format that is read whole.
  func all() throws -> [UInt8] {
    var bytes: [UInt8] = []
    while case let chunk = try next(), !chunk.isEmpty {
      bytes += chunk
      guard bytes.count <= ImportLimits.documentBytes else {
        throw Fault.final("The file is over the limit of 64 MiB for its format. Split it.")
      }
    }
    return bytes
  }

  /// The first chunk, and a source that still starts with it.
  func peeking() throws -> (start: [UInt8], source: ByteSource) {
    let start = try next()
    var unread: [UInt8]? = start
    return (start, ByteSource { try unread.take() ?? next() })
  }
}

extension ImportFile {
  /// Its bytes, unpacked if it is gzipped.
  func bytes() throws -> ByteSource {
    let (start, source) = try ByteSource(next: stored()).peeking()
    return start.starts(with: [0x1F, 0x8B]) ? ByteSource(next: Inflater(source).next) : source
  }

  /// Its text in UTF-8, with no byte-order mark. Text that is taken to be UTF-8 already is not checked here.
  func text(encoding: String?) throws -> ByteSource {
    var (start, source) = try bytes().peeking()
    let isUTF16 = start.starts(with: [0xFF, 0xFE]) || start.starts(with: [0xFE, 0xFF])
    let mark: [UInt8] = [0xEF, 0xBB, 0xBF]
    if let name = encoding ?? (isUTF16 ? "UTF-16" : nil), !start.starts(with: mark) {
      source = ByteSource(next: try Transcoder(source, from: name).next)
    }
    start = try source.next()
    var unread: [UInt8]? = start.starts(with: mark) ? Array(start.dropFirst(mark.count)) : start
    return ByteSource { [source] in try unread.take() ?? source.next() }
  }
}
