import CLibXML2
import Foundation
import Wording

/// Reads XML as it arrives, in bounded memory.
package enum XMLStream {
  fileprivate static let maxDepth = 64
  fileprivate static let maxAttributes = 256

  /// Reads UTF-8, whatever its declaration says, and passes on what `handle` throws.
  package static func read(_ text: ByteSource, _ handle: (XMLEvent) throws -> Void) throws {
    // Some senders put blank lines before the declaration, which XML does not allow.
    let checked = try text.checkedAsUTF8()
    let start = try checked.next()
    let blanks = start.dropLast().prefix { $0 <= UInt8(ascii: " ") }
    let source = checked.preceded(by: Array(start[blanks.endIndex...]))
    let firstLine = 1 + blanks.count { $0 == UInt8(ascii: "\n") }

    // No DOCTYPE gets through, so the only entities to replace are XML's own, such as `&amp;`.
    let options =
      Int32(XML_PARSE_NOENT.rawValue | XML_PARSE_NONET.rawValue) | MarkupParse.ignoresStatedEncoding
    xmlInitParser()
    try MarkupParse.run(
      xmlNewParserCtxt(), callbacks: callbacks, over: source, firstLine: firstLine, handle: handle
    ) { parser, address in
      // With these callbacks it builds no document, so there is none to free.
      _ = xmlCtxtReadIO(parser, MarkupParse.readCallback, nil, address, nil, nil, options)
    }
  }

  private static var callbacks: xmlSAXHandler {
    var callbacks = xmlSAXHandler()
    callbacks.initialized = XML_SAX2_MAGIC
    callbacks.startElementNs = { address, name, _, namespace, _, _, count, _, attributes in
      let fields = UnsafeBufferPointer(start: attributes, count: 5 * Int(count))
      MarkupParse.at(address)?.start(name, in: namespace, attributeFields: fields)
    }
    callbacks.endElementNs = { address, name, _, _ in MarkupParse.at(address)?.end(name) }
    callbacks.cdataBlock = { MarkupParse.at($0)?.add($1, count: $2) }
    callbacks.internalSubset = { address, _, _, _ in
      let fault = Fault.final(
        "It has a DOCTYPE, and the limit on XML entities is that none is declared. Remove it.")
      MarkupParse.at(address)?.halt(fault)
    }
    callbacks.serror = { address, error in
      if let error { MarkupParse.at(address)?.note(error.pointee) }
    }
    return callbacks
  }
}

extension MarkupParse {
  /// Each attribute has five fields: its name, prefix and namespace, and both ends of its value.
  fileprivate func start(
    _ name: UnsafePointer<UInt8>?, in namespace: UnsafePointer<UInt8>?,
    attributeFields fields: UnsafeBufferPointer<UnsafePointer<UInt8>?>
  ) {
    guard depth < XMLStream.maxDepth, fields.count / 5 <= XMLStream.maxAttributes else {
      return halt(
        Fault.final("The XML is over the limit of 64 levels, or 256 attributes in a tag."))
    }
    var attributes: [String: String] = [:]
    for first in stride(from: 0, to: fields.count, by: 5) {
      guard let valueStart = fields[first + 3], let valueEnd = fields[first + 4] else { continue }
      let prefix = fields[first + 1].map { String(cString: $0) + ":" } ?? ""
      let value = UnsafeBufferPointer(start: valueStart, count: valueEnd - valueStart)
      attributes[prefix + String(parsed: fields[first])] = String(decoding: value, as: UTF8.self)
    }
    let address = namespace.map { String(cString: $0) }
    start(
      XMLTag(name: String(parsed: name), namespace: address, attributes: attributes, line: line))
  }

  fileprivate func note(_ error: xmlError) {
    // An address that is no proper URL still names a namespace.
    let isHarmless = error.level == XML_ERR_WARNING || error.code == XML_WAR_NS_URI.rawValue
    guard !isHarmless else { return }
    let stated = error.message.map { String(cString: $0) } ?? ""
    let cause = stated.trimmingCharacters(in: .whitespacesAndNewlines).excerpt
    let fault = Fault(
      """
      This is not well-formed XML (\(cause)), and may be damaged or cut short. \
      Save or fetch the file again.
      """, line: line)
    fail(fault)
  }
}
