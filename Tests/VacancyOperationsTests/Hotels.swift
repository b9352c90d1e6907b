import Foundation
import Postgres
import Testing
import VacancyChannels
import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

/// A real database with three properties, of which only `inn` takes bookings from the public.
struct Hotels {
  private struct PlainBackend: SoleCallerBackend {
    let database: Database
    let grids: GridLoader

    func connectionPolicy() -> ConnectionPolicy { ConnectionPolicy() }
  }

  /// One of the inn's.
  let booking: Subject
  /// No key is tied to this one.
  let closedProperty = Subject(property: Code("lodge"))
  private let cluster: LocalCluster
  private let backend: PlainBackend
  private let secrets: [Caller: String]

  init() throws {
    // Under /tmp, which the user `postgres` can enter when the tests run as root.
    cluster = try LocalCluster(folder: "/tmp/vacancy-test-\(UUID().uuidString)")
    try cluster.start()
    let settings = ConnectionSettings(url: cluster.url, applicationName: "tests")
    let database = Database(Pool(settings, size: 2))
    try database.migrate()
    let clock = RulesClock(frozenAt: Instant("2027-01-04T09:00:00Z"))
    backend = PlainBackend(database: database, grids: GridLoader(database, clock: clock))

    let files = [
      Self.settings(of: "inn", publicBooking: "hold"),
      Self.settings(of: "lodge", publicBooking: "none"),
      Self.settings(of: "manor", publicBooking: "none"),
      ImportFile(name: "rates.csv", bytes: Array(Self.rates.utf8)),
    ]
    _ = try Importer(database, now: clock.now, who: "tests").run(files, ImportOptions())

    func key(_ scope: APIKey.Scope, of property: String?) throws -> String {
      let (room, feed) = scope == .feed ? (Code("DBL"), Code("site")) : (nil, nil)
      return try database.session {
        try $0.createKey(scope, property: property.flatMap(Code.init), room: room, feed: feed)
      }.secret
    }
    func session(_ role: User.Role, mustEnrol: Bool = false) throws -> String {
      var profile = User.Profile(email: "\(role)-\(mustEnrol)@example.com", role: role)
      profile.property = "inn"
      profile.requiresAuthenticator = mustEnrol
      return try database.writeStaff { try $0.startSession(of: $0.addUser(profile), browser: nil) }
    }
    let own = try Self.book(at: backend)
    booking = Subject(property: Code("inn"), booking: own.booking.id)
    secrets = [
      .token: try #require(own.token),
      .tokenOfAnotherBooking: try #require(Self.book(at: backend).token),
      .bookKey: try key(.book, of: "inn"),
      .deskKey: try key(.desk, of: "inn"),
      .adminKey: try key(.admin, of: "inn"),
      .ratesKey: try key(.rates, of: "inn"),
      .deskUser: try session(.desk),
      .ratesUser: try session(.rates),
      .adminUser: try session(.admin),
      .adminUserWhoMustEnrol: try session(.admin, mustEnrol: true),
      .feedKey: try key(.feed, of: "inn"),
      .adminKeyOfAnotherProperty: try key(.admin, of: "manor"),
      .adminKeyForAll: try key(.admin, of: nil),
    ]
  }

  func remove() {
    _ = try? cluster.stop()
    try? FileManager.default.removeItem(atPath: cluster.folder)
  }

  func context(of caller: Caller, on subject: Subject) throws -> Context {
    Context(try principal(of: caller), on: subject, using: backend)
  }

  private func principal(of caller: Caller) throws -> Principal {
    if caller == .nobody { return Principal(anonymous: 1) }
    if caller == .terminal { return Principal(terminalUser: "tests") }
    let secret = try #require(secrets[caller])
    if let signedIn = try backend.database.session({ try $0.signedIn(secret: secret) }) {
      return Principal(signedIn, secret: secret)
    }
    return try Principal(secret: secret) { secret in
      try backend.database.session { try $0.key(secret: secret) }
    }
  }

  private static let rates = """
    property,room,plan,from,to,price
    inn,DBL,FLEX,2027-03-01,2027-03-31,100
    """

  private static func settings(of code: String, publicBooking: String) -> ImportFile {
    let text = """
      {"code": "\(code)", "name": "\(code)", "time_zone": "Europe/Berlin", "currency": "EUR",
       "public_booking": "\(publicBooking)",
       "rooms": [{"code": "DBL", "name": "Double", "count": 5, "max_guests": 2}],
       "plans": [{"code": "FLEX", "name": "Flexible"}]}
      """
    return ImportFile(name: "\(code).json", bytes: Array(text.utf8))
  }

  private static func book(at backend: PlainBackend) throws -> Receipt {
    let body = """
      {"check_in": "2027-03-01", "check_out": "2027-03-03", "guest": {"name": "Guest One"},
       "rooms": [{"room": "DBL", "plan": "FLEX", "adults": 2}]}
      """
    let order = IdempotentOrder(
      try BookingRequest.order(Array(body.utf8)), idempotencyKey: UUID().uuidString,
      from: .key(secret: "tests"))
    return try backend.book(order, at: "inn")
  }
}
