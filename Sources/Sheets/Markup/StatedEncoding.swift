extension ImportFile {
  /// The text of XML or HTML, in the encoding that is given or else the one that it states.
  ///
  /// The parser is not left to follow that statement, since programs often get it wrong.
  package func markup(encoding: String?) throws -> ByteSource {
    try text(encoding: encoding ?? statedEncoding())
  }

  private func statedEncoding() throws -> String? {
    let start = String(decoding: try bytes().next().prefix(4096), as: UTF8.self).lowercased()
    let statement = /<(?:\?xml|meta)[^>]*(?:charset|encoding)\s*=\s*["']?([a-z0-9_:.-]+)/
    guard let name = start.firstMatch(of: statement)?.1 else { return nil }
    // Browsers read it so, and pages that name it rely on that for their euro signs.
    if name == "iso-8859-1" { return "windows-1252" }
    // A statement that could be read byte by byte is not in UTF-16, whatever it says.
    return name.hasPrefix("utf") ? nil : String(name)
  }
}
