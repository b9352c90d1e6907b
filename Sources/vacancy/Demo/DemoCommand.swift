import Foundation
import Postgres
import VacancyDomain
import VacancyImport
import VacancyStore
import VacancyWorker

extension Command {
  static let demo = Command(
    name: "demo", summary: "Serve a sample hotel from a scratch database.",
    details:
      "It runs a worker and the API until it is stopped, and then deletes the database. No other data is touched.",
    options: [.listen], example: "vacancy demo"
  ) { arguments in
    let termination = Termination()
    let (address, clock) = (try arguments.listenAddress(), try Environment.clock())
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

    let today =
      try database.session { try $0.zone(named: SampleHotel.timeZone) }?.day(at: clock.now) ?? clock.now.utc.day
    let files = SampleHotel(today: today).files.map { ImportFile(name: $0.name, bytes: Array($0.text.utf8)) }
    _ = try Importer(database, now: clock.now, who: "demo").run(files, ImportOptions())
    _ = try database.recompute(clock: clock)
    let key = try database.session { try $0.createKey(.admin, property: nil, room: nil, feed: nil) }

    let servers = try Servers(at: address, databaseURL: cluster.url, usesReplica: false)
    let worker = Worker(databaseURL: cluster.url, clock: clock)
    Thread.detachNewThread { worker.run() }
    let (site, arrival) = ("http://\(servers.address)", today + 30)
    let home = "\(site)/v1/properties/\(SampleHotel.code)"
    let rows = [
      ["Booking page", "\(site)/book/\(SampleHotel.code)"], ["Month view", "\(home)/calendar"],
      ["Quote", "\(home)/quote?check_in=\(arrival)&check_out=\(arrival + 3)"], ["API", "\(site)/openapi.json"],
      ["Promo code", "FRIENDS"], ["Admin key", key.secret],
    ]
    Terminal.show(
      """
      Harbour Hotel is open. Ctrl-C stops it, and deletes its data.

      \(Table.text(rows, indent: 2))

      To try the commands on it, in another terminal:

        export DATABASE_URL='\(cluster.url)'
        \(CommandLine.arguments[0].printable) calendar \(SampleHotel.code)

      """)
    termination.wait()
    worker.stop()
    servers.stop()
  }
}
