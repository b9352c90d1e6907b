import VacancyDomain

/// What holds for every command, as the manual page and docs/commands.md both say it. What is typed
/// stands in backticks.
struct Convention {
  let title: String
  let text: String

  static let all = [
    Convention(
      title: "Getting help",
      text: """
        `vacancy help` lists the commands, and `vacancy help booking` those of a group.
        `vacancy help booking make` explains one, with each option and an example.
        A mistyped command, option or code is refused with the nearest right one.
        """),
    Convention(
      title: "Which database",
      text: """
        Commands use the database in `DATABASE_URL`. Without it they start a private PostgreSQL,
        and say so. On a machine that the Debian package has taken live, run them with `sudo`:
        they then take the service's variables, unless you name a database or a data folder.
        installing.md lists the variables.
        """),
    Convention(
      title: "Operands",
      text: """
        PROPERTY is a property's code, and BOOKING a booking's reference or id.
        IN and OUT are the days of check-in and check-out.
        A DAY is \(Day.typedForms). Days and times are the property's,
        but under `--json` deadlines are instants in UTC, as in the API.
        """),
    Convention(
      title: "In scripts",
      text: """
        Results go to standard output, and all else to standard error.
        Under `--json`, an error is an object on standard output too, with a `code` and a `detail`.
        """),
  ]

  static let exitStatuses: [(status: Int, meaning: String)] = [
    (0, "Done."),
    (1, "Refused. The error is the API's, as in api.md, or else has the code `failed`."),
    (2, "The command line or a variable is wrong: `usage`."),
    (3, "The database failed, or its schema is too old or too new: `database_unavailable`."),
  ]
}
