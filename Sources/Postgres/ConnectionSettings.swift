import CLibPQ

/// Where and how to connect.
package struct ConnectionSettings: Sendable {
  /// Any libpq connection string. What it sets wins over the defaults here.
  package var url: String
  package var applicationName: String
  /// Whether a standby will do. Otherwise the first host that takes writes is chosen, which follows a failover.
  package var allowsStandby = false
  /// The longest silence while an answer is awaited, after which the connection is given up.
  package var timeout: Duration?

  package init(url: String, applicationName: String) {
    self.url = url
    self.applicationName = applicationName
  }

  var parameters: [(String, String)] {
    [
      ("fallback_application_name", applicationName), ("connect_timeout", "3"),
      ("target_session_attrs", allowsStandby ? "any" : "read-write"), ("keepalives_idle", "10"),
      ("keepalives_interval", "3"), ("keepalives_count", "3"),
      // No keepalive is sent while data is unacknowledged, and the kernel would go on trying for a quarter of an hour.
      ("tcp_user_timeout", "30000"), ("dbname", url), ("client_encoding", "UTF8"),
    ]
  }

  /// An @ or a / in a URL's password makes libpq take part of it for a host, a port or a database.
  var isWellFormed: Bool {
    guard url.contains("=") || url.contains("://") else { return !url.contains("@") }
    // An array that ends with a null keyword, and is ours to free.
    guard let options = PQconninfoParse(url, nil) else { return false }
    defer { PQconninfoFree(options) }
    return sequence(first: options) { $0 + 1 }.prefix { $0.pointee.keyword != nil }.allSatisfy { option in
      let value = option.pointee.val.map { String(cString: $0) } ?? ""
      switch String(cString: option.pointee.keyword) {
      // One that starts a host names an abstract socket, and a socket's folder may have any name.
      case "host": return value.split(separator: ",").allSatisfy { $0.hasPrefix("/") || !$0.dropFirst().contains("@") }
      case "port": return value.allSatisfy { $0.isNumber || $0 == "," }
      case "dbname": return !value.contains("@") || !url.contains("://") || url.contains("%40")
      default: return true
      }
    }
  }
}
