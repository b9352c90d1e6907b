import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let erase = Command(
    name: "erase", operands: "PROPERTY",
    summary: "Remove guests' details from stays that have ended.",
    details: """
      Give --before, --guest or --booking, or several to narrow it. It cannot be undone, so try
      --dry-run. Counts and totals stay as they are. A stay that is under way or still to come is
      never touched. --guest ignores case and accents, and refuses a name that goes with several
      addresses.
      """,
    options: [
      Option("before", value: "DAY", "Stays that ended before this day."),
      Option("guest", value: "TEXT", "One guest, by the whole e-mail address or name."),
      Option("booking", value: "BOOKING", "One booking, by its reference or its id."),
      Option("dry-run", "List the bookings, and erase nothing."), .json,
    ], example: "vacancy erase harbour --guest guest@example.com --dry-run"
  ) { arguments in
    guard ["before", "guest", "booking"].contains(where: arguments.has) else {
      throw UsageError("Give --before, --guest or --booking.")
    }
    let desk = try TerminalDesk(arguments)
    var scope = ErasureScope()
    scope.before = try desk.day(option: "before")
    let unlessEmpty = { (text: String) in text.isEmpty ? nil : text }
    scope.guest = try arguments.value("guest", unlessEmpty, expected: "an e-mail address or a name")
    scope.booking = try arguments["booking"].map(desk.booking(named:))

    let isDryRun = arguments.has("dry-run")
    let erased = try desk.perform(Operations.eraseGuests, (scope, isDryRun))
    let report = ErasureReport(erased: erased, scope: scope, isDryRun: isDryRun)
    if arguments.wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
  }
}

private struct ErasureReport {
  let erased: Erased
  let scope: ErasureScope
  let isDryRun: Bool

  /// A routine erasure of years of stays gives only their number.
  private var listsBookings: Bool { isDryRun || scope.isOneGuest }

  var text: String {
    let bookings = counted(erased.references.count, "booking")
    let ended = scope.before.map { " that ended before \($0)" } ?? ""
    var lines = ["\(isDryRun ? "This would erase" : "Erased") the guests of \(bookings)\(ended)."]
    if listsBookings { lines += erased.references.map { "  " + $0.printable } }
    if !erased.unended.isEmpty {
      lines.append("These keep their guest, since they have not ended:")
      lines += erased.unended.map { "  " + $0.printable }
    }
    return lines.joined(separator: "\n")
  }

  var json: [UInt8] {
    JSONWriter.object { json in
      json.put("erased", erased.references.count)
      guard listsBookings else { return }
      json.put("dry_run", isDryRun)
      json.put("references", erased.references)
      json.put("not_ended", erased.unended)
    }
  }
}
