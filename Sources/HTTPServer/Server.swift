import CMicroHTTPD
import Foundation

/// An HTTP server with an event loop for each core. One thread accepts connections and deals them
/// out in turn, which spreads a few busy ones more evenly than the kernel's hashing would.
package final class Server: Sendable {
  package struct Settings: Sendable {
    package var address: ListenAddress
    package var loops = ProcessInfo.processInfo.activeProcessorCount
    /// Past this many, new connections are closed.
    package var connections = 4096
    /// How long a client may stay idle, take over a request's headers, or read nothing of an
    /// answer.
    package var timeout = Duration.seconds(30)
    package var unreadAnswers = UnreadAnswers(capacity: 64 << 20)

    package init(address: ListenAddress) { self.address = address }
  }

  private let socket: ListeningSocket
  private let stopping = Doorbell()
  private let running = DispatchGroup()

  /// With the port that it really has.
  package var address: ListenAddress { socket.address }

  /// Starts to serve.
  package init(_ settings: Settings, responder: any Responder) throws(ServerError) {
    Self.raiseDescriptorLimit()
    socket = try ListeningSocket(settings.address)
    let allowance = BodyAllowance()
    let drainer = Drainer()
    var loops: [EventLoop] = []
    for number in 0..<settings.loops {
      loops.append(
        try EventLoop(
          settings, number: number, responder: responder, allowance: allowance, drainer: drainer))
    }
    for loop in loops { start("http") { loop.run() } }
    start("accept") { [self, loops] in deal(to: loops) }
  }

  /// Stops listening, and waits for the requests in flight. Returns whether they all finished in
  /// time.
  @discardableResult
  package func stop(within limit: Duration = .seconds(25)) -> Bool {
    stopping.ring()
    return running.wait(timeout: .now() + limit / .seconds(1)) == .success
  }

  private func deal(to loops: [EventLoop]) {
    var watched = [pollfd(reading: socket.descriptor), pollfd(reading: stopping.descriptor)]
    var nextLoop = 0
    repeat {
      poll(&watched, 2, -1)
      while let accepted = socket.accept() {
        nextLoop = (nextLoop + 1) % loops.count
        loops[nextLoop].adopt(accepted)
      }
      // Out of descriptors, the socket stays readable, and this would spin.
      if errno == EMFILE || errno == ENFILE { Thread.sleep(forTimeInterval: 0.05) }
    } while watched[1].revents == 0
    close(socket.descriptor)
    // A client that has just connected gets a moment to send its request.
    Thread.sleep(forTimeInterval: 0.05)
    for loop in loops { loop.close() }
  }

  private func start(_ name: String, _ work: @escaping @Sendable () -> Void) {
    running.enter()
    let thread = Thread { [running] in
      work()
      running.leave()
    }
    thread.name = name
    thread.start()
  }

  /// The usual soft limit of 1,024 open files is too low for a server's sockets, and for a
  /// client's.
  package static func raiseDescriptorLimit() {
    var limit = rlimit()
    let descriptors = Int32(RLIMIT_NOFILE.rawValue)
    guard getrlimit(descriptors, &limit) == 0 else { return }
    limit.rlim_cur = limit.rlim_max
    setrlimit(descriptors, &limit)
  }
}
