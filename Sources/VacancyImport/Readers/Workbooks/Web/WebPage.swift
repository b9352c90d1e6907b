/// A web page whose tables are a sheet. Many systems export one, and name it .xls.
enum WebPage {
  static let noSheet = Fault(
    "This is a web page, and not the file itself. If it was fetched, check its address.")

  private static let firstTags =
    ["<html", "<!doctype html", "<table", "<meta", "<head", "<style"]
    + ["<body", "<div"]

  /// Whether text that starts with a tag is one. A declaration or a comment may come first.
  static func isOne(startingWith start: ArraySlice<UInt8>) -> Bool {
    let opening = String(decoding: start.prefix(2000), as: UTF8.self).lowercased()
    let tag = opening.firstMatch(of: /<(!doctype\s+)?[a-z][a-z0-9:_]*/)?.0 ?? ""
    return firstTags.contains(tag.split(whereSeparator: \.isWhitespace).joined(separator: " "))
  }

  static func sheet(of file: ImportFile, encoding: String?) throws -> Worksheet {
    let text = try file.text(encoding: encoding ?? statedEncoding(in: file.bytes().next()))
    let page = try ByteSource(next: Transcoder(text, from: "UTF-8").next).all()
    try requireWholeTable(in: page)
    return try Worksheet(epoch: nil) { sheet in
      var tables = WebTables()
      try HTMLStream.read(page) { try tables.take($0, into: &sheet) }
      try tables.finish(into: &sheet)
    }
  }

  /// One that could be read this way is not UTF-16, whatever it says.
  private static func statedEncoding(in start: [UInt8]) -> String? {
    let opening = String(decoding: start.prefix(4096), as: UTF8.self).lowercased()
    guard let name = opening.firstMatch(of: /(?:charset|encoding)\s*=\s*["']?([a-z0-9_-]+)/)?.1
    else {
      return nil
    }
    // Browsers read it so, and pages that name it rely on that for their euro signs.
    if name == "iso-8859-1" { return "windows-1252" }
    return name.hasPrefix("utf") ? nil : String(name)
  }

  /// The parser would close a table that was cut short, and so hide that it was.
  private static func requireWholeTable(in page: [UInt8]) throws {
    let lastOffset = { (tag: String) in
      page.indices.last { offset in
        guard page[offset] == UInt8(ascii: "<") else { return false }
        let name = page[(offset + 1)...].prefix(tag.utf8.count)
        // This bit puts a letter in lower case, and a slash has it already.
        return name.elementsEqual(tag.utf8) { $0 | 0x20 == $1 }
      }
    }
    guard lastOffset("table") != nil, let lastRow = lastOffset("tr") else { throw noSheet }
    guard let end = lastOffset("/table"), end > lastRow else {
      throw Fault("The page is damaged or cut short: its table has no end. Fetch it again.")
    }
  }
}
