import Foundation
import Synchronization

/// A dictionary that threads share. It starts afresh when it is full, and each day, since what it
/// holds rests on time-zone rules, which governments change.
final class Memo<Value: Sendable>: Sendable {
  private struct Contents {
    var day = 0
    var values: [String: Value] = [:]
  }

  private let capacity: Int
  private let contents = Mutex(Contents())

  init(capacity: Int) { self.capacity = capacity }

  /// All memos forget at midnight UTC, so that none is filled again from another's old contents.
  func value(for key: String, at now: Date = .now, make: () throws -> Value) rethrows -> Value {
    let day = Int(now.timeIntervalSince1970) / 86_400
    let known = contents.withLock { $0.day == day ? $0.values[key] : nil }
    if let known { return known }
    let value = try make()
    contents.withLock { contents in
      if contents.day != day || contents.values.count >= capacity { contents = Contents(day: day) }
      contents.values[key] = value
    }
    return value
  }
}
