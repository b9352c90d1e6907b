import VacancyDomain

/// An .xlsx file: a zip of XML parts that point to each other.
final class Workbook {
  private struct Link {
    let id: String?
    /// The last word of its type, such as `worksheet`.
    let kind: Substring
    let part: String
  }

  private struct Tab {
    let name: String
    let part: String
  }

  private static let maxLinks = 1000

  /// The day that serial number 0 stands for.
  private(set) var epoch = Day(number: -25_569)
  /// Programs that write formulas without working them out ask for this, and some save a 0 meanwhile.
  private(set) var wantsRecalculation = false
  private(set) var strings = SharedStrings()
  private(set) var styles = CellStyles()

  private let zip: ZipFile
  private var tabs: [Tab] = []

  init(_ file: ImportFile) throws {
    zip = try ZipFile(file.bytes())
    guard let main = try links(of: "").first(where: { $0.kind == "officeDocument" })?.part,
      main.lowercased().hasSuffix(".xml")
    else { throw Self.notAWorkbook }
    let links = try links(of: main)
    try read(main) { event in
      guard case .start(let tag) = event else { return }
      let isSet = { (name: String) in ["1", "true"].contains(tag[name]) }
      if tag.name == "workbookPr", isSet("date1904") { epoch = Day(number: -24_107) }
      if tag.name == "calcPr" { wantsRecalculation = isSet("fullCalcOnLoad") }
      guard tag.name == "sheet" else { return }
      let id = tag.attributes.first { $0.key.hasSuffix(":id") }?.value
      guard let link = links.first(where: { $0.id == id }), tabs.count < links.count else { throw ZipFile.damaged }
      if link.kind == "worksheet" { tabs.append(Tab(name: tag["name"] ?? "", part: link.part)) }
    }
    guard !tabs.isEmpty else { throw Self.notAWorkbook }
    if let link = links.first(where: { $0.kind == "styles" }) { try read(link.part) { try styles.take($0) } }
    if let link = links.first(where: { $0.kind == "sharedStrings" }) { try read(link.part) { try strings.take($0) } }
  }

  /// The sheet with a name, in any letter case, or else the only one with data.
  func sheet(named name: String?) throws -> Worksheet {
    let choices = { (tabs: [Tab]) in listed(tabs.map { "'\($0.name.excerpt)'" }) }
    if let name {
      guard let tab = tabs.first(where: { $0.name.lowercased() == name.lowercased() }) else {
        throw Fault("There is no such sheet. Give --sheet one of: \(choices(tabs)).", value: name)
      }
      return try Worksheet(tab.part, of: self)
    }
    let filled = tabs.count == 1 ? tabs : try tabs.filter(hasData)
    guard filled.count <= 1 else { throw Fault("Several sheets have data. Pick one with --sheet: \(choices(filled)).") }
    return try Worksheet((filled.first ?? tabs[0]).part, of: self)
  }

  func read(_ part: String, _ handle: (XMLEvent) throws -> Void) throws { try XMLStream.read(zip.open(part), handle) }

  private func hasData(_ tab: Tab) throws -> Bool {
    struct Found: Error {}
    var cells = CellReader(self)
    do {
      try read(tab.part) { if try cells.take($0) != nil { throw Found() } }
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
    try read(list) { event in
      guard case .start(let tag) = event, let target = tag["Target"] else { return }
      guard links.count < Self.maxLinks else { throw Fault.final("The workbook is over the limit of 1,000 sheets.") }
      var path = target.hasPrefix("/") ? [] : steps.dropLast()
      for step in target.split(separator: "/") where step != "." {
        path = step == ".." ? path.dropLast() : path + [step]
      }
      links.append(
        Link(id: tag["Id"], kind: tag["Type"]?.split(separator: "/").last ?? "", part: path.joined(separator: "/")))
    }
    return links
  }

  private static let notAWorkbook = Fault(
    "This zip file is not an .xlsx workbook. Save it as .xlsx or CSV or, if it only holds such a file, unpack it.")
}
