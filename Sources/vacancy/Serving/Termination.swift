import Glibc

/// Turns the signals that end a process into something to wait for. Make it before any thread
/// starts, so that every thread inherits the mask and none is interrupted.
struct Termination: Sendable {
  private var signals = sigset_t()

  init() {
    sigemptyset(&signals)
    for signal in [SIGTERM, SIGINT, SIGHUP] { sigaddset(&signals, signal) }
    pthread_sigmask(SIG_BLOCK, &signals, nil)
  }

  func wait() {
    var signals = signals
    var received: Int32 = 0
    sigwait(&signals, &received)
  }
}
