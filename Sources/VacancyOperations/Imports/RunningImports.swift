import Synchronization

/// The files that this process is importing, so that whoever sent one can ask how far it has come.
package final class RunningImports: Sendable {
  package struct Entry: Sendable {
    /// The key of the property's code.
    let property: String
    package let name: String
    package var progress: String?
  }

  private struct State {
    var entries: [Int: Entry] = [:]
    var lastTicket = 0
  }

  static let shared = RunningImports()

  private let state = Mutex(State())

  /// Lists a file while `work` runs. `work` is given the function to which it reports its progress.
  func track<Value>(
    _ name: String, of property: String, work: (@escaping (String) -> Void) throws -> Value
  ) rethrows -> Value {
    let ticket = state.withLock { state in
      state.lastTicket += 1
      state.entries[state.lastTicket] = Entry(property: property, name: name)
      return state.lastTicket
    }
    defer { state.withLock { $0.entries[ticket] = nil } }
    return try work { [self] progress in
      state.withLock { $0.entries[ticket]?.progress = progress }
    }
  }

  func all(of property: String) -> [Entry] {
    state.withLock { $0.entries.values.filter { $0.property == property } }
  }
}
