import CLibXML2

/// An element to be written. libxml2 does the escaping.
package struct XMLNode {
  private let name: String
  private let attributes: KeyValuePairs<String, String?>
  private let text: String?
  private let children: [XMLNode]

  /// An attribute with no value is left out.
  package init(
    _ name: String, _ attributes: KeyValuePairs<String, String?> = [:], text: String? = nil,
    children: [XMLNode] = []
  ) {
    self.name = name
    self.attributes = attributes
    self.text = text
    self.children = children
  }

  /// A document in UTF-8, with this as its root.
  package var document: [UInt8] {
    xmlInitParser()
    let buffer = xmlBufferCreate()
    defer { xmlBufferFree(buffer) }
    let writer = xmlNewTextWriterMemory(buffer, 0)
    xmlTextWriterStartDocument(writer, nil, "UTF-8", nil)
    write(to: writer)
    xmlTextWriterEndDocument(writer)
    xmlFreeTextWriter(writer)
    // The buffer holds that many bytes until it is freed.
    let count = max(0, Int(xmlBufferLength(buffer)))
    return Array(UnsafeBufferPointer(start: xmlBufferContent(buffer), count: count))
  }

  private func write(to writer: xmlTextWriterPtr?) {
    xmlTextWriterStartElement(writer, name)
    for case (let key, let value?) in attributes {
      xmlTextWriterWriteAttribute(writer, key, Self.writable(value))
    }
    if let text { xmlTextWriterWriteString(writer, Self.writable(text)) }
    for child in children { child.write(to: writer) }
    xmlTextWriterEndElement(writer)
  }

  /// What XML cannot hold even as an escape becomes a replacement character.
  private static func writable(_ text: String) -> String {
    let scalars = text.unicodeScalars.map { xmlIsChar($0.value) == 0 ? "\u{FFFD}" : $0 }
    return String(String.UnicodeScalarView(scalars))
  }
}
