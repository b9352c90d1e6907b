import Foundation
import HTTPServer
import Testing

@testable import HTTPClient

/// A mail server on loopback that offers no TLS, and agrees to all that one client says.
private final class PlainServer: Sendable {
  let port: UInt16
  /// Each line's first word.
  let commands: AsyncStream<String>

  init() throws {
    let listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue), 0)
    var address = sockaddr_in()
    address.sin_family = sa_family_t(AF_INET)
    address.sin_addr.s_addr = inet_addr("127.0.0.1")
    // Both kinds of address have the same size.
    var general = unsafeBitCast(address, to: sockaddr.self)
    var size = socklen_t(MemoryLayout<sockaddr>.size)
    try #require(bind(listener, &general, size) == 0 && listen(listener, 1) == 0)
    getsockname(listener, &general, &size)
    port = unsafeBitCast(general, to: sockaddr_in.self).sin_port.bigEndian
    let heard = AsyncStream.makeStream(of: String.self)
    commands = heard.stream
    Thread.detachNewThread {
      let client = FileHandle(fileDescriptor: accept(listener, nil, nil), closeOnDealloc: true)
      close(listener)
      try? client.write(contentsOf: Data("220 ready\r\n".utf8))
      while case let line = client.availableData, !line.isEmpty {
        let command = String(decoding: line.prefix(4), as: UTF8.self)
        heard.continuation.yield(command)
        try? client.write(contentsOf: Data("250-test\r\n250 AUTH PLAIN\r\n".utf8))
        if command == "QUIT" { break }
      }
      heard.continuation.finish()
    }
  }
}

struct MailTests {
  /// Every address but an allowed one is called with `withTLS`.
  @Test func aServerWithoutSTARTTLSIsToldNothing() async throws {
    let plain = try PlainServer()
    let url = try #require(WebAddress(ofMailServer: "smtp://127.0.0.1:\(plain.port)"))
    let address = try #require(MailAddress("stay@example.com"))
    let mail = OutgoingMail(id: "1", date: .now, from: address, to: address)
    await #expect(throws: CallFailure.addressRefused) {
      try await MailServer(url, rule: AddressRule()).send(mail)
    }

    let rule = AddressRule(allowing: [try #require(Network("127.0.0.1"))])
    var server = MailServer(url.withTLS, rule: rule)
    server.username = "stay"
    await #expect(throws: CallFailure.insecure("The mail server does not offer STARTTLS")) {
      try await server.send(mail)
    }
    for await command in plain.commands { #expect(["EHLO", "QUIT"].contains(command)) }
  }

  @Test(arguments: [
    "", "nobody", "a@b@example.com", "a b@example.com", "a@example.com\r\nDATA", "<a@example.com>",
    "a..b@example.com", "a@example..com", "a@[127.0.0.1]", "a!b@example.com", "ü@example.com",
    "=?utf-8?q?x?=@example.com", "a@bü/cher.example",
  ])
  func anAddressIsOnePlainMailbox(text: String) {
    #expect(MailAddress(text) == nil)
  }

  @Test func noTextEndsAHeader() throws {
    let address = try #require(MailAddress("stay@example.com"))
    var mail = OutgoingMail(
      id: "1", date: Date(timeIntervalSince1970: 0), from: address, to: address)
    mail.subject = "A\r\nB"
    mail.senderName = "\"Inn\""
    #expect(mail.headerLines.contains("Subject: =?utf-8?B?QSAgQg==?="))
    #expect(mail.headerLines.contains("From: =?utf-8?B?IklubiI=?= <stay@example.com>"))
    #expect(mail.headerLines.contains("Date: Thu, 01 Jan 1970 00:00:00 +0000"))
  }

  @Test func aRefusalBlamesWhatWasRefusedAndQuotesNoAddress() throws {
    let unknown = try #require(MailRefusal("550 5.1.1 <a@example.com>: no\r\n", of: .recipient))
    #expect(unknown.description == "The mail server refused the recipient with 550 5.1.1.")
    #expect(MailRefusal("554 5.7.1 Relay access denied", of: .recipient)?.subject == .session)
    #expect(MailRefusal("421 Closing", of: .message)?.subject == .session)
    #expect(MailRefusal("250 OK", of: .message) == nil)
  }
}
