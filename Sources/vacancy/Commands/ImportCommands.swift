import Foundation
import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyStore

extension Command {
  static let `import` = Command(
    name: "import", operands: "FILE...", summary: "Load settings, rates or bookings: all files or none.",
    details: """
      It reads property files, rate and booking sheets (CSV, TSV or xlsx), OpenTravel XML, Channex JSON and iCalendar.
      Any of them may be gzipped, and - is standard input.
      """,
    options: [
      dryRun,
      Option("property", value: "CODE", "The property, for files that name none."),
      Option("room", value: "CODE", "The room type, for files that name none."),
      Option("template", value: "FILE", "A property file, from which each unknown property is created."),
      Option("column", value: "THEIRS=ours", "Read a column as one of ours, or skip it with THEIRS=-. Repeatable."),
      Option("dates", value: "dmy|mdy", "Whether the day or the month comes first."),
      Option("decimal", value: "point|comma", "The decimal mark."),
      Option("encoding", value: "NAME", "The encoding of text that is not Unicode, such as windows-1252."),
      Option("min-stay", value: "arrival|through", "How plain minimum and maximum stays are read: arrival by default."),
      Option("sheet", value: "NAME", "The sheet of a workbook."),
      Option("feed", value: "NAME", "The name of an iCalendar feed, whose earlier load is replaced."),
      .json,
    ], example: "vacancy import summer.csv --property harbour --dry-run"
  ) { arguments in
    var options = ImportOptions()
    options.isDryRun = arguments.has(dryRun.name)
    (options.property, options.room, options.feed) = try (
      arguments.code("property"), arguments.code("room"), arguments.code("feed")
    )
    options.template = arguments["template"].map(ImportFile.init)
    options.dates = try arguments.choice("dates", ImportOptions.DateOrder.self)
    options.decimal = try arguments.choice("decimal", ImportOptions.DecimalMark.self)
    options.minStay = try arguments.choice("min-stay", ImportOptions.MinStay.self)
    (options.encoding, options.sheet) = (arguments["encoding"], arguments["sheet"])
    options.columns = try arguments.all("column").map { text in
      guard let alias = ColumnAlias(text) else {
        throw UsageError("--column takes THEIRS=ours, where ours is a column such as price, not '\(text.excerpt)'.")
      }
      return alias
    }
    guard (arguments.operands + arguments.all("template")).count(where: { $0 == "-" }) <= 1 else {
      throw UsageError("Standard input can be read only once.")
    }
    try report(arguments) { try $0.run(arguments.operands.map(ImportFile.init), options) }
  }

  static let undo = Command(
    name: "undo", operands: "ID", summary: "Take an import back.",
    details: """
      For \(PastImport.daysToUndo) days, it restores each value that the import was the last to write, and reports the rest.
      It is itself an import, and can be undone.
      """, options: [dryRun, .json], example: "vacancy undo 12"
  ) { arguments in
    guard let id = Int(arguments.operands[0]) else {
      throw UsageError("'\(arguments.operands[0].excerpt)' is not the ID of an import. `vacancy imports` lists them.")
    }
    try report(arguments) { try $0.undo(id, isDryRun: arguments.has(dryRun.name)) }
  }

  static let imports = Command(
    name: "imports", summary: "List imports, newest first.",
    options: [
      Option("property", value: "CODE", "Only those that wrote to this property."),
      Option("limit", value: "N", "At most this many: 50 by default, and all with --json."), .json,
    ], example: "vacancy imports --property harbour"
  ) { arguments in
    let key = try arguments.code("property")?.key
    let given = try arguments.value("limit", { Int($0).flatMap { $0 > 0 ? $0 : nil } }, expected: "a number above 0")
    let limit = given ?? (arguments.wantsJSON ? .max : 50)
    let imports = try Environment.database().session { try $0.imports(of: key, limit: limit) }
    if arguments.wantsJSON {
      var json = JSONWriter()
      json.array(imports) { json, past in json.object { $0.put(past) } }
      return Terminal.show(json: json.bytes)
    }
    guard !imports.isEmpty else { return Terminal.show("There are no imports.") }
    let titles = ["ID", "When", "Who", "What", "Properties", "Settings", "Values", "Bookings", ""]
    Terminal.show(Table.text([titles] + imports.map(\.cells), numbers: [0, 5, 6, 7]))
    if given == nil, imports.count == limit { Terminal.say("These are the newest \(limit). --limit shows more.") }
  }

  private static let dryRun = Option("dry-run", "Show what would change, and write nothing.")

  private static func report(_ arguments: Arguments, of job: (Importer) throws -> ImportReport) throws {
    let now = try Environment.clock().now
    let who = (Environment["SUDO_USER"] ?? NSUserName()).printable
    let importer = Importer(try Environment.database(), now: now, who: who, progress: Terminal.progress)
    do {
      let report = try job(importer)
      Terminal.progress("")
      if arguments.wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
      for line in report.warningLines { Terminal.say("Warning: \(line)") }
    } catch let refusal as ImportRefusal where arguments.wantsJSON {
      Terminal.progress("")
      Terminal.show(json: JSONWriter.object(refusal.putFaults))
      throw refusal
    }
  }
}

extension PastImport {
  fileprivate var cells: [String] {
    let what = undoes.map { "undo of \($0)" } ?? files.prefix(2).map(\.name).joined(separator: ", ")
    let state = undoneBy.map { "undone by \($0)" } ?? (canBeUndone ? "" : "too old to undo")
    return [
      "\(id)", "\(Instant(seconds: madeAt.seconds))", who,
      what + (files.count > 2 ? " and \(files.count - 2) more" : ""),
      propertyCount == 1 ? someProperties[0] : "\(propertyCount)", "\(changed.settings)", "\(changed.values)",
      "\(changed.bookings)", state,
    ]
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ past: PastImport) {
    put("id", past.id)
    put("at", past.madeAt)
    put("who", past.who)
    put(past.files)
    put("properties", past.someProperties)
    put("counts") { json in
      json.put("properties", past.propertyCount)
      json.put("settings_changed", past.changed.settings)
      json.put("values_changed", past.changed.values)
      json.put("bookings_changed", past.changed.bookings)
    }
    put("undoes", past.undoes)
    put("undone_by", past.undoneBy)
    put("can_be_undone", past.canBeUndone)
  }
}
