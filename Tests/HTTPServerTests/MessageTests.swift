import HTTPServer
import Testing

extension Wrapper {
  final class Messages {
    let server: Server
    let peer: Peer

    init() throws {
      server = try Echo().serve()
      peer = try Peer(to: server)
    }

    deinit { #expect(server.stop()) }

    @Test func thePathAndTheQueryAreDecoded() throws {
      #expect(
        try peer.get("/a%20b?x=1%262&x=%C3%A9+e&flag&&y=").body == "GET|/a b|x:1&2|x:é e|flag:|y:")
    }

    @Test func pipelinedRequestsAreAnsweredInOrder() throws {
      peer.send(
        ["/lane?n=1", "/two", "/lane?n=3"].map { "GET \($0) HTTP/1.1\r\nHost: test\r\n\r\n" }
          .joined())
      #expect(try (0..<3).map { _ in try peer.reply().body } == ["1", "GET|/two", "3"])
    }

    @Test func headSendsNoBodyAndNoValueAddsAHeader() throws {
      peer.send("HEAD", "/shared")
      let head = try peer.reply(hasBody: false).head
      #expect(
        head.contains("Content-Length: 1") && head.contains("X-Plain: yes")
          && !head.contains("Set-Cookie"))
      let next = try peer.get("/shared")
      #expect(next.status == 200 && next.body == "!")
    }

    @Test func aBodyMayReachItsLimitAndComeInChunks() throws {
      let body = String(repeating: "x", count: Echo.limit)
      // More in all than the server sets aside for bodies, so each must have given its share back.
      for _ in 0..<34 {
        peer.send("POST", "/body", body: body)
        #expect(try peer.reply().body == body)
      }
      peer.send("POST", "/body", "Transfer-Encoding: chunked")
      peer.send("2\r\nab\r\n1\r\nc\r\n0\r\n\r\n")
      #expect(try peer.reply().body == "abc")
    }

    @Test func aBodyThatIsDeclaredTooLargeIsRefusedUnsent() throws {
      peer.send("POST", "/body", "Content-Length: \(Echo.limit + 1)")
      #expect(try peer.reply().body.hasPrefix("bodyTooLarge"))
      #expect(peer.isHungUpOn())
    }

    @Test func aClientThatSendsTooMuchStillHearsWhy() throws {
      let body = String(repeating: "x", count: 4 * Echo.limit)
      peer.send("POST", "/body", "Transfer-Encoding: chunked")
      peer.send("\(String(body.count, radix: 16))\r\n\(body)\r\n0\r\n\r\n")
      #expect(try peer.reply().body.hasPrefix("bodyTooLarge"))
      peer.send("POST", "/body", body: body)
      #expect(try peer.reply().body.hasPrefix("bodyTooLarge"))
    }

    @Test func aLongBodyCanBeRefusedUnsentFromAnotherThread() throws {
      peer.send("POST", "/closed", "Content-Length: \(Request.smallBodyLimit + 1)")
      #expect(try peer.reply().status == 401)
      #expect(peer.isHungUpOn())
    }

    @Test func aSmallBodyIsNotScreened() throws {
      peer.send("POST", "/closed", body: String(repeating: "x", count: Request.smallBodyLimit))
      #expect(try peer.reply().body == "POST|/closed")
    }

    @Test func anyHeaderCanBeRead() {
      let headers = Headers(["X-Empty": "", "x-twice": "a", "X-Twice-More": "no", "X-TWICE": "b"])
      let request = Request(method: "GET", path: "/", headers: headers)
      #expect(
        ["X-Twice", "x-empty", "a", "X-Absent"].map { request.headers[$0] } == [
          "a, b", "", nil, nil,
        ])
    }

    @Test func aFlawedTargetMarksOnlyItsOwnRequest() throws {
      #expect(try peer.get("/a%00b").body == "nulInTarget")
      #expect(
        try peer.get("/" + String(repeating: "a", count: 8192)).body.hasPrefix("targetTooLong"))
      #expect(try peer.get("/" + String(repeating: "a", count: 8191)).status == 200)
    }

    @Test func headersPastAConnectionsMemoryAreRefused() throws {
      for (name, size) in [("Padding", 14 << 10), ("Cookie", 7 << 10)] {
        peer.send("GET", "/", "\(name): " + String(repeating: "a", count: size))
        #expect(try peer.reply().status == 200)
      }
      peer.send("GET", "/", "Cookie: " + String(repeating: "a", count: 40_000))
      #expect(try peer.reply().status == 431)
    }

    @Test(arguments: [
      ("", "127.0.0.1"), ("?p=127.0.0.1", "10.0.0.9"), ("?p=127.0.0.1&p=10.0.0.0/8", "2001:db8::1"),
      ("?p=10.0.0.0/8", "127.0.0.1"), ("?p=::/0", "192.0.2.1"),
    ])
    func aForwardedAddressCountsOnlyFromAProxy(proxies: String, client: String) throws {
      peer.send(
        "GET", "/client\(proxies)", "X-Forwarded-For: 192.0.2.1, 2001:db8::1",
        "x-forwarded-for: 10.0.0.9")
      #expect(try UInt128(peer.reply().body) == #require(IPAddress(client)).bits)
    }

    @Test(arguments: [
      ("br, GZIP", true), ("gzip; q=0.5", true), ("gzip;q=0.0", false), ("identity", false),
    ])
    func gzipIsAcceptedByName(header: String, isAccepted: Bool) throws {
      peer.send("GET", "/gzip", "Accept-Encoding: \(header)")
      #expect(try peer.reply().body == "\(isAccepted)")
    }

    @Test func gzipEndsWithTheTextsChecksumAndLength() throws {
      let packed = try #require(Array("123456789".utf8).gzipped())
      #expect(
        packed.starts(with: [0x1F, 0x8B])
          && packed.suffix(8) == [0x26, 0x39, 0xF4, 0xCB, 9, 0, 0, 0])
      #expect([UInt8]().gzipped()?.suffix(8) == [0, 0, 0, 0, 0, 0, 0, 0])
    }

    @Test func aRouteIsFoundByMethodAndPath() {
      let router = Router([("GET", "/p/{code}/b/{id}"), ("PATCH", "/p/{code}/b/{id}")])
      #expect(
        "\(router.match(method: "HEAD", path: "/p/inn/b/7"))"
          == #"found(0, parameters: ["inn", "7"])"#)
      #expect(
        "\(router.match(method: "PUT", path: "/p/inn/b/7"))"
          == #"wrongMethod(allowed: ["GET", "HEAD", "PATCH"])"#)
      for path in ["/p/inn/c/7", "/p/inn/b", "/p/inn/b/7/x", "/pp/inn/b/7", "/p/inn/bb/7", ""] {
        #expect("\(router.match(method: "GET", path: path))" == "notFound")
      }
    }
  }
}
