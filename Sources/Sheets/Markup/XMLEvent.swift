/// The start of an element.
package struct XMLTag {
  /// Without its prefix.
  package let name: String
  /// The address that its prefix stands for.
  package var namespace: String?
  /// By name, with any prefix.
  package let attributes: [String: String]
  package let line: Int

  package subscript(attribute: String) -> String? { attributes[attribute] }

  /// An attribute that has a prefix, whichever that is.
  subscript(local name: String) -> String? {
    let suffix = ":" + name
    return attributes.first { $0.key.hasSuffix(suffix) }?.value
  }
}

/// One step through XML or HTML. A long text may come in several.
package enum XMLEvent {
  case start(XMLTag)
  case text(String)
  case end(String)
}
