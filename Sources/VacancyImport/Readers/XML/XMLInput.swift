import Foundation

/// What the XML parser reads from. It ends the parse, by failing a read, once anything has gone
/// wrong.
final class XMLInput: InputStream {
  /// Small, so that the parser does little more after a failure.
  private static let maxReadBytes = 1 << 15
  /// libxml2 takes quadratic time over the attributes of one tag.
  private static let maxBytesBetweenEvents = 1 << 18
  private static let doctype = Array("<!DOCTYPE".utf8)

  var hasRoot = false
  /// The bytes given since the parser last reported anything.
  var bytesSinceEvent = 0
  private(set) var failure: (any Error)?

  private let source: ByteSource
  private var unread: ArraySlice<UInt8>
  /// The end of the last read, in case it cut a word in two.
  private var overlap: [UInt8] = []

  /// The text is checked and declared to be UTF-8, so that the parser sees the same characters as
  /// the search for a DOCTYPE does, and because Foundation traps on some bytes that are not.
  init(_ text: ByteSource) throws {
    source = ByteSource(next: try Transcoder(text, from: "UTF-8").next)
    let start = try source.next()
    let declaration = start.prefix(Self.declarationLength(in: start))
    let ours = #"<?xml version="1.0" encoding="UTF-8"?>"#.utf8
    unread =
      ours + declaration.filter { $0 == UInt8(ascii: "\n") } + start.dropFirst(declaration.count)
    super.init(data: Data())
  }

  /// The encoding that a file's first bytes declare. One that could be read this way is not UTF-16,
  /// whatever it says.
  static func declaredEncoding(in start: [UInt8]) -> String? {
    let declaration = String(decoding: start.prefix(declarationLength(in: start)), as: UTF8.self)
    let name = declaration.firstMatch(of: /encoding\s*=\s*["']([^"']+)/).map { String($0.1) }
    return name?.lowercased().hasPrefix("utf") == true ? nil : name
  }

  private static func declarationLength(in start: [UInt8]) -> Int {
    guard start.drop(while: { $0 <= UInt8(ascii: " ") }).starts(with: "<?xml".utf8) else {
      return 0
    }
    return start.prefix(1000).firstRange(of: "?>".utf8)?.upperBound ?? 0
  }

  func fail(_ error: any Error) { failure = failure ?? error }

  override var streamError: (any Error)? { failure }
  override func open() {}
  override func close() {}

  override func read(_ buffer: UnsafeMutablePointer<UInt8>, maxLength: Int) -> Int {
    do {
      guard failure == nil else { return -1 }
      let bytes = try next(min(maxLength, Self.maxReadBytes))
      // The parser's buffer holds `maxLength` bytes.
      _ = UnsafeMutableBufferPointer(start: buffer, count: maxLength).update(fromContentsOf: bytes)
      return bytes.count
    } catch {
      fail(error)
      return -1
    }
  }

  private func next(_ maxBytes: Int) throws -> ArraySlice<UInt8> {
    if unread.isEmpty { unread = try source.next()[...] }
    let bytes = unread.prefix(maxBytes)
    unread = unread.dropFirst(maxBytes)
    bytesSinceEvent += bytes.count
    guard bytesSinceEvent <= Self.maxBytesBetweenEvents else {
      throw Fault.final("A tag or comment in the XML is over the limit of 256 KiB.")
    }
    if !hasRoot {
      guard (overlap + bytes).firstRange(of: Self.doctype) == nil else {
        throw Fault.final(
          "It has a DOCTYPE, and the limit on XML entities is that none is declared. Remove it.")
      }
      overlap = (overlap + bytes).suffix(Self.doctype.count)
    }
    return bytes
  }
}
