/// An .xlsx file: a zip of XML parts that point to each other.
package final class ExcelWorkbook: Workbook {
  private struct Link {
    let id: String?
    /// The last word of its type, such as `worksheet`.
    let kind: Substring
    let part: String
  }

  private(set) var dateSystem = DateSystem.from1900
  /// Programs that write formulas without working them out ask for this, and some save a 0
  /// meanwhile.
  private(set) var wantsRecalculation = false
  private(set) var strings = SharedStrings()
  private(set) var styles = CellStyles()

  private let zip: ZipFile
  package private(set) var tabs: [SheetTab] = []
  /// The name of the part that holds each tab's cells.
  private var sheetParts: [String] = []

  package init(_ zip: ZipFile) throws {
    self.zip = zip
    let main = try links(of: "").first { $0.kind == "officeDocument" }?.part
    guard let main, main.lowercased().hasSuffix(".xml") else { throw Self.notAWorkbook }
    let links = try links(of: main)
    try zip.readXML(main) { event in
      guard case .start(let tag) = event else { return }
      let isSet = { (name: String) in ["1", "true"].contains(tag[name]) }
      if tag.name == "workbookPr", isSet("date1904") { dateSystem = .from1904 }
      if tag.name == "calcPr" { wantsRecalculation = isSet("fullCalcOnLoad") }
      guard tag.name == "sheet" else { return }
      let id = tag[local: "id"]
      guard let link = links.first(where: { $0.id == id }), tabs.count < links.count else {
        throw Fault.damagedWorkbook
      }
      guard link.kind == "worksheet" else { return }
      let isHidden = ["hidden", "veryHidden"].contains(tag["state"])
      tabs.append(SheetTab(name: tag["name"] ?? "", isHidden: isHidden))
      sheetParts.append(link.part)
    }
    guard !tabs.isEmpty else { throw Self.notAWorkbook }
    if let link = links.first(where: { $0.kind == "styles" }) {
      try zip.readXML(link.part) { try styles.take($0) }
    }
    if let link = links.first(where: { $0.kind == "sharedStrings" }) {
      try zip.readXML(link.part) { try strings.take($0) }
    }
  }

  package func worksheet(_ index: Int) throws -> Worksheet {
    try Worksheet(dateSystem: dateSystem) { sheet in
      var cells = CellReader(self)
      try zip.readXML(sheetParts[index]) { event in
        if let (place, value) = try cells.take(event) { try sheet.add(value, at: place) }
        guard case .start(let tag) = event, tag.name == "mergeCell" else { return }
        let corners = try (tag["ref"] ?? "").split(separator: ":").map(CellPlace.init)
        guard let first = corners.first, let last = corners.last else {
          throw Fault.damagedWorkbook
        }
        try sheet.merge(from: first, to: last)
      }
    }
  }

  package func hasData(_ index: Int) throws -> Bool {
    var cells = CellReader(self)
    do {
      try zip.readXML(sheetParts[index]) { event in
        if try cells.take(event) != nil { throw StopReading() }
      }
      return false
    } catch is StopReading {
      return true
    }
  }

  /// What a part points to. The empty name stands for the file as a whole.
  private func links(of part: String) throws -> [Link] {
    let steps = part.split(separator: "/")
    // Those of `xl/workbook.xml` are in `xl/_rels/workbook.xml.rels`.
    let listName = (steps.last ?? "") + ".rels"
    let list = (steps.dropLast() + ["_rels", listName]).joined(separator: "/")
    guard zip.has(list) else { throw Self.notAWorkbook }
    var links: [Link] = []
    try zip.readXML(list) { event in
      guard case .start(let tag) = event, let target = tag["Target"] else { return }
      guard links.count < SheetLimits.sheets else { throw Fault.tooManySheets }
      var path = target.hasPrefix("/") ? [] : steps.dropLast()
      for step in target.split(separator: "/") where step != "." {
        path = step == ".." ? path.dropLast() : path + [step]
      }
      let kind = tag["Type"]?.split(separator: "/").last ?? ""
      links.append(Link(id: tag["Id"], kind: kind, part: path.joined(separator: "/")))
    }
    return links
  }

  private static let notAWorkbook = Fault(
    "This zip file is damaged, or is not an .xlsx workbook. If it only holds one, unpack it.")
}
