import Foundation
import Synchronization
import Telemetry
import VacancyStore

/// Does what the `RevisionGate` does for one event loop, on that loop's thread and with a
/// connection of its own. That spares each query two hand-overs between threads. Whenever the
/// connection is missing, slow or broken, the gate stands in, so it alone decides that the database
/// has failed.
///
/// A query serves only those who came before it was sent, so each answer shows every write
/// committed before its request.
package final class LoopRevisions {
  private typealias Waiter = RevisionGate.Waiter

  /// A connection that another thread is making.
  private final class Connecting: Sendable {
    let line = Mutex<RevisionLine?>(nil)
  }

  /// So many keys fit into any socket's buffer.
  private static let maxInQuery = 200
  private static let timeout = Duration.seconds(1)
  /// Longer than an attempt to connect takes.
  private static let reconnectDelay = Duration.seconds(10)

  private let database: Database
  private let gate: RevisionGate
  private let connecting = Connecting()
  private var nextConnect = Uptime.now
  private var line: RevisionLine?
  private var waiting: [Waiter] = []
  private var asked: [Waiter] = []
  private var askedAt = Uptime.now

  package init(_ database: Database, gate: RevisionGate) {
    self.database = database
    self.gate = gate
  }

  package var awaitedSocket: Int32? { asked.isEmpty ? nil : line?.socket }

  /// Calls `then` later, on this thread or the gate's. Returns false instead if the caller must ask
  /// the gate.
  package func check(_ snapshot: Snapshot, then: @escaping @Sendable (RevisionGate.Verdict) -> Void)
    -> Bool
  {
    if line == nil { connect() }
    guard line != nil, waiting.count < Self.maxInQuery else { return false }
    waiting.append(Waiter(snapshot: snapshot, then: then))
    return true
  }

  /// Asks about all who are waiting, unless an answer is still to come.
  package func endPass() {
    guard asked.isEmpty else {
      if Uptime.now - askedAt > Self.timeout { giveUp() }
      return
    }
    guard !waiting.isEmpty else { return }
    swap(&asked, &waiting)
    askedAt = .now
    do {
      try line?.ask(about: asked.map(\.snapshot.property.code.key))
    } catch {
      giveUp()
    }
  }

  package func receive() {
    guard !asked.isEmpty else { return }
    do {
      guard let revisions = try line?.answer() else { return }
      for waiter in asked { waiter.hear(revisions) }
      asked.removeAll(keepingCapacity: true)
    } catch {
      giveUp()
    }
  }

  private func giveUp() {
    line = nil
    gate.adopt(exchange(&asked, with: []) + exchange(&waiting, with: []))
  }

  private func connect() {
    line = connecting.line.withLock { exchange(&$0, with: nil) }
    guard line == nil, Uptime.now >= nextConnect else { return }
    nextConnect = .now + Self.reconnectDelay
    Thread.detachNewThread { [connecting, database] in
      let line = try? RevisionLine(to: database)
      connecting.line.withLock { $0 = line }
    }
  }
}
