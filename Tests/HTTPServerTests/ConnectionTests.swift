import Foundation
import HTTPServer
import Testing

extension Wrapper {
  struct Connections {
    let echo = Echo()

    @Test func manyClientsEachGetTheirOwnAnswers() throws {
      let server = try echo.serve()
      defer { #expect(server.stop()) }
      // More than the 128 events that libmicrohttpd takes from epoll at a time, on each loop.
      let peers = try (0..<300).map { _ in try Peer(to: server) }
      for round in 0..<4 {
        let isShared = { (index: Int) in (index / 2 + round) % 2 == 0 }
        for (index, peer) in peers.enumerated() {
          peer.send("GET", isShared(index) ? "/shared" : "/lane?n=\(index)")
        }
        #expect(
          try peers.map { try $0.reply().body }
            == peers.indices.map { isShared($0) ? "!" : "\($0)" })
      }
    }

    @Test func aClientThatHasGoneCanStillBeAnswered() throws {
      let server = try echo.serve()
      defer { #expect(server.stop()) }
      try Peer(to: server).send("GET", "/held")
      try Peer(to: server).send("POST /body HTTP/1.1\r\nContent-Length: 100\r\n\r\nhalf")
      try echo.nextHeld().respond(200, text: String(repeating: "x", count: 1 << 20))
      #expect(try Peer(to: server).get("/shared").status == 200)
    }

    @Test func patienceRunsOutForClientsAndNeverForOurOwnWork() throws {
      let server = try echo.serve { $0.timeout = .seconds(1) }
      defer { #expect(server.stop()) }
      let waiting = try Peer(to: server)
      waiting.send("GET", "/held")
      let held = try echo.nextHeld()
      let stalled = try [
        "", "GET /", "GET / HTTP/1.1\r\nHost:", "POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nx",
      ].map {
        let peer = try Peer(to: server)
        peer.send($0)
        return peer
      }
      #expect(stalled.allSatisfy { $0.isHungUpOn() })
      held.resume { held.respond(200, text: "late") }
      #expect(try waiting.reply().body == "late")
    }

    @Test func pastTheLimitNewConnectionsAreClosed() throws {
      let server = try echo.serve { ($0.loops, $0.connections) = (1, 2) }
      defer { #expect(server.stop()) }
      let peers = try (0..<3).map { _ in try Peer(to: server) }
      #expect(peers[2].isHungUpOn())
      #expect(try peers[..<2].allSatisfy { try $0.get("/shared").status == 200 })
    }

    @Test func stoppingWaitsForRequestsInFlightAlone() throws {
      let server = try echo.serve()
      defer { #expect(server.stop()) }
      let (idle, waiting, uploading) = (
        try Peer(to: server), try Peer(to: server), try Peer(to: server)
      )
      uploading.send("POST", "/body", "Content-Length: 4", "Expect: 100-continue")
      #expect(try uploading.reply().status == 100)
      waiting.send("GET", "/held")
      let held = try echo.nextHeld()
      #expect(!server.stop(within: .milliseconds(10)))
      #expect(idle.isHungUpOn())
      #expect(throws: POSIXError.self) { try Peer(to: server) }
      held.respond(200, text: "finished")
      uploading.send("body")
      #expect(try [waiting, uploading].map { try $0.reply().body } == ["finished", "body"])
      #expect(waiting.isHungUpOn())
    }

    @Test func aPortThatIsTakenIsNamed() throws {
      let server = try echo.serve()
      defer { #expect(server.stop()) }
      let error = #expect(throws: ServerError.self) {
        try Server(.init(address: server.address), responder: echo)
      }
      #expect(error?.description == "Cannot listen on \(server.address): Address already in use.")
    }

    @Test func workLearnsThatItsClientHasHungUp() throws {
      let server = try echo.serve()
      defer { #expect(server.stop()) }
      let staying = try Peer(to: server)
      staying.send("GET", "/held")
      let wanted = try echo.nextHeld()
      var leaving: Peer? = try Peer(to: server)
      leaving?.send("GET", "/held")
      let unwanted = try echo.nextHeld()
      // Bytes that are still to be read must not hide the hang-up.
      leaving?.send("GET", "/shared")
      leaving = nil
      #expect(eventually { unwanted.isAbandoned })
      #expect(!wanted.isAbandoned)
      for held in [wanted, unwanted] { held.respond(200, text: "done") }
      #expect(try staying.reply().body == "done")
    }
  }
}
