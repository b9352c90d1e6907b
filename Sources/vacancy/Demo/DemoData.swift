import VacancyDomain
import VacancyImport
import VacancyOperations
import VacancyShopping
import VacancyStore
import VacancyWorker

/// What the demo's database is filled with.
struct DemoData {
  /// There is at least one.
  let properties: [Property]
  let adminKey: String
  let deskKey: String
  let adminEmail = "demo@example.com"
  let adminPassword = Secrets.hex(Secrets.random(count: 8))

  /// Loads each set of files as one import. With none, it loads the sample hotel.
  init(loading fileSets: [[ImportFile]], into database: Database, clock: RulesClock) throws {
    let now = clock.now
    let importer = Importer(database, now: now, who: "demo")
    if fileSets.isEmpty {
      let zone = try database.session { try $0.zone(named: SampleHotel.timeZone) }
      let hotel = SampleHotel(
        today: zone?.day(at: now) ?? now.utc.day, pictures: try Self.addPictures(to: database))
      _ = try importer.run(hotel.files, ImportOptions())
    }
    for files in fileSets { _ = try importer.run(files, ImportOptions()) }

    properties = try database.session { session in try session.propertyKeys().map(session.property)
    }
    guard !properties.isEmpty else { throw UsageError("These folders hold no property file.") }
    for property in properties
    where try database.session({ try $0.bookingCount(of: property.code.key) }) == 0 {
      let today = property.clock(at: now).today
      let rates = try RateTable(
        of: property.code.key, days: SampleBookings.days(around: today), room: nil, from: database)
      if let sheet = SampleBookings(rates: rates, today: today).sheet {
        _ = try importer.run([sheet], ImportOptions())
      }
    }
    _ = try database.recompute(clock: clock)
    adminKey = try database.session { try $0.createKey(.admin, name: "Manager") }.secret
    deskKey = try database.session { try $0.createKey(.desk, name: "Front desk") }.secret
    try addAdmin(to: database)
  }

  private func addAdmin(to database: Database) throws {
    var profile = User.Profile(email: adminEmail, role: .admin)
    profile.name = "Manager"
    let hash = try Password.hash(adminPassword)
    try database.writeStaff { session in
      _ = try session.setPassword(hash: hash, of: session.addUser(profile).id)
    }
  }

  private static func addPictures(to database: Database) throws -> [SamplePicture: String] {
    guard let hotel = Code(SampleHotel.code) else { return [:] }
    var paths: [SamplePicture: String] = [:]
    for picture in SamplePicture.allCases {
      let png = picture.png
      paths[picture] = try database.session { try $0.addImage(png, kind: .png, to: hotel) }.path
    }
    return paths
  }
}
