import CMicroHTTPD
import Glibc

/// A request, copied out of libmicrohttpd so that any thread may read it.
package struct Request: Sendable {
  /// The headers that are kept. Copying the dozen others that a browser sends would cost more than a cached answer.
  package enum Header: String, CaseIterable, Sendable {
    case authorization
    case acceptEncoding = "accept-encoding"
    case contentLength = "content-length"
    case forwardedFor = "x-forwarded-for"
    case idempotencyKey = "idempotency-key"
    case ifNoneMatch = "if-none-match"
    case requestID = "x-request-id"
    case transferEncoding = "transfer-encoding"
  }

  /// Why a request could not be taken in whole. It must be refused.
  package enum Flaw: Sendable {
    case targetTooLong(limit: Int)
    case nulInTarget
    case bodyTooLarge(limit: Int)
    /// Other requests' bodies fill the memory that is set aside for them.
    case noRoomForBody
  }

  package let method: String
  /// Percent-decoded.
  package let path: String
  package private(set) var query: [(name: String, value: String)] = []
  package let peer: IPAddress
  package internal(set) var body: [UInt8] = []
  package internal(set) var flaw: Flaw?
  private var headers: [(Header, String)] = []

  /// The values of a repeated header are joined with commas.
  package subscript(header: Header) -> String? { headers.first { $0.0 == header }?.1 }

  package var acceptsGzip: Bool {
    self[.acceptEncoding]?.lowercased().split(separator: ",").contains { choice in
      let parts = choice.split { $0 == ";" || $0 == " " }
      return parts.first == "gzip" && parts.dropFirst().allSatisfy { Double($0.trimmingPrefix("q=")) != 0 }
    } ?? false
  }

  init(method: UnsafePointer<CChar>, path: UnsafePointer<CChar>, on connection: OpaquePointer, from peer: IPAddress) {
    self.method = String(cString: method)
    self.path = String(cString: path)
    self.peer = peer
    let kinds =
      MHD_ValueKind(rawValue: MHD_ValueKind.HEADER_KIND.rawValue | MHD_ValueKind.GET_ARGUMENT_KIND.rawValue)
      ?? .HEADER_KIND
    // The library calls back only before this call returns.
    _ = withUnsafeMutablePointer(to: &self) { request in
      MHD_get_connection_values(
        connection, kinds,
        { request, kind, name, value in
          guard let request = request?.assumingMemoryBound(to: Request.self), let name else { return .YES }
          request.pointee.take(name, value, isHeader: kind == .HEADER_KIND)
          return .YES
        }, request)
    }
  }

  private static let headersByLength = Dictionary(grouping: Header.allCases) { $0.rawValue.utf8.count }

  private mutating func take(_ name: UnsafePointer<CChar>, _ value: UnsafePointer<CChar>?, isHeader: Bool) {
    let text = { value.map(String.init(cString:)) ?? "" }
    guard isHeader else {
      if query.isEmpty { query.reserveCapacity(8) }
      if name.pointee != 0 || value != nil { query.append((String(cString: name), text())) }
      return
    }
    guard let header = Self.headersByLength[strlen(name)]?.first(where: { strcasecmp($0.rawValue, name) == 0 }) else {
      return
    }
    if let earlier = headers.firstIndex(where: { $0.0 == header }) {
      headers[earlier].1 += ", " + text()
    } else {
      headers.append((header, text()))
    }
  }
}
