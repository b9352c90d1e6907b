import HTTPServer
import Telemetry
import VacancyAPI
import VacancyChannels

/// The API's listeners, set up from the environment.
struct Servers {
  private let api: Server
  private let metrics: Server?

  var address: ListenAddress { api.address }

  init(
    at address: ListenAddress, databaseURL: String, usesReplica: Bool = true,
    policy: ConnectionPolicy = ConnectionPolicy()
  ) throws {
    var settings = try Environment.serviceSettings(databaseURL: databaseURL)
    settings.connections = policy
    if usesReplica { settings.replicaURL = Environment["DATABASE_READ_URL"] }
    var listening = Server.Settings(address: address)
    if let seconds = try Environment.number("VACANCY_CLIENT_TIMEOUT", 1...3600) {
      listening.timeout = .seconds(seconds)
    }
    let metricsAddress = try Environment.value(
      "VACANCY_METRICS_LISTEN", ListenAddress.init, expected: "HOST:PORT")

    let service = try Service(settings)
    listening.unreadAnswers = service.unreadAnswers
    metrics = try metricsAddress.map { address in
      var listening = Server.Settings(address: address)
      listening.loops = 1
      listening.connections = 64
      return try Server(listening, responder: service.metricsResponder)
    }
    api = try Server(listening, responder: service)
    Log.info(
      "listening",
      [
        "address": api.address, "metrics_address": metrics?.address,
        "version": Program.version, "commit": Program.commit,
      ])
  }

  func stop() {
    Log.info("stopping")
    if api.stop() { Log.info("stopped") } else { Log.error("stopped_with_requests_in_flight") }
  }
}

extension Environment {
  fileprivate static func serviceSettings(databaseURL: String) throws -> Service.Settings {
    var settings = Service.Settings(databaseURL: databaseURL)
    settings.version = Program.version
    settings.commit = Program.commit
    settings.clock = try clock()
    if let megabytes = try number("VACANCY_MEMORY_MB", 1...1 << 20) {
      settings.memory = megabytes << 20
    }
    if let size = try poolSize("VACANCY_POOL_SHOPPING") { settings.poolSizes.shopping = size }
    if let size = try poolSize("VACANCY_POOL_BOOKINGS") { settings.poolSizes.bookings = size }
    if let size = try poolSize("VACANCY_POOL_ADMIN") { settings.poolSizes.admin = size }
    settings.cachesResponses = try choice("VACANCY_RESPONSE_CACHE", ["on", "off"]) != "off"
    settings.logsEverything = try choice("VACANCY_LOG", ["notable", "all"]) == "all"
    settings.webFolder = self["VACANCY_WEB_DIR"]
    settings.trustedProxies = try networks("VACANCY_TRUSTED_PROXIES")
    return settings
  }

  /// A variable that lists addresses or ranges.
  static func networks(_ name: String) throws(UsageError) -> [Network] {
    func parse(_ text: String) -> [Network]? {
      let words = text.split { $0 == "," || $0 == " " }
      let networks = words.compactMap(Network.init)
      return networks.count == words.count ? networks : nil
    }
    let expected = "addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8"
    return try value(name, parse, expected: expected) ?? []
  }
}
