import VacancyDomain
import VacancyJSON

/// What `vacancy check` found, as text or as JSON.
struct CheckReport {
  /// Past this many runs of dates, a finding that is only advice is cut short. JSON has them all.
  private static let runsShown = 8

  var properties: [(code: Code, findings: [Finding])] = []

  var hasDrift: Bool { properties.flatMap(\.findings).contains { $0.kind == .drift } }

  var json: [UInt8] {
    let entries = properties.flatMap { code, findings in
      findings.map { (property: code, finding: $0) }
    }
    return JSONWriter.object { json in
      json.put("properties", properties.count)
      json.put("findings", each: entries) { json, entry in
        json.put("property", entry.property)
        json.put(entry.finding)
      }
    }
  }

  var text: String {
    var sections: [String] = []
    for (code, findings) in properties where !findings.isEmpty {
      let lines = [Terminal.bold(code.text)] + findings.flatMap(Self.lines)
      sections.append(lines.joined(separator: "\n"))
    }
    return (sections + [summary]).joined(separator: "\n\n")
  }

  private var summary: String {
    let count = properties.map(\.findings.count).reduce(0, +)
    let outcome = count == 0 ? "nothing to report" : counted(count, "finding")
    let agreement = hasDrift ? "" : " The rooms sold agree with the bookings."
    return
      """
      Checked \(counted(properties.count, "property", plural: "properties")): \
      \(outcome).\(agreement)
      """
  }

  private static func lines(of finding: Finding) -> [String] {
    let subject = [finding.room, finding.plan].compactMap(\.self).joined(separator: " ")
    var lines = [
      "  " + (subject.isEmpty ? finding.message.text : "\(subject): \(finding.message)").printable
    ]
    if !finding.dates.isEmpty {
      lines.append("    \(counted(finding.dayCount, "day")): \(dates(of: finding))")
    }
    return lines + ["    " + Terminal.dim(finding.remedy.text)]
  }

  private static func dates(of finding: Finding) -> String {
    let isUrgent = finding.kind == .drift || finding.kind == .oversold
    let shown = finding.dates.prefix(isUrgent ? .max : runsShown)
    var runs = shown.map { run in
      run.count == 1 ? "\(run.lowerBound)" : "\(run.lowerBound) to \(run.upperBound)"
    }
    if shown.count < finding.dates.count {
      runs.append("and \(finding.dates.count - shown.count) more in --json")
    }
    return runs.joined(separator: ", ")
  }
}
