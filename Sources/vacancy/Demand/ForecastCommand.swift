import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Command {
  static let forecast = Command(
    name: "forecast", operands: "PROPERTY", summary: "Forecast the rooms that nights will sell.",
    details: """
      It learns from the property's own bookings and cancellations. The range is 30 nights from \
      today by default. A DAY is \(Day.typedForms).
      """,
    options: [
      Option("from", value: "DAY", "The first night."),
      Option("to", value: "DAY", "The last night."),
      Option("room", value: "CODE", "Only this room type."),
      Option("as-of", value: "DAY", "Forecast from what was known at the end of this day."),
      Option("accuracy", "Show how right it has been in the last half year."), .json,
    ], example: "vacancy forecast harbour --from 2027-07-01 --to 2027-08-31"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    let from = try desk.day(option: "from") ?? desk.day(option: "as-of") ?? desk.today
    let to = try desk.day(option: "to") ?? from + 29
    let range = [("from", from.description), ("to", to.description)]
    let others = desk.resolvingDays(arguments.query(["room", "as_of"], operands: []))
    let request = try ForecastTable.Request(range + others)

    if arguments.has("accuracy") {
      let record = try desk.perform(Operations.judgeForecast, request.room)
      guard !arguments.wantsJSON else { return Terminal.show(json: Answer.trackRecord(record)) }
      return Terminal.show(record.drawing)
    }
    let table = try desk.perform(Operations.forecast, request)
    guard !arguments.wantsJSON else { return Terminal.show(json: Answer.forecast(table)) }
    Terminal.show(ForecastDrawing(table: table, property: desk.property).text)
  }
}
