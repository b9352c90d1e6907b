import Glibc

/// A reading of the steady clock, to the nanosecond. The standard library hides the size of its own
/// instants, which makes every value that holds one many times dearer to copy.
package struct Uptime: Comparable, Sendable {
  private let nanoseconds: Int

  package static var now: Uptime {
    var time = timespec()
    clock_gettime(CLOCK_BOOTTIME, &time)
    return Uptime(nanoseconds: time.tv_sec * 1_000_000_000 + time.tv_nsec)
  }

  package static func < (left: Uptime, right: Uptime) -> Bool {
    left.nanoseconds < right.nanoseconds
  }
  package static func - (later: Uptime, earlier: Uptime) -> Duration {
    .nanoseconds(later.nanoseconds - earlier.nanoseconds)
  }

  package static func - (time: Uptime, span: Duration) -> Uptime { time + (.zero - span) }

  package static func + (time: Uptime, span: Duration) -> Uptime {
    let (seconds, attoseconds) = span.components
    return Uptime(
      nanoseconds: time.nanoseconds + Int(seconds * 1_000_000_000 + attoseconds / 1_000_000_000))
  }
}
