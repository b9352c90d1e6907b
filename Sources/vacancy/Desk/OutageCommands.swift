import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let addOutage = Command(
    name: "outage add", operands: "PROPERTY UNIT",
    summary: "Put a unit out of order, and so off sale.", details: "A DAY is \(Day.typedForms).",
    options: [
      Option("from", value: "DAY", "The first night: today by default."),
      Option("to", value: "DAY", "The last night: the first by default."),
      Option("reason", value: "TEXT", "What is wrong with it."),
      Option("force", value: "CODES", "Overrule sold_out, unit_taken or both, with a comma."),
      .json,
    ], example: "vacancy outage add harbour 101 --to tomorrow --reason Shower"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let from = try desk.day(option: "from") ?? desk.today
    let to = try desk.day(option: "to") ?? from
    var order = OutageOrder(unit: arguments.operands[1], from: from, to: to)
    order.reason = arguments["reason"]?.nonEmpty
    guard order.reason?.unicodeScalars.count ?? 0 <= Outage.maxReasonLength else {
      throw UsageError("--reason takes at most \(Outage.maxReasonLength) characters.")
    }
    for code in arguments["force"]?.split(separator: ",") ?? [] {
      guard let overrule = OutageOrder.Overrule(rawValue: String(code)) else {
        throw UsageError("--force takes sold_out, unit_taken or both.")
      }
      order.force.insert(overrule)
    }
    let outage = try desk.add(order)
    if arguments.wantsJSON { return Terminal.show(json: Answer.outage(outage)) }
    Terminal.show(outage.line)
  }

  static let endOutage = Command(
    name: "outage remove", operands: "PROPERTY ID", summary: "Put a unit back on sale from today.",
    details: "`vacancy room-plan` lists the outages with their ids.",
    example: "vacancy outage remove harbour 12"
  ) { arguments in
    guard let id = Int(arguments.operands[1]) else { throw UnitRefusal.unknownOutage }
    try TerminalDesk(arguments).perform(Operations.endOutage, id)
    Terminal.show("Outage \(id) is over.")
  }
}

extension TerminalDesk {
  fileprivate func add(_ order: OutageOrder) throws -> Outage {
    do {
      return try perform(Operations.addOutage, order)
    } catch let refusal as Refusal {
      guard case .unavailable(_, let reasons) = refusal else { throw refusal }
      let nights = reasons.flatMap { $0.dates ?? [] }.map(\.description).joined(separator: ", ")
      let message = "This would oversell \(nights). To overrule this, add --force sold_out"
      throw AdvisedFailure(cause: refusal, message: message)
    }
  }
}

extension Outage {
  var line: String {
    let cause = reason.map { ": \($0.printable)" } ?? "."
    let last = nights.upperBound - 1
    return "Outage \(id): \(unit) is out of order from \(nights.lowerBound) to \(last)\(cause)"
  }
}
