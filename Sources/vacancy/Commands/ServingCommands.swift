import Foundation
import HTTPServer
import Postgres
import Telemetry
import VacancyDomain
import VacancyJSON
import VacancyStore
import VacancyWorker

extension Option {
  static let listen = Option(
    "listen", value: "ADDR", "The host and port to listen on: 127.0.0.1:8080 by default.")
}

extension Command {
  static let serve = Command(
    name: "serve", summary: "Serve the HTTP API.",
    details: "On SIGTERM it finishes the requests in flight, and exits.",
    options: [.listen], example: "vacancy serve --listen 0.0.0.0:8080"
  ) { arguments in
    let termination = Termination()
    let address = try arguments.listenAddress()
    let servers = try Servers(
      at: address, databaseURL: Environment.checkedDatabaseURL(),
      policy: Environment.connectionPolicy())
    termination.wait()
    servers.stop()
  }

  static let worker = Command(
    name: "worker",
    summary: "Rebuild grids as data changes, release expired holds, and run connections.",
    details: "Any number can run at once. On SIGTERM it finishes what it is building, and exits.",
    example: "vacancy worker"
  ) { _ in
    let termination = Termination()
    let worker = try Worker(
      databaseURL: Environment.checkedDatabaseURL(), clock: Environment.clock(),
      rebuildConnections: Environment.rebuildConnections(), policy: Environment.connectionPolicy())
    Thread.detachNewThread {
      termination.wait()
      worker.stop()
    }
    worker.run(version: Program.version, commit: Program.commit)
  }

  static let recompute = Command(
    name: "recompute", operands: "[PROPERTY]",
    summary: "Rebuild every grid in the horizon: the nightly batch.",
    details: """
      It also drops past grids, and undo data and idempotency keys that are too old, and erases
      guests where a property sets erase_guests_after_months. It can run beside workers. A property
      that fails is reported and stops no other; the exit status is then 1.
      """,
    options: [.json], example: "vacancy recompute"
  ) { arguments in
    let clock = try Environment.clock()
    let database = try Environment.database(connections: Environment.rebuildConnections())
    let outcome = try database.recompute(only: arguments.operand(0), clock: clock) {
      doneCount, totalCount in
      Terminal.progress("Rebuilt \(doneCount) of \(totalCount) properties…")
    }
    Terminal.progress("")
    if arguments.wantsJSON {
      Terminal.show(json: outcome.json)
    } else {
      Terminal.show(outcome.summary)
    }
    for (property, reason) in outcome.failures {
      Terminal.say("\(property) could not be built: \(reason.printable)")
    }
    guard outcome.failures.isEmpty else { throw ReportedFailure() }
  }
}

extension Rebuilder.Outcome {
  fileprivate var summary: String {
    let months = counted(rateMonths, "month")
    let rebuilt = "Rebuilt \(months) of \(counted(properties, "property", plural: "properties"))."
    guard erasedBookings > 0 else { return rebuilt }
    return "\(rebuilt) Erased the guests of \(counted(erasedBookings, "booking"))."
  }

  fileprivate var json: [UInt8] {
    JSONWriter.object { json in
      json.put("properties", properties)
      json.put("months", rateMonths)
      if erasedBookings > 0 { json.put("erased", erasedBookings) }
      json.put("failures", each: failures) { json, failure in
        json.put("property", failure.property)
        json.put("reason", failure.reason)
      }
    }
  }
}

extension Environment {
  static func rebuildConnections() throws(UsageError) -> Int {
    try poolSize("VACANCY_POOL_REBUILDS") ?? Rebuilder.threads
  }
}

extension Arguments {
  func listenAddress() throws(UsageError) -> ListenAddress {
    let text = self[Option.listen.name] ?? "127.0.0.1:8080"
    guard let address = ListenAddress(text) else {
      throw UsageError("--listen takes HOST:PORT, not '\(text.excerpt)'.")
    }
    return address
  }
}
