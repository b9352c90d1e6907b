import Foundation
import HTTPClient
import HTTPServer
import Synchronization
import VacancyChannels
import VacancyDomain
import VacancyMail
import VacancyStore

/// Keeps the demo's mail, and shows it in a browser.
final class DemoMailbox: Responder {
  private static let maxShown = 200
  /// A mail loads nothing but its hotel's logo.
  private static let contentPolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src *"

  private let mails = Mutex<[OutgoingMail]>([])

  var standIn: StandInMailbox {
    StandInMailbox { [self] mail in mails.withLock { $0.append(mail) } }
  }

  /// Listens on this machine alone, since the mails have links that open bookings.
  func serve() throws -> Server? {
    guard let address = ListenAddress("127.0.0.1:0") else { return nil }
    var settings = Server.Settings(address: address)
    settings.loops = 1
    return try Server(settings, responder: self)
  }

  func connect(_ properties: [Property], through connections: Connections) throws {
    let request = """
      {"name": "mail", "kind": "smtp", "url": "smtps://\(StandInMailbox.host)",
       "from": "stay@example.com"}
      """
    for property in properties {
      _ = try connections.add(Array(request.utf8), as: .strict, to: property.code.key)
    }
  }

  /// `/` lists the mails, and `/1`, `/1.txt` and `/1.ics` are the first one's parts.
  func handle(_ exchange: Exchange) {
    let all = mails.withLock { $0 }
    let path = exchange.request.path.dropFirst()
    let digits = path.prefix(while: \.isNumber)
    let mail = Int(digits).flatMap { all.indices.contains($0 - 1) ? all[$0 - 1] : nil }
    let (type, content): (String, String?) =
      switch path.dropFirst(digits.count) {
      case "": ("text/html", path.isEmpty ? Self.list(all).text : mail?.html)
      case ".txt": ("text/plain", mail?.text)
      case ".ics": ("text/calendar", mail?.attachment?.text)
      default: ("text/plain", nil)
      }
    let headers = [
      ("Content-Type", "\(type); charset=utf-8"), ("Cache-Control", "no-store"),
      ("Content-Security-Policy", Self.contentPolicy),
    ]
    let body = Array((content ?? "There is no such mail.").utf8)
    exchange.respond(content == nil ? 404 : 200, Response(headers: headers, body: body))
  }

  private static func list(_ mails: [OutgoingMail]) -> Markup {
    let items: [Markup] = zip(1..., mails).suffix(maxShown).reversed().map { number, mail in
      let path = "/\(number)"
      let calendar: Markup = mail.attachment == nil ? "" : #" · <a href="\#(path).ics">event</a>"#
      return """
        <p><a href="\(path)">\(mail.subject)</a><br>
        <small>To \(mail.to.description) · <a href="\(path).txt">text</a>\(calendar)</small></p>
        """
    }
    return """
      <!doctype html>
      <html lang="en">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>The demo's mail</title>
      <body style="font:16px/1.5 system-ui;max-width:40em;margin:2em auto;padding:0 1em">
      <h1>The demo's mail</h1>
      <p>Nothing leaves this machine. Make a booking, and <a href="/">look again</a>.</p>
      \(items)
      """
  }
}
