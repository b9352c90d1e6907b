import HTTPServer
import Telemetry
import VacancyAPI

/// The API's listeners, set up from the environment.
struct Servers {
  private let api: Server
  private let metrics: Server?

  var address: ListenAddress { api.address }

  init(at address: ListenAddress, databaseURL: String, usesReplica: Bool = true) throws {
    var settings = Service.Settings(databaseURL: databaseURL)
    settings.replicaURL = usesReplica ? Environment["DATABASE_READ_URL"] : nil
    settings.clock = try Environment.clock()
    settings.memory = try Environment.number("VACANCY_MEMORY_MB", 1...1 << 20).map { $0 << 20 } ?? settings.memory
    settings.cachesResponses = try Environment.choice("VACANCY_RESPONSE_CACHE", ["on", "off"]) != "off"
    settings.logsEverything = try Environment.choice("VACANCY_LOG", ["notable", "all"]) == "all"
    settings.version = Program.version
    settings.webFolder = Environment["VACANCY_WEB_DIR"]
    settings.trustedProxies =
      try Environment.value(
        "VACANCY_TRUSTED_PROXIES",
        { text in
          let networks = text.split { $0 == "," || $0 == " " }.map(Network.init)
          return networks.contains { $0 == nil } ? nil : networks.compactMap(\.self)
        }, expected: "addresses or ranges with commas between them, such as 127.0.0.1,10.0.0.0/8") ?? []

    var listening = Server.Settings(address: address)
    listening.timeout =
      try Environment.number("VACANCY_CLIENT_TIMEOUT", 1...3600).map { .seconds($0) } ?? listening.timeout
    let metricsAddress = try Environment.value("VACANCY_METRICS_LISTEN", ListenAddress.init, expected: "HOST:PORT")

    let service = try Service(settings)
    metrics = try metricsAddress.map { address in
      var listening = Server.Settings(address: address)
      (listening.loops, listening.connections) = (1, 64)
      return try Server(listening, responder: service.metricsResponder)
    }
    api = try Server(listening, responder: service)
    Log.info("listening", ["address": api.address, "metrics_address": metrics?.address, "version": Program.version])
  }

  func stop() {
    Log.info("stopping")
    if api.stop() { Log.info("stopped") } else { Log.error("stopped_with_requests_in_flight") }
  }
}
