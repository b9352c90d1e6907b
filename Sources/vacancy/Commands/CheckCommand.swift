import VacancyDomain
import VacancyJSON
import VacancyStore

extension Command {
  static let check = Command(
    name: "check", operands: "[PROPERTY]", summary: "Report what cannot sell or looks mistaken.",
    details: """
      It recounts the rooms sold from the bookings, and lists oversold nights, gaps in prices, rates that run out,
      stay rules that conflict, free nights that no stay can reach, and prices far from their neighbours.
      With no PROPERTY it checks them all.

      The exit status is 0 whatever it finds, unless the stored counts of rooms sold drift from the bookings: then 1.
      """,
    options: [Option("repair", "First set the counts of rooms sold to what the bookings take."), .json],
    example: "vacancy check harbour"
  ) { arguments in
    let now = try Environment.clock().now
    let database = try Environment.database(connections: 1)
    let codes = try arguments.operand(0).map { [$0] } ?? database.session { try $0.propertyKeys() }
    var report = CheckReport()
    for (index, code) in codes.enumerated() {
      if index % 100 == 99 { Terminal.progress("Checked \(index) of \(codes.count) properties") }
      do {
        if arguments.has("repair"), try database.repairRoomsSold(of: code) {
          Terminal.say("Repaired the counts of rooms sold at \(code.printable).")
        }
        report.properties.append(try database.audit(code, at: now))
      } catch is UnknownProperty where arguments.operands.isEmpty {
        // An undo has removed it since it was listed.
      }
    }
    Terminal.progress("")
    if arguments.wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
    if report.hasDrift { throw ReportedFailure() }
  }
}

private struct CheckReport {
  /// Past this many runs of dates, a finding that is only advice is cut short. JSON has them all.
  private static let runsShown = 8

  var properties: [(code: Code, findings: [Finding])] = []

  var hasDrift: Bool { properties.contains { $0.findings.contains { $0.kind == .drift } } }

  var json: [UInt8] {
    JSONWriter.object { json in
      json.put("properties", properties.count)
      json.put("findings", each: properties.flatMap { code, findings in findings.map { (code, $0) } }) { json, entry in
        let (code, finding) = entry
        json.put("property", code)
        json.put("kind", finding.kind.rawValue)
        json.put("room", finding.room)
        json.put("plan", finding.plan)
        json.put("dates", each: finding.dates) { json, run in
          json.put("from", run.lowerBound)
          json.put("to", run.upperBound)
        }
        json.put("days", finding.dayCount)
        json.put("message", finding.message)
        json.put("remedy", finding.remedy)
      }
    }
  }

  var text: String {
    let sections = properties.filter { !$0.findings.isEmpty }.map { code, findings in
      ([Terminal.bold(code.text)] + findings.map(Self.lines)).joined(separator: "\n")
    }
    let count = properties.reduce(0) { $0 + $1.findings.count }
    let summary =
      "Checked \(counted(properties.count, "property", plural: "properties")): "
      + (count == 0 ? "nothing to report." : "\(counted(count, "finding")).")
      + (hasDrift ? "" : " The rooms sold agree with the bookings.")
    return (sections + [summary]).joined(separator: "\n\n")
  }

  private static func lines(of finding: Finding) -> String {
    let shown = finding.dates.prefix([.drift, .oversold].contains(finding.kind) ? .max : runsShown)
    let runs = shown.map { $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound) to \($0.upperBound)" }
    let rest = shown.count < finding.dates.count ? ", and \(finding.dates.count - shown.count) more in --json" : ""
    return """
        \(finding.room.printable)\(finding.plan.map { " \($0)" } ?? ""): \(finding.message)
          \(counted(finding.dayCount, "day")): \(runs.joined(separator: ", "))\(rest)
          \(Terminal.dim(finding.remedy))
      """
  }
}
