import VacancyDomain

/// An .xlsx file: a zip of XML parts that point to each other.
final class Workbook {
  private struct Link {
    let id: String?
    /// The last word of its type, such as `worksheet`.
    let kind: Substring
    let part: String
  }

  /// The day that serial number 0 stands for.
  private(set) var epoch = Day.spreadsheetEpoch
  /// Programs that write formulas without working them out ask for this, and some save a 0
  /// meanwhile.
  private(set) var wantsRecalculation = false
  private(set) var strings = SharedStrings()
  private(set) var styles = CellStyles()

  private let zip: ZipFile
  private var tabs: [(tab: SheetTab, part: String)] = []

  init(_ zip: ZipFile) throws {
    self.zip = zip
    guard let main = try links(of: "").first(where: { $0.kind == "officeDocument" })?.part,
      main.lowercased().hasSuffix(".xml")
    else { throw Self.notAWorkbook }
    let links = try links(of: main)
    try zip.readXML(main) { event in
      guard case .start(let tag) = event else { return }
      let isSet = { (name: String) in ["1", "true"].contains(tag[name]) }
      if tag.name == "workbookPr", isSet("date1904") { epoch = .spreadsheetEpoch1904 }
      if tag.name == "calcPr" { wantsRecalculation = isSet("fullCalcOnLoad") }
      guard tag.name == "sheet" else { return }
      let id = tag.attributes.first { $0.key.hasSuffix(":id") }?.value
      guard let link = links.first(where: { $0.id == id }), tabs.count < links.count else {
        throw Fault.damagedWorkbook
      }
      guard link.kind == "worksheet" else { return }
      let isHidden = ["hidden", "veryHidden"].contains(tag["state"])
      tabs.append((SheetTab(name: tag["name"] ?? "", isHidden: isHidden), link.part))
    }
    guard !tabs.isEmpty else { throw Self.notAWorkbook }
    if let link = links.first(where: { $0.kind == "styles" }) {
      try zip.readXML(link.part) { try styles.take($0) }
    }
    if let link = links.first(where: { $0.kind == "sharedStrings" }) {
      try zip.readXML(link.part) { try strings.take($0) }
    }
  }

  func sheet(for intake: Intake) throws -> Worksheet {
    let index = try intake.pickSheet(among: tabs.map(\.tab)) { index in
      try hasData(tabs[index].part)
    }
    return try Worksheet(epoch: epoch) { sheet in
      var cells = CellReader(self)
      try zip.readXML(tabs[index].part) { event in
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

  private func hasData(_ part: String) throws -> Bool {
    struct Found: Error {}
    var cells = CellReader(self)
    do {
      try zip.readXML(part) { if try cells.take($0) != nil { throw Found() } }
      return false
    } catch is Found {
      return true
    }
  }

  /// What a part points to. The empty name stands for the file as a whole.
  private func links(of part: String) throws -> [Link] {
    let steps = part.split(separator: "/")
    let list = (steps.dropLast() + ["_rels", (steps.last ?? "") + ".rels"]).joined(separator: "/")
    guard zip.has(list) else { throw Self.notAWorkbook }
    var links: [Link] = []
    try zip.readXML(list) { event in
      guard case .start(let tag) = event, let target = tag["Target"] else { return }
      guard links.count < ImportLimits.sheets else { throw Fault.tooManySheets }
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
