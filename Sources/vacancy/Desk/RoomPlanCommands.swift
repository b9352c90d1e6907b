import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  private static let nightsDrawn = 14

  static let roomPlan = Command(
    name: "room-plan", operands: "PROPERTY", summary: "Draw who sleeps in which unit.",
    details: "A DAY is \(Day.typedForms).",
    options: [
      Option("from", value: "DAY", "The first night: today by default."),
      Option("to", value: "DAY", "The last night: two weeks are shown by default."), .json,
    ], example: "vacancy room-plan harbour"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let from = try desk.day(option: "from") ?? desk.today
    let to = try desk.day(option: "to") ?? from + (nightsDrawn - 1)
    let view = try desk.perform(Operations.readRoomPlan, (from, to))
    if arguments.wantsJSON { return Terminal.show(json: Answer.roomPlan(view)) }
    Terminal.show(RoomPlanDrawing(view: view).text)
  }

  static let chooseUnit = Command(
    name: "booking unit", operands: "PROPERTY BOOKING",
    summary: "Fix a booking's room in a unit, or leave it to the plan again.",
    details: "BOOKING is its reference or its id. A DAY is \(Day.typedForms).",
    options: [
      Option("unit", value: "NAME", "The unit to fix it in."),
      Option("free", "Let the plan choose."),
      Option("room-id", value: "ID", "Which of the booking's rooms, if it has several."),
      Option("from", value: "DAY", "Move the guest from this night."), .preview, .json,
    ], example: "vacancy booking unit harbour K7M2QX9P --unit 101"
  ) { arguments in
    guard arguments.has("unit") != arguments.has("free") else {
      throw UsageError("Give either --unit NAME or --free.")
    }
    let desk = try TerminalDesk(arguments)
    var choice = UnitChoice(unit: arguments["unit"])
    choice.roomID = try arguments.value("room-id", { Int($0) }, expected: "a whole number")
    choice.from = try desk.day(option: "from")
    try desk.take(Operations.chooseUnit, choice, on: desk.namedBooking())
  }

  static let cleanUnit = Command(
    name: "unit clean", operands: "PROPERTY UNIT", summary: "Record that a unit has been cleaned.",
    options: [Option("not", "Record that it needs cleaning."), .json],
    example: "vacancy unit clean harbour 101"
  ) { arguments in
    let isClean = !arguments.has("not")
    let desk = try TerminalDesk(arguments)
    let unit = try desk.perform(Operations.markClean, (arguments.operands[1], isClean))
    if arguments.wantsJSON { return Terminal.show(json: Answer.unit(unit, isClean: isClean)) }
    Terminal.show("\(unit.name) \(isClean ? "is clean" : "needs cleaning").")
  }
}
