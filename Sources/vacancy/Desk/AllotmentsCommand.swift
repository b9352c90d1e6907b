import VacancyDomain
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Command {
  static let allotments = Command(
    name: "allotments", operands: "PROPERTY",
    summary: "List the rooms that are kept for plans, and their pick-up.",
    details: "A DAY is \(Day.typedForms).",
    options: [
      Option("from", value: "DAY", "The first night: today by default."),
      Option("to", value: "DAY", "The last night."),
      Option("plan", value: "CODE", "Only this plan."), .json,
    ], example: "vacancy allotments harbour"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let query = desk.resolvingDays(arguments.query(AllotmentFilter.names, operands: []))
    let list = try desk.perform(Operations.listAllotments, AllotmentFilter(query))
    if arguments.wantsJSON { return Terminal.show(json: list.answer) }
    Terminal.show(list.products.isEmpty ? "There are no such allotments." : list.table)
  }
}

extension AllotmentList {
  fileprivate var table: String {
    var rows = [["Plan", "Room", "Night", "Allotment", "Picked up", "Left", "Release"]]
    for held in products {
      let plan = property.plans[held.product.plan].code.text
      let room = property.rooms[held.product.room].code.text
      for allotment in held.nights {
        let counts = [allotment.size, allotment.pickedUp, allotment.left(on: today)]
        rows.append(
          [plan, room, "\(allotment.night)"] + counts.map(String.init) + [release(of: allotment)])
      }
    }
    return Table.text(rows, numbers: [3, 4, 5])
  }

  private func release(of allotment: Allotment) -> String {
    guard let day = allotment.releaseDay else { return "never" }
    return allotment.isReleased(on: today) ? "released on \(day)" : "\(day)"
  }
}
