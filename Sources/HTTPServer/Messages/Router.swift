/// Finds which route a method and a path stand for. In a pattern, a segment in braces matches any
/// one segment.
package struct Router: Sendable {
  package enum Match {
    /// With its index among the routes.
    case found(Int, parameters: [String])
    /// The path is known, and takes only these methods.
    case wrongMethod(allowed: [String])
    case notFound
  }

  private static var slash: UInt8 { UInt8(ascii: "/") }
  /// Stands for a segment in braces.
  private static var wildcard: UInt8 { UInt8(ascii: "*") }

  private let methods: [String]
  private let patterns: [[UInt8]]

  package init(_ routes: [(method: String, pattern: String)]) {
    methods = routes.map(\.method)
    patterns = routes.map { route in
      route.pattern.split(separator: "/").flatMap { segment in
        segment.hasPrefix("{") ? [Self.slash, Self.wildcard] : [Self.slash] + segment.utf8
      }
    }
  }

  /// The first route that fits. `HEAD` matches as `GET` does.
  package func match(method: String, path: String) -> Match {
    let wanted = method == "HEAD" ? "GET" : method
    var path = path
    var allowed: [String] = []
    return path.withUTF8 { path in
      for index in patterns.indices where Self.fits(path, patterns[index], onParameter: { _ in }) {
        guard methods[index] == wanted else {
          allowed += methods[index] == "GET" ? ["GET", "HEAD"] : [methods[index]]
          continue
        }
        var parameters: [String] = []
        _ = Self.fits(path, patterns[index]) { range in
          parameters.append(String(decoding: path.extracting(range), as: UTF8.self))
        }
        return .found(index, parameters: parameters)
      }
      return allowed.isEmpty ? .notFound : .wrongMethod(allowed: allowed)
    }
  }

  /// Whether a path fits a pattern. Extra slashes count for nothing.
  @inline(__always)
  private static func fits(
    _ path: UnsafeBufferPointer<UInt8>, _ pattern: [UInt8], onParameter: (Range<Int>) -> Void
  )
    -> Bool
  {
    var index = 0
    for expected in pattern {
      let start = index
      if expected == slash {
        while index < path.count, path[index] == slash { index += 1 }
      } else if expected == wildcard {
        while index < path.count, path[index] != slash { index += 1 }
        onParameter(start..<index)
      } else if index < path.count, path[index] == expected {
        index += 1
      }
      guard index > start else { return false }
    }
    return path[index...].allSatisfy { $0 == slash }
  }
}
