import Foundation
import HTTPClient

/// What a kind of connection takes as its `url`.
enum AddressForm {
  case web
  /// Channels often give a calendar's link as `webcal://` or `http://`, and serve the same place
  /// over HTTPS.
  case calendarLink
  /// `smtp://` turns to TLS by STARTTLS, and must unless its address is an allowed one.
  case mailServer

  /// Throws unless the address rule may let it be called.
  func read(_ text: String, rule: AddressRule) throws(ConnectionRefusal) -> WebAddress {
    guard var url = parse(text) else { throw .urlRefused }
    if self == .calendarLink, !rule.mayPermit(url) { url = url.withTLS }
    guard rule.mayPermit(self == .mailServer ? url.withTLS : url) else { throw .urlRefused }
    return url
  }

  func parse(_ text: String) -> WebAddress? {
    let pasted = text.trimmingCharacters(in: .whitespacesAndNewlines)
    if self == .mailServer { return WebAddress(ofMailServer: pasted) }
    let scheme = pasted.prefix { $0 != ":" }
    let isWebcal = ["webcal", "webcals"].contains(scheme.lowercased())
    return WebAddress(isWebcal ? "https" + pasted.dropFirst(scheme.count) : pasted)
  }
}
