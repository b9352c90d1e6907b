import CMicroHTTPD
import Foundation
import Telemetry

/// One thread, and the libmicrohttpd daemon that it alone drives. The library's own epoll thread
/// stalls under load.
///
/// Unchecked because `lock` guards `inbox` and `isAsleep`, and all else that changes belongs to the
/// loop's thread.
final class EventLoop: @unchecked Sendable {
  /// What the clients did while libmicrohttpd last went round them.
  struct Pass {
    var madeProgress = false
    /// Whether any is waiting for its answer without being suspended.
    var hasWaiters = false
    /// The expected cost of the brief work that the loop has taken on.
    var briefWork = Duration.zero
  }

  /// Holds a request's line and headers. The library zeroes all of it after each request: twice as
  /// much would cost a cached month a tenth of its rate.
  private static let memoryPerConnection = 16 << 10

  /// Once a pass has lasted this long, work that could go to a lane must.
  private static let longPass = Duration.milliseconds(2)
  /// The dearest work that counts as brief, and how much of it one pass takes on. Costs are upper
  /// estimates.
  private static let maxBriefCost = Duration.milliseconds(1)
  private static let maxBriefWorkInPass = Duration.milliseconds(8)

  let settings: Server.Settings
  let responder: any Responder
  let companion: (any LoopCompanion)?
  let allowance: BodyAllowance
  let drainer: Drainer
  /// When this pass began, which is near enough for timeouts.
  private(set) var now = Uptime.now

  var pass = Pass()
  var repeats = Repeats()

  private let doorbell = Doorbell()
  private let lock = NSLock()
  private var inbox: [@Sendable () -> Void] = []
  private var isAsleep = false
  private var daemon: OpaquePointer?
  private var thread = pthread_t()
  private var clients: [ObjectIdentifier: Client] = [:]
  private var isClosing = false

  init(
    _ settings: Server.Settings, number: Int, responder: any Responder, allowance: BodyAllowance,
    drainer: Drainer
  )
    throws(ServerError)
  {
    self.settings = settings
    self.responder = responder
    companion = responder.makeCompanion(forLoop: number)
    self.allowance = allowance
    self.drainer = drainer
    // The library holds this loop and its clients unretained: `run` outlives the daemon, and
    // `clients` each connection.
    daemon = shim_start(
      Unmanaged.passUnretained(self).toOpaque(), UInt32(settings.connections / settings.loops),
      Self.memoryPerConnection,
      { loop, connection, context, event in
        guard let loop: EventLoop = object(loop), let connection else { return }
        if event == .CONNECTION_NOTIFY_STARTED {
          let client = Client(connection, on: loop)
          loop.clients[ObjectIdentifier(client)] = client
          context?.pointee = Unmanaged.passUnretained(client).toOpaque()
        } else if let client: Client = object(context?.pointee) {
          loop.clients[ObjectIdentifier(client)] = nil
        }
      },
      { _, target, connection in
        let context = shim_connection_context(connection)
        if let client: Client = object(context), let target { client.begin(target: target) }
        return context
      },
      { _, _, path, method, _, piece, size, context in
        guard let client: Client = object(context?.pointee), let path, let method, let size else {
          return .NO
        }
        defer { size.pointee = 0 }
        return client.advance(
          method: method, path: path,
          piece: UnsafeRawBufferPointer(start: piece, count: size.pointee))
      },
      { loop, _, context, _ in
        guard let loop: EventLoop = object(loop), let client: Client = object(context?.pointee)
        else { return }
        client.complete(isClosing: loop.isClosing)
      })
    guard daemon != nil, doorbell.descriptor >= 0 else {
      throw ServerError(description: "libmicrohttpd did not start.")
    }
  }

  var unread: UnreadAnswers { settings.unreadAnswers }

  var isCurrent: Bool { pthread_equal(thread, pthread_self()) != 0 }

  /// Returns whether work of this cost may be done on the loop's thread, from which it must be
  /// asked.
  func takeOn(workCosting cost: Duration) -> Bool {
    guard cost <= Self.maxBriefCost, pass.briefWork + cost <= Self.maxBriefWorkInPass else {
      return false
    }
    guard Uptime.now - now < Self.longPass else { return false }
    pass.briefWork += cost
    return true
  }

  /// Has the loop's thread do something before its next pass, from any thread.
  func post(_ work: @escaping @Sendable () -> Void) {
    let needsWaking = lock.withLock {
      inbox.append(work)
      return exchange(&isAsleep, with: false)
    }
    if needsWaking { doorbell.ring() }
  }

  /// The library closes the socket, even if it cannot take it.
  func adopt(_ accepted: Accepted) {
    post { [self] in
      var accepted = accepted
      let socket = accepted.descriptor
      _ = accepted.withPeer { address, length in MHD_add_connection(daemon, socket, address, length)
      }
    }
  }

  /// Makes `run` return once the requests in flight have been answered.
  func close() { post { [self] in isClosing = true } }

  func run() {
    thread = pthread_self()
    var nextSweep = now
    while !isClosing || !clients.isEmpty {
      let mayHaveReply = sleep()
      let posted = lock.withLock {
        isAsleep = false
        return exchange(&inbox, with: [])
      }
      for work in posted { work() }
      if mayHaveReply { companion?.receive() }
      now = .now
      pass = Pass()
      MHD_run(daemon)
      companion?.endPass()
      guard now >= nextSweep || isClosing else { continue }
      nextSweep = now + .milliseconds(250)
      for client in clients.values {
        if isClosing, client.isIdle { client.drop() } else { client.check(at: now) }
      }
    }
    // This must wait until every client has gone: with a connection still suspended, it would abort
    // the process.
    MHD_stop_daemon(daemon)
  }

  /// Waits until there is something to do. Returns whether the companion's socket may have
  /// something to read.
  private func sleep() -> Bool {
    var due: UInt64 = 0
    var milliseconds = MHD_get_timeout(daemon, &due) == .YES ? min(due, 250) : 250
    // The library counts a request that awaits its answer as work to do at once, and would have us
    // spin.
    if milliseconds == 0, pass.hasWaiters, !pass.madeProgress { milliseconds = 1 }
    guard milliseconds > 0 else { return true }
    lock.lock()
    let maySleep = inbox.isEmpty
    isAsleep = maySleep
    lock.unlock()
    guard maySleep else { return false }
    var watched = [shim_epoll(daemon), doorbell.descriptor, companion?.awaitedSocket ?? -1].map(
      pollfd.init(reading:))
    poll(&watched, 3, Int32(milliseconds))
    if watched[1].revents != 0 { doorbell.reset() }
    return watched[2].revents != 0
  }
}

/// The object behind a pointer that libmicrohttpd was given to hand back.
private func object<Object: AnyObject>(_ pointer: UnsafeMutableRawPointer?) -> Object? {
  pointer.map { Unmanaged<Object>.fromOpaque($0).takeUnretainedValue() }
}
