import Foundation
import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let `import` = Command(
    name: "import", operands: "FILE...",
    summary: "Load settings, rates or bookings: all files or none.",
    details: """
      It reads property files, OpenTravel XML, Channex JSON, iCalendar, and sheets in CSV, xlsx,
      xls, ods or HTML: rates, season tables and bookings, such as the lists that Airbnb and
      Booking.com export. Any of them may be gzipped, and - is standard input. A folder stands for
      the files in it, in the order of their names. Hidden files, .md notes, other folders and what
      Excel and Windows leave there are passed over.
      """,
    options: importOptions, example: "vacancy import summer.csv --property harbour --dry-run"
  ) { arguments in
    let paths = arguments.operands + arguments.all("template") + arguments.all("mapping")
    guard paths.count(where: { $0 == "-" }) <= 1 else {
      throw UsageError("Standard input can be read only once.")
    }
    let options = try ImportOptions(arguments)
    let files = try arguments.operands.flatMap(ImportFile.all)
    arguments.show(try TerminalCaller().perform(Operations.importFiles, (files, options)))
  }

  private static var importOptions: [Option] {
    let shared = ImportOption.all.map { Option($0.flag, value: $0.placeholder, $0.help) }
    let files = [
      Option(
        "mapping", value: "FILE", "A file of these options, one to a line. Those given here win."),
      Option(
        "template", value: "FILE", "A property file, from which each unknown property is created."),
    ]
    let property = Option("property", value: "CODE", "The property, for files that name none.")
    let keepOurs = Option("keep-ours", "Where the desk and a sheet disagree, keep the desk's.")
    return [dryRun, forceImport, keepOurs, property] + shared + files + [.json]
  }

  static let undo = Command(
    name: "undo", operands: "ID", summary: "Take an import back.",
    details: """
      For \(PastImport.daysToUndo) days, it restores each value that the import was the last to
      write, and reports the rest. It is itself an import, and can be undone.
      """, options: [dryRun, forceImport, .json], example: "vacancy undo 12"
  ) { arguments in
    guard let id = Int(arguments.operands[0]) else {
      throw UsageError(
        "'\(arguments.operands[0].excerpt)' is not the ID of an import.",
        hint: "`vacancy imports` lists them.")
    }
    arguments.show(try TerminalCaller().perform(Operations.undoImport, (id, arguments.importFlags)))
  }

  static let imports = Command(
    name: "imports", summary: "List imports, newest first.",
    options: [
      Option("property", value: "CODE", "Only those that wrote to this property."),
      Option("limit", value: "N", "At most this many: 50 by default, and all with --json."), .json,
    ], example: "vacancy imports --property harbour"
  ) { arguments in
    let key = try arguments.code("property")?.key
    let given = try arguments.value(
      "limit", { Int($0).flatMap { $0 > 0 ? $0 : nil } }, expected: "a number above 0")
    let limit = given ?? (arguments.wantsJSON ? .max : 50)
    let imports = try TerminalCaller().perform(Operations.listImports, (nil, limit), at: key)
    if arguments.wantsJSON {
      var json = JSONWriter()
      json.array(imports) { json, past in json.object { $0.put(import: past) } }
      return Terminal.show(json: json.bytes)
    }
    guard !imports.isEmpty else { return Terminal.show("There are no imports.") }
    let titles = ["ID", "When", "Who", "What", "Properties", "Settings", "Values", "Bookings", ""]
    Terminal.show(Table.text([titles] + imports.map(\.cells), numbers: [0, 5, 6, 7]))
    if given == nil, imports.count == limit {
      Terminal.say("These are the newest \(limit). --limit shows more.")
    }
  }

  static let dryRun = Option("dry-run", "Show what would change, and write nothing.")
  static let forceImport = Option("force", "Go on with what was refused as a likely mistake.")
}

extension Arguments {
  var importFlags: ImportFlags {
    ImportFlags(isDryRun: has(Command.dryRun.name), force: has(Command.forceImport.name))
  }

  /// Prints the report of an import, an undo or an edit.
  func show(_ report: ImportReport) {
    Terminal.progress("")
    if wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
    for line in report.warningLines { Terminal.say("Warning: \(line)") }
  }
}

extension ImportOptions {
  fileprivate init(_ arguments: Arguments) throws(UsageError) {
    self.init()
    isDryRun = arguments.has("dry-run")
    force = arguments.has("force")
    keepsOurs = arguments.has("keep-ours")
    property = try arguments.code("property")
    template = arguments["template"].map(ImportFile.init)
    do {
      for path in arguments.all("mapping") { try apply(mapping: ImportFile(path: path)) }
    } catch {
      throw UsageError("--mapping \(error.complaint)")
    }
    for option in ImportOption.all {
      for text in arguments.all(option.flag) {
        guard option.apply(text, &self) else {
          throw UsageError("--\(option.flag) takes \(option.expected), not '\(text.excerpt)'.")
        }
      }
    }
  }
}

extension PastImport {
  fileprivate var cells: [String] {
    var what = undoes.map { "undo of \($0)" } ?? files.prefix(2).map(\.name).joined(separator: ", ")
    if files.count > 2 { what += " and \(files.count - 2) more" }
    let when = Instant(seconds: madeAt.seconds).description
    let properties = propertyCount == 1 ? someProperties[0] : "\(propertyCount)"
    let counts = [changed.settings, changed.values, changed.bookings].map(String.init)
    let state = undoneBy.map { "undone by \($0)" } ?? (canBeUndone ? "" : "too old to undo")
    return ["\(id)", when, who, what, properties] + counts + [state]
  }
}
