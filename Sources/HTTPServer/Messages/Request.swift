import CMicroHTTPD
import Glibc

/// A request, copied out of libmicrohttpd so that any thread may read it.
package struct Request: Sendable {
  /// Why a request could not be taken in whole. It must be refused.
  package enum Flaw: Sendable {
    case targetTooLong(limit: Int)
    case nulInTarget
    case bodyTooLarge(limit: Int)
    /// Other requests' bodies fill the memory that is set aside for them.
    case noRoomForBody
  }

  /// A body of up to this many bytes is read without being screened. It takes none of the memory
  /// that longer bodies share, so no number of stalled clients can keep it out.
  package static let smallBodyLimit = 32 << 10

  package let method: String
  /// Percent-decoded.
  package let path: String
  package private(set) var query: [(name: String, value: String)]
  package private(set) var headers: Headers
  package let peer: IPAddress
  package internal(set) var body: [UInt8]
  package internal(set) var flaw: Flaw?

  package init(
    method: String, path: String, query: [(name: String, value: String)] = [],
    headers: Headers = Headers(),
    body: [UInt8] = [], peer: IPAddress = .loopback
  ) {
    self.method = method
    self.path = path
    self.query = query
    self.headers = headers
    self.body = body
    self.peer = peer
  }

  package var acceptsGzip: Bool {
    guard let choices = headers["Accept-Encoding"]?.lowercased().split(separator: ",") else {
      return false
    }
    return choices.contains { choice in
      let parts = choice.split { $0 == ";" || $0 == " " }
      let isRefused = parts.dropFirst().contains { weight in
        Double(weight.trimmingPrefix("q=")) == 0
      }
      return parts.first == "gzip" && !isRefused
    }
  }

  /// The length that the client declared for its body. One that is too long to be a number counts
  /// as the longest.
  package var declaredBodyLength: Int? { headers["Content-Length"].map { Int($0) ?? .max } }
}

extension Request {
  /// The head of the request that has come on a connection.
  init(
    method: UnsafePointer<CChar>, path: UnsafePointer<CChar>, on connection: OpaquePointer,
    from peer: IPAddress
  ) {
    self.init(method: String(cString: method), path: Self.path(inTarget: path), peer: peer)
    let kindBits = MHD_ValueKind.HEADER_KIND.rawValue | MHD_ValueKind.GET_ARGUMENT_KIND.rawValue
    let kinds = MHD_ValueKind(rawValue: kindBits) ?? .HEADER_KIND
    // The library calls back only before this call returns.
    _ = withUnsafeMutablePointer(to: &self) { request in
      MHD_get_connection_values(
        connection, kinds,
        { request, kind, name, value in
          guard let request = request?.assumingMemoryBound(to: Request.self), let name else {
            return .YES
          }
          if kind != .HEADER_KIND {
            request.pointee.addParameter(name, value)
          } else if let value {
            request.pointee.headers.append(name: name, value: value)
          }
          return .YES
        }, request)
    }
  }

  /// A client that takes the server for a proxy sends a whole URL, such as `http://host/path`.
  private static func path(inTarget target: UnsafePointer<CChar>) -> String {
    guard target.pointee != UInt8(ascii: "/") else { return String(cString: target) }
    for scheme in ["http://", "https://"] where strncasecmp(target, scheme, scheme.utf8.count) == 0
    {
      let slash = strchr(target + scheme.utf8.count, Int32(UInt8(ascii: "/")))
      return slash.map { String(cString: $0) } ?? "/"
    }
    return String(cString: target)
  }

  private mutating func addParameter(_ name: UnsafePointer<CChar>, _ value: UnsafePointer<CChar>?) {
    // Two ampersands in a row have nothing between them.
    guard name.pointee != 0 || value != nil else { return }
    if query.isEmpty { query.reserveCapacity(8) }
    query.append((String(cString: name), value.map(String.init(cString:)) ?? ""))
  }
}
