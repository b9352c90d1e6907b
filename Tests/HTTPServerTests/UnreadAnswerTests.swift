import Foundation
import HTTPServer
import Testing

extension Wrapper {
  struct Unread {
    /// More than the kernel's buffers take off the server's hands.
    private static let size = 16 << 20

    private let echo = Echo()
    private let answer = Response(headers: [], body: [UInt8](repeating: 0x21, count: size))
    private let unread = UnreadAnswers(capacity: 2 * size)

    /// A client that has been answered, and has read nothing.
    private func ask(_ server: Server) throws -> Peer {
      let peer = try Peer(to: server)
      peer.send("GET", "/held")
      try echo.nextHeld().respond(200, answer)
      return peer
    }

    @Test func anAnswerCountsUntilItHasBeenRead() throws {
      let server = try echo.serve { $0.unreadAnswers = unread }
      defer { #expect(server.stop()) }
      let peer = try ask(server)
      #expect(eventually { unread.bytes == Self.size })
      #expect(try peer.reply().body.utf8.count == Self.size)
      #expect(eventually { unread.bytes == 0 })
    }

    @Test func clientsThatDoNotReadMakeRoomForOneThatDoes() throws {
      let server = try echo.serve { ($0.unreadAnswers, $0.timeout) = (unread, .seconds(600)) }
      defer { #expect(server.stop()) }
      let idlers = try (0..<2).map { _ in try ask(server) }
      #expect(eventually { unread.bytes == 2 * Self.size })
      let reader = try Peer(to: server)
      reader.send("GET", "/held")
      let held = try echo.nextHeld()
      #expect(held.hasRoom(forAnswerOf: 1 << 20))
      #expect(eventually { held.hasRoom(forAnswerOf: 2 * Self.size) })
      held.respond(200, Response(headers: [], body: [UInt8](repeating: 0x21, count: 2 * Self.size)))
      #expect(try reader.reply().body.utf8.count == 2 * Self.size)
      #expect(eventually { unread.bytes == 0 })
      #expect(idlers.allSatisfy { $0.readToTheEnd() < Self.size })
    }

    @Test func aClientThatReadsSlowlyIsKeptPastTheTimeout() throws {
      let server = try echo.serve { $0.timeout = .seconds(2) }
      defer { #expect(server.stop()) }
      let peer = try ask(server)
      for _ in 0..<60 {
        try #require(peer.receive() > 0)
        Thread.sleep(forTimeInterval: 0.05)
      }
      #expect(try peer.reply().body.utf8.count == Self.size)
    }

    @Test func aClientThatReadsNothingIsDropped() throws {
      let server = try echo.serve { ($0.unreadAnswers, $0.timeout) = (unread, .seconds(1)) }
      defer { #expect(server.stop()) }
      let peer = try ask(server)
      #expect(eventually { unread.bytes == Self.size })
      #expect(eventually { unread.bytes == 0 })
      #expect(peer.readToTheEnd() < Self.size)
    }
  }
}
