/// Lives on one event loop, and talks over a socket of its own there, so that its answers need no
/// other thread. Every call comes on the loop's thread, and must never wait.
package protocol LoopCompanion: AnyObject {
  /// The socket on which it expects something, if it does.
  var awaitedSocket: Int32? { get }

  /// Comes before a pass, if that socket may have something to read.
  func receive()
  /// Comes after each pass, so at least four times a second.
  func endPass()
}
