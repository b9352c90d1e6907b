/// Finds what a method and a path stand for. In a pattern, a segment in braces matches any one segment.
package struct Router<Route: Sendable>: Sendable {
  package enum Match {
    case found(Route, parameters: [String])
    /// The path is known, and takes only these methods.
    case wrongMethod(allowed: [String])
    case notFound
  }

  private let entries: [(method: String, segments: [String?], route: Route)]

  package init(_ routes: [(method: String, pattern: String, route: Route)]) {
    entries = routes.map { ($0.method, Self.segments(of: $0.pattern).map { $0.hasPrefix("{") ? nil : $0 }, $0.route) }
  }

  /// `HEAD` matches as `GET` does.
  package func match(method: String, path: String) -> Match {
    let (wanted, segments) = (method == "HEAD" ? "GET" : method, Self.segments(of: path))
    var allowed: [String] = []
    for entry in entries where entry.segments.count == segments.count {
      guard segments.indices.reversed().allSatisfy({ entry.segments[$0] ?? segments[$0] == segments[$0] }) else {
        continue
      }
      if entry.method == wanted {
        return .found(
          entry.route, parameters: segments.indices.compactMap { entry.segments[$0] == nil ? segments[$0] : nil })
      }
      allowed += entry.method == "GET" ? ["GET", "HEAD"] : [entry.method]
    }
    return allowed.isEmpty ? .notFound : .wrongMethod(allowed: allowed)
  }

  private static func segments(of path: String) -> [String] {
    var path = path
    return path.withUTF8 { bytes in
      bytes.split(separator: UInt8(ascii: "/")).map {
        String(decoding: UnsafeBufferPointer(rebasing: $0), as: UTF8.self)
      }
    }
  }
}
