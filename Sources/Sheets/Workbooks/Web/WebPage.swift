/// A web page whose tables are a sheet. Many systems export one, and name it .xls.
package enum WebPage {
  package static let noSheet = Fault(
    "This is a web page, and not the file itself. If it was fetched, check its address.")

  private static let firstTags =
    ["<html", "<!doctype html", "<table", "<meta", "<head", "<style"]
    + ["<body", "<div"]

  /// Whether text that starts with a tag is one. A declaration or a comment may come first.
  package static func isOne(startingWith start: ArraySlice<UInt8>) -> Bool {
    let opening = String(decoding: start.prefix(2000), as: UTF8.self).lowercased()
    let tag = opening.firstMatch(of: /<(!doctype\s+)?[a-z][a-z0-9:_]*/)?.0 ?? ""
    let singleSpaced = tag.split(whereSeparator: \.isWhitespace).joined(separator: " ")
    return firstTags.contains(singleSpaced)
  }

  /// Of the lines of text below the last table, it keeps those that pass `isNote`.
  package static func sheet(of file: ImportFile, encoding: String?, isNote: (String) -> Bool) throws
    -> Worksheet
  {
    let page = try file.markup(encoding: encoding).checkedAsUTF8().all()
    try requireWholeTable(in: page)
    return try Worksheet(dateSystem: nil) { sheet in
      var tables = WebTables()
      try HTMLStream.read(page) { try tables.take($0, into: &sheet) }
      try tables.finish(into: &sheet, keeping: isNote)
    }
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
