import CLibXML2

/// Reads HTML with libxml2, which mends its tags as a browser would.
enum HTMLStream {
  fileprivate static let maxDepth = 256

  /// Reads UTF-8, and passes on what `handle` throws. Names come in lower case.
  static func read(_ page: [UInt8], _ handle: (XMLEvent) throws -> Void) throws {
    var callbacks = xmlSAXHandler()
    callbacks.startElement = { MarkupParse.at($0)?.start($1, attributeList: $2) }
    callbacks.endElement = { MarkupParse.at($0)?.end($1) }
    // Scripts and styles come this way.
    callbacks.cdataBlock = { address, _, _ in MarkupParse.at(address)?.noteProgress() }

    let quiet = HTML_PARSE_NOERROR.rawValue | HTML_PARSE_NOWARNING.rawValue
    let options = Int32(quiet | HTML_PARSE_NONET.rawValue) | MarkupParse.ignoresStatedEncoding
    let source = ByteSource(next: { [] }).preceded(by: page)
    xmlInitParser()
    try MarkupParse.run(htmlNewParserCtxt(), callbacks: callbacks, over: source, handle: handle) {
      parser, address in
      // With these callbacks it builds no document, so there is none to free.
      _ = htmlCtxtReadIO(parser, MarkupParse.readCallback, nil, address, nil, "UTF-8", options)
    }
  }
}

extension MarkupParse {
  /// The list has each attribute's name and then its value, if any. A missing name ends it.
  fileprivate func start(
    _ name: UnsafePointer<UInt8>?, attributeList: UnsafeMutablePointer<UnsafePointer<UInt8>?>?
  ) {
    if depth >= HTMLStream.maxDepth {
      fail(Fault.final("The page is over the limit of 256 levels."))
    }
    var attributes: [String: String] = [:]
    var next = attributeList
    while let pair = next, let key = pair[0] {
      attributes[String(parsed: key)] = String(parsed: pair[1])
      next = pair + 2
    }
    start(XMLTag(name: String(parsed: name), attributes: attributes, line: 0))
  }
}
