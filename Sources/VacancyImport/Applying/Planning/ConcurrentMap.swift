import Dispatch

extension Array where Element: Sendable {
  /// `map`, on every core.
  func concurrentMap<Mapped: Sendable>(_ transform: @Sendable (Element) throws -> Mapped) throws
    -> [Mapped]
  {
    var results = [Result<Mapped, any Error>?](repeating: nil, count: count)
    results.withUnsafeMutableBufferPointer { buffer in
      // Each iteration writes only its own element.
      nonisolated(unsafe) let results = buffer
      DispatchQueue.concurrentPerform(iterations: count) { index in
        results[index] = Result { try transform(self[index]) }
      }
    }
    var mapped: [Mapped] = []
    for case let result? in results { mapped.append(try result.get()) }
    return mapped
  }
}
