import CLibXML2

/// Reads HTML with libxml2, which mends its tags as a browser would.
///
/// The parser calls back with this object's address while `read` runs.
final class HTMLStream {
  private static let maxDepth = 256
  /// libxml2 takes quadratic time over the attributes of one tag.
  private static let maxBytesBetweenEvents = 1 << 18
  private static let ignoresStatedEncoding: Int32 = 1 << 21

  private let handle: (XMLEvent) throws -> Void
  private var unread: ArraySlice<UInt8>
  private var bytesSinceEvent = 0
  private var depth = 0
  /// A callback cannot throw, so the parser is given nothing more.
  private var failure: (any Error)?

  /// Reads UTF-8, and passes on what `handle` throws. Names come in lower case.
  static func read(_ page: [UInt8], _ handle: (XMLEvent) throws -> Void) throws {
    try withoutActuallyEscaping(handle) { handle in
      let stream = HTMLStream(page, handle)
      stream.parse()
      if let failure = stream.failure { throw failure }
    }
  }

  private init(_ page: [UInt8], _ handle: @escaping (XMLEvent) throws -> Void) {
    unread = page[...]
    self.handle = handle
  }

  private func parse() {
    xmlInitParser()
    guard let parser = htmlNewParserCtxt() else {
      failure = Fault("There is no memory left for this page.")
      return
    }
    defer { htmlFreeParserCtxt(parser) }
    var callbacks = xmlSAXHandler()
    callbacks.startElement = { HTMLStream.from($0)?.start($1, attributes: $2) }
    callbacks.endElement = { HTMLStream.from($0)?.end($1) }
    callbacks.characters = { HTMLStream.from($0)?.add($1, count: $2) }
    callbacks.ignorableWhitespace = callbacks.characters
    // Scripts and styles come this way.
    callbacks.cdataBlock = { stream, _, _ in HTMLStream.from(stream)?.bytesSinceEvent = 0 }
    callbacks.comment = { stream, _ in HTMLStream.from(stream)?.bytesSinceEvent = 0 }
    let address = Unmanaged.passUnretained(self).toOpaque()
    parser.pointee.sax.pointee = callbacks
    parser.pointee.userData = address
    let fill: xmlInputReadCallback = { HTMLStream.from($0)?.fill($1, capacity: $2) ?? 0 }
    let quiet = HTML_PARSE_NOERROR.rawValue | HTML_PARSE_NOWARNING.rawValue
    let options = Int32(quiet | HTML_PARSE_NONET.rawValue) | Self.ignoresStatedEncoding
    // With these callbacks it builds no document, so there is none to free.
    _ = htmlCtxtReadIO(parser, fill, nil, address, nil, "UTF-8", options)
    if !unread.isEmpty { failure = failure ?? Fault("The page is damaged. Fetch it again.") }
  }

  private static func from(_ address: UnsafeMutableRawPointer?) -> HTMLStream? {
    address.map { Unmanaged<HTMLStream>.fromOpaque($0).takeUnretainedValue() }
  }

  private func fill(_ buffer: UnsafeMutablePointer<CChar>?, capacity: Int32) -> Int32 {
    if bytesSinceEvent > Self.maxBytesBetweenEvents {
      failure = failure ?? Fault.final("A tag or comment is over the limit of 256 KiB.")
    }
    guard failure == nil else { return 0 }
    let bytes = unread.prefix(Int(capacity))
    unread = unread.dropFirst(bytes.count)
    bytesSinceEvent += bytes.count
    // The parser's buffer holds `capacity` bytes.
    UnsafeMutableRawBufferPointer(start: buffer, count: bytes.count).copyBytes(from: bytes)
    return Int32(bytes.count)
  }

  /// `list` has each attribute's name and then its value, if any. A missing name ends it.
  private func start(
    _ name: UnsafePointer<UInt8>?, attributes list: UnsafeMutablePointer<UnsafePointer<UInt8>?>?
  ) {
    depth += 1
    if depth > Self.maxDepth {
      failure = failure ?? Fault.final("The page is over the limit of 256 levels.")
    }
    var attributes: [String: String] = [:]
    var next = list
    while let pair = next, let key = pair[0] {
      attributes[Self.text(key)] = Self.text(pair[1])
      next = pair + 2
    }
    send(.start(XMLTag(name: Self.text(name), attributes: attributes, line: 0)))
  }

  private func end(_ name: UnsafePointer<UInt8>?) {
    depth -= 1
    send(.end(Self.text(name)))
  }

  private func add(_ text: UnsafePointer<UInt8>?, count: Int32) {
    send(
      .text(String(decoding: UnsafeBufferPointer(start: text, count: Int(count)), as: UTF8.self)))
  }

  private func send(_ event: XMLEvent) {
    bytesSinceEvent = 0
    guard failure == nil else { return }
    do { try handle(event) } catch { failure = error }
  }

  private static func text(_ start: UnsafePointer<UInt8>?) -> String {
    start.map { String(cString: $0) } ?? ""
  }
}
