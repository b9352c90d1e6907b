import VacancyDomain
import VacancyOperations
import VacancyStore

extension Command {
  static let check = Command(
    name: "check", operands: "[PROPERTY]", summary: "Report what cannot sell or looks mistaken.",
    details: """
      It recounts the rooms sold from the bookings, and lists oversold nights, nights with more
      rooms than the count, tax tiers that overlap, seasons that never apply or have no prices, gaps
      in prices, rates that run out, stay rules that conflict, free nights that no stay can reach,
      and prices far from their neighbours. It also lists the connections that are in trouble. With
      no PROPERTY it checks them all.

      The exit status is 0 whatever it finds, unless the stored counts of rooms sold drift from the
      bookings: then 1.
      """,
    options: [
      Option("repair", "First set the counts of rooms sold to what the bookings take."), .json,
    ],
    example: "vacancy check harbour"
  ) { arguments in
    let caller = try TerminalCaller()
    let named = arguments.operand(0).map { [$0] }
    let codes = try named ?? caller.perform(Operations.listPropertyKeys, ())
    var report = CheckReport()
    for (index, code) in codes.enumerated() {
      if index % 100 == 99 { Terminal.progress("Checked \(index) of \(codes.count) properties") }
      do {
        if arguments.has("repair"), try caller.perform(Operations.repairRoomsSold, (), at: code) {
          Terminal.say("Repaired the counts of rooms sold at \(code.printable).")
        }
        let withConnections = true
        let audit = try caller.perform(Operations.check, withConnections, at: code)
        report.properties.append((audit.code, audit.findings))
      } catch is UnknownProperty where arguments.operands.isEmpty {
        // An undo has removed it since it was listed.
      }
    }
    Terminal.progress("")
    if arguments.wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
    if report.hasDrift { throw ReportedFailure() }
  }
}
