import VacancyDomain
import VacancyExport
import VacancyOperations

extension Command {
  static let export = Command(
    name: "export", operands: "PROPERTY",
    summary: "Print a property's rates, settings, bookings or accounts.",
    details: """
      Rates and bookings are CSV, and the settings are a property file. Runs of equal days share a
      row, and a value that is not set is written as -. Holds, and nights blocked by iCalendar
      feeds, are left out. An import reads all of these. The accounts are CSV for a bookkeeper,
      with a row for each payment, refund and item.
      """,
    options: [
      Option("what", value: "rates|property|bookings|accounts", "What to print: rates by default."),
      Option("from", value: "DAY", "Leave out earlier days, and bookings that left before it."),
      Option("to", value: "DAY", "Leave out later days, and bookings that arrive after it."),
    ],
    example: "vacancy export harbour --from 2027-06-01 --to 2027-08-31 > summer.csv"
  ) { arguments in
    let export = try arguments.choice("what", Export.self) ?? .rates
    let period = Period(from: try arguments.day("from"), to: try arguments.day("to"))
    if let from = period.from, let to = period.to, to < from {
      throw UsageError("--to must not be before --from.")
    }
    try arguments.perform(
      Operations.export, (export, period, Terminal.write(file:)))
  }
}
