import COATH
import CQREncode
import Foundation
import VacancyChannels
import VacancyDomain
import VacancyStore

/// The secret that a user's app makes codes from: six digits every 30 seconds, by RFC 6238.
package struct Authenticator: Sendable {
  private static let digits = 6
  private static let stepSeconds: UInt32 = 30
  /// The steps before and after the present that count too, for slow fingers and wrong clocks.
  private static let drift = 1
  private static let isReady = oath_init() == OATH_OK.rawValue

  private let user: User
  private let secret: [UInt8]

  init(newFor user: User) {
    self.user = user
    secret = Secrets.random(count: 20)
  }

  init(opening sealed: [UInt8], of user: User, with keys: SecretKeys?) throws(StaffRefusal) {
    guard let secret = keys?.open(sealed, for: Self.owner(user)) else {
      throw .authenticatorUnreadable
    }
    self.user = user
    self.secret = secret
  }

  func sealed(with keys: SecretKeys) -> [UInt8] { keys.seal(secret, for: Self.owner(user)) }

  private static func owner(_ user: User) -> String { "user \(user.id)" }

  /// The digits of what was typed, unless it can only be a recovery code.
  static func code(in typed: String) -> String? {
    let code = typed.filter { !$0.isWhitespace }
    return code.utf8.count == digits && code.allSatisfy(\.isNumber) ? code : nil
  }

  /// Each has 120 random bits, in groups that can be copied by hand.
  static func newRecoveryCodes() -> [String] {
    (0..<10).map { _ in
      (0..<5).map { _ in Secrets.hex(Secrets.random(count: 3)) }.joined(separator: "-")
    }
  }

  /// The step whose code this is, if it is one of about now.
  func step(of code: String, at now: Instant) -> Int? {
    precondition(Self.isReady, "liboath could not start.")
    var step: UInt64 = 0
    let distance = oath_totp_validate4(
      characters, secret.count, now.seconds, Self.stepSeconds, 0, Self.drift, nil, &step, 0, code)
    return distance >= 0 ? Int(step) : nil
  }

  /// In Base32, for typing into an app.
  package var text: String {
    // The library allocates the text, and leaves it to us.
    var encoded: UnsafeMutablePointer<CChar>?
    oath_base32_encode(characters, secret.count, &encoded, nil)
    defer { free(encoded) }
    return encoded.map { String(cString: $0) } ?? ""
  }

  package var uri: String {
    let plain = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: ".-_@"))
    let account = user.profile.email.addingPercentEncoding(withAllowedCharacters: plain) ?? ""
    return "otpauth://totp/Vacancy:\(account)?secret=\(text)&issuer=Vacancy"
  }

  /// The QR code of `uri`, row by row, with 1 for a dark square.
  package var qrRows: [String] {
    guard let code = QRcode_encodeString8bit(uri, 0, QR_ECLEVEL_M) else { return [] }
    defer { QRcode_free(code) }
    let width = Int(code.pointee.width)
    // The data has a byte for each square, whose lowest bit is its colour.
    return (0..<width).map { row in
      (0..<width).map { column in String(code.pointee.data[row * width + column] & 1) }.joined()
    }
  }

  private var characters: [CChar] { secret.map { CChar(truncatingIfNeeded: $0) } }
}
