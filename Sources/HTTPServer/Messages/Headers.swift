import Glibc

/// A request's headers. They are kept as one run of bytes, because making a string of each of the
/// dozen that a browser sends would cost more than a cached answer does.
package struct Headers: Sendable {
  /// Names and values in turn, each ended by a NUL.
  private var bytes: [CChar] = []

  package init(_ headers: KeyValuePairs<String, String> = [:]) {
    for (name, value) in headers { append(name: name, value: value) }
  }

  mutating func append(name: UnsafePointer<CChar>, value: UnsafePointer<CChar>) {
    if bytes.isEmpty { bytes.reserveCapacity(512) }
    bytes.append(contentsOf: UnsafeBufferPointer(start: name, count: strlen(name) + 1))
    bytes.append(contentsOf: UnsafeBufferPointer(start: value, count: strlen(value) + 1))
  }

  /// The header with this name, in any letter case. The values of a repeated header are joined with
  /// commas.
  package subscript(wanted: String) -> String? {
    let wantedLength = wanted.utf8.count
    // The pointers stay inside the buffer, since `append` ends every name and every value with a
    // NUL.
    return bytes.withUnsafeBufferPointer { buffer in
      guard var name = buffer.baseAddress else { return nil }
      let end = name + buffer.count
      var found: String?
      while name < end {
        let nameLength = strlen(name)
        let value = name + nameLength + 1
        if nameLength == wantedLength, strcasecmp(name, wanted) == 0 {
          let text = String(cString: value)
          found = found.map { earlier in "\(earlier), \(text)" } ?? text
        }
        name = value + strlen(value) + 1
      }
      return found
    }
  }
}
