import CLibPQ
import Foundation

/// Where and how to connect.
package struct ConnectionSettings: Sendable {
  typealias Parameter = (name: String, value: String)

  /// libpq reads its variable only for a parameter that it is not given, so a default must stay out
  /// of the way.
  private static let defaultConnectTimeout: [Parameter] =
    ProcessInfo.processInfo.environment["PGCONNECT_TIMEOUT", default: ""].isEmpty
    ? [("connect_timeout", "3")] : []

  /// Any libpq connection string. What it sets wins over the defaults here.
  package var url: String
  package var applicationName: String
  /// Whether a standby will do. Otherwise the first host that takes writes is chosen, which follows
  /// a failover.
  package var allowsStandby = false
  /// The longest silence while an answer is awaited, after which the connection is given up.
  package var timeout: Duration?

  package init(url: String, applicationName: String) {
    self.url = url
    self.applicationName = applicationName
  }

  /// A later parameter wins over an earlier one, and `dbname` brings in all that the connection
  /// string sets.
  var parameters: [Parameter] {
    Self.defaultConnectTimeout + [
      ("fallback_application_name", applicationName),
      ("target_session_attrs", allowsStandby ? "any" : "read-write"),
      ("keepalives_idle", "10"),
      ("keepalives_interval", "3"),
      ("keepalives_count", "3"),
      // No keepalive is sent while data is unacknowledged, and the kernel would go on trying for a
      // quarter of an hour.
      ("tcp_user_timeout", "30000"),
      ("dbname", url),
      ("client_encoding", "UTF8"),
    ]
  }

  /// An @ or a / in a URL's password makes libpq take part of it for a host, a port or a database.
  var isWellFormed: Bool {
    let isURL = url.contains("://")
    guard isURL || url.contains("=") else { return !url.contains("@") }
    guard let parsed = parsedURL else { return false }
    // An @ that starts a host names an abstract socket, and a socket's folder may have any name.
    let hosts = parsed["host", default: ""].split(separator: ",")
    guard hosts.allSatisfy({ $0.hasPrefix("/") || !$0.dropFirst().contains("@") }) else {
      return false
    }
    guard parsed["port", default: ""].allSatisfy({ $0.isNumber || $0 == "," }) else { return false }
    return !isURL || !parsed["dbname", default: ""].contains("@") || url.contains("%40")
  }

  /// What the connection string sets, as libpq reads it.
  private var parsedURL: [String: String]? {
    // An array that ends with a null keyword, and is ours to free.
    guard let options = PQconninfoParse(url, nil) else { return nil }
    defer { PQconninfoFree(options) }
    var values: [String: String] = [:]
    var option = options
    while let keyword = option.pointee.keyword {
      if let value = option.pointee.val {
        values[String(cString: keyword)] = String(cString: value)
      }
      option += 1
    }
    return values
  }
}
