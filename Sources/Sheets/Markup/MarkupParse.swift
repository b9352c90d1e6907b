import CLibXML2

/// One run of libxml2 over XML or HTML: it feeds the parser, and passes its events on.
///
/// The parser calls back with this object's address, and only while `run` is under way.
final class MarkupParse {
  /// The bytes are UTF-8 by now, whatever the document says. Older headers lack this option's name.
  static let ignoresStatedEncoding: Int32 = 1 << 21
  /// libxml2 takes quadratic time over the attributes of one tag.
  private static let maxBytesBetweenEvents = 1 << 18

  static let readCallback: xmlInputReadCallback = { address, buffer, capacity in
    MarkupParse.at(address)?.fill(buffer, capacity: Int(capacity)) ?? 0
  }

  /// How many elements are open.
  private(set) var depth = 0
  private(set) var unread: ArraySlice<UInt8> = []

  private let parser: xmlParserCtxtPtr
  private let source: ByteSource
  private let handle: (XMLEvent) throws -> Void
  private let firstLine: Int
  private var bytesSinceEvent = 0
  /// A callback cannot throw, so the parser is given nothing more.
  private var failure: (any Error)?

  /// Takes over a new parser, and lends it to `read` with the address to give `readCallback`.
  static func run(
    _ parser: xmlParserCtxtPtr?, callbacks: xmlSAXHandler, over source: ByteSource,
    firstLine: Int = 1, handle: (XMLEvent) throws -> Void,
    read: (xmlParserCtxtPtr, UnsafeMutableRawPointer) -> Void
  ) throws {
    guard let parser else { throw Fault("There is no memory left for this file.") }
    defer { xmlFreeParserCtxt(parser) }
    var callbacks = callbacks
    callbacks.characters = { MarkupParse.at($0)?.add($1, count: $2) }
    callbacks.ignorableWhitespace = callbacks.characters
    callbacks.comment = { address, _ in MarkupParse.at(address)?.noteProgress() }
    try withoutActuallyEscaping(handle) { handle in
      let parse = MarkupParse(parser, source: source, firstLine: firstLine, handle: handle)
      let address = Unmanaged.passUnretained(parse).toOpaque()
      parser.pointee.sax.pointee = callbacks
      parser.pointee.userData = address
      read(parser, address)
      if let failure = parse.failure { throw failure }
      guard parse.unread.isEmpty else { throw Fault("The page is damaged. Fetch it again.") }
    }
  }

  static func at(_ address: UnsafeMutableRawPointer?) -> MarkupParse? {
    address.map { Unmanaged<MarkupParse>.fromOpaque($0).takeUnretainedValue() }
  }

  private init(
    _ parser: xmlParserCtxtPtr, source: ByteSource, firstLine: Int,
    handle: @escaping (XMLEvent) throws -> Void
  ) {
    self.parser = parser
    self.source = source
    self.firstLine = firstLine
    self.handle = handle
  }

  /// The line of the file that the parser has reached.
  var line: Int { firstLine - 1 + Int(xmlSAX2GetLineNumber(parser)) }

  func start(_ tag: XMLTag) {
    depth += 1
    send(.start(tag))
  }

  func end(_ name: UnsafePointer<UInt8>?) {
    depth -= 1
    send(.end(String(parsed: name)))
  }

  func add(_ text: UnsafePointer<UInt8>?, count: Int32) {
    let bytes = UnsafeBufferPointer(start: text, count: Int(count))
    send(.text(String(decoding: bytes, as: UTF8.self)))
  }

  func noteProgress() { bytesSinceEvent = 0 }

  func fail(_ error: any Error) { failure = failure ?? error }

  /// Fails, and keeps the parser even from what it has been given already.
  func halt(_ error: any Error) {
    fail(error)
    xmlStopParser(parser)
  }

  private func send(_ event: XMLEvent) {
    noteProgress()
    guard failure == nil else { return }
    do { try handle(event) } catch { fail(error) }
  }

  private func fill(_ buffer: UnsafeMutablePointer<CChar>?, capacity: Int) -> Int32 {
    if bytesSinceEvent > Self.maxBytesBetweenEvents {
      fail(Fault.final("A tag or comment is over the limit of 256 KiB."))
    }
    if failure == nil, unread.isEmpty {
      do { unread = try source.next()[...] } catch { fail(error) }
    }
    guard failure == nil else { return 0 }
    let bytes = unread.prefix(capacity)
    unread = unread.dropFirst(bytes.count)
    bytesSinceEvent += bytes.count
    // The parser's buffer holds `capacity` bytes.
    UnsafeMutableRawBufferPointer(start: buffer, count: bytes.count).copyBytes(from: bytes)
    return Int32(bytes.count)
  }
}

extension String {
  /// A text that libxml2 lends, which ends in a NUL. A missing one is empty.
  init(parsed text: UnsafePointer<UInt8>?) { self = text.map { String(cString: $0) } ?? "" }
}
