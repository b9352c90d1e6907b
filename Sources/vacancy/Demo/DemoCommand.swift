import Foundation
import HTTPServer
import Postgres
import VacancyChannels
import VacancyDomain
import VacancyImport
import VacancyStore
import VacancyWorker

extension Command {
  static let demo = Command(
    name: "demo", operands: "[FOLDER...]", summary: "Serve a sample hotel from a scratch database.",
    details: """
      It runs a worker and the API until it is stopped, and then deletes the database. \
      No other data is touched.
      Given folders, such as examples/alpine, it loads their files in place of the sample hotel. \
      A property with no
      bookings is given some.
      """,
    options: [.listen], example: "vacancy demo"
  ) { arguments in
    let termination = Termination()
    let address = try arguments.listenAddress()
    let clock = try Environment.clock()
    let givenFiles = try arguments.operands.map(files(in:))
    let folder = FileManager.default.temporaryDirectory.appending(
      path: "vacancy-demo-\(Secrets.hex(Secrets.random(count: 6)))")
    let cluster = try LocalCluster(folder: folder.path)
    defer {
      _ = try? cluster.stop()
      try? FileManager.default.removeItem(at: folder)
    }
    try cluster.start()
    let database = Environment.connect(to: cluster.url, connections: 2)
    try database.migrate()
    let demo = try DemoData(loading: givenFiles, into: database, clock: clock)

    let mailbox = DemoMailbox()
    let mailServer = try mailbox.serve()
    defer { _ = mailServer?.stop() }
    var policy = try Environment.throwawayConnectionPolicy()
    policy.publicURL = policy.publicURL ?? "http://\(address)"
    policy.mailbox = mailbox.standIn
    let connections = Connections(database, policy: policy, now: clock.now, who: "demo")
    try mailbox.connect(demo.properties, through: connections)

    let servers = try Servers(
      at: address, databaseURL: cluster.url, usesReplica: false, policy: policy)
    let worker = Worker(databaseURL: cluster.url, clock: clock, policy: policy)
    Thread.detachNewThread { worker.run(version: Program.version, commit: Program.commit) }
    Terminal.show(
      welcome(
        to: demo, at: "http://\(servers.address)", mail: mailServer?.address,
        databaseURL: cluster.url, now: clock.now))
    termination.wait()
    worker.stop()
    servers.stop()
  }

  private static func files(in folder: String) throws -> [ImportFile] {
    guard ImportFile.isFolder(folder) else {
      throw UsageError("'\(folder.excerpt)' is not a folder with files to import.")
    }
    return try ImportFile.all(at: folder)
  }

  private static func welcome(
    to demo: DemoData, at site: String, mail: ListenAddress?, databaseURL: String, now: Instant
  )
    -> String
  {
    let first = demo.properties[0]
    let home = "\(site)/v1/properties/\(first.code)"
    let arrival = first.clock(at: now).today + 30
    var rows = [
      ["Console", "\(site)/admin"], ["Admin key", demo.adminKey], ["Desk key", demo.deskKey],
    ]
    if demo.properties.contains(where: \.face.isListed) {
      rows.append(["Search page", "\(site)/book"])
    }
    rows += demo.properties.prefix(10).map { ["Booking page", "\(site)/book/\($0.code)"] }
    rows += [
      ["Month view", "\(home)/calendar"],
      ["Quote", "\(home)/quote?check_in=\(arrival)&check_out=\(arrival + 3)"],
      ["API", "\(site)/openapi.json"],
    ]
    if let mail { rows.append(["Mail", "http://\(mail)"]) }
    if let promoCode = first.promotions.all.compactMap(\.promoCode).first {
      rows.append(["Promo code", promoCode])
    }
    let subject = demo.properties.count == 1 ? first.name.printable : "The demo"
    return """
      \(subject) is open. Ctrl-C stops it, and deletes its data.

      \(Table.text(rows, indent: 2))

      Sign in as \(demo.adminEmail) with the password \(demo.adminPassword)

      To try the commands on it, in another terminal:

        export DATABASE_URL='\(databaseURL)'
        \(CommandLine.arguments[0].printable) calendar \(first.code)

      """
  }
}
