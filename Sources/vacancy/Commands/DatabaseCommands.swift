import VacancyDomain
import VacancyJSON
import VacancyStore

extension Command {
  static let migrate = Command(
    name: "migrate", summary: "Bring the schema up to date.",
    details: "It is safe to run twice, and from several processes at once.",
    example: "DATABASE_URL=postgresql://vacancy@db.example.com/vacancy vacancy migrate"
  ) { _ in
    let applied = try Environment.connect(to: Environment.databaseURL(), connections: 1).migrate()
    for migration in applied { Terminal.show("Applied \(migration.name).") }
    Terminal.show("The schema is up to date.")
  }

  static let databaseStatus = Command(
    name: "db status", summary: "Say where the private database is, and whether it runs.",
    options: [.json],
    example: "vacancy db status"
  ) { arguments in
    let cluster = try Environment.privateCluster()
    let status =
      if try cluster.isRunning { "running" } else if cluster.exists { "stopped" } else { "absent" }
    noteOtherDatabase()
    guard arguments.wantsJSON else {
      return Terminal.show("The private database in \(cluster.folder.printable) is \(status).")
    }
    Terminal.show(
      json: JSONWriter.object { json in
        json.put("status", status)
        json.put("folder", cluster.folder)
        json.put("url", cluster.url)
      })
  }

  static let databaseURL = Command(
    name: "db url", summary: "Start the private database, and print its connection string.",
    example: #"psql "$(vacancy db url)""#
  ) { _ in
    noteOtherDatabase()
    Terminal.show(try Environment.privateDatabaseURL())
  }

  static let databaseStop = Command(
    name: "db stop", summary: "Stop the private database.",
    details: "The next command that needs it starts it again.",
    example: "vacancy db stop"
  ) { _ in
    noteOtherDatabase()
    Terminal.show(
      try Environment.privateCluster().stop()
        ? "The private database is stopped." : "It was not running.")
  }

  private static func noteOtherDatabase() {
    if Environment["DATABASE_URL"] != nil {
      Terminal.say("DATABASE_URL is set, so other commands do not use this database.")
    }
  }
}
