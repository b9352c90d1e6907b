import CSodium
import CZxcvbn
import Foundation
import VacancyStore

/// The rules for passwords, and their hashes. Hashing and checking block for about 50 ms.
package enum Password {
  static let minLength = 12
  static let maxLength = 256
  /// As zxcvbn estimates them, from its lists of leaked passwords, names, words and key patterns.
  private static let minBits = 32.0
  private static let productWords = ["vacancy", "hotel", "admin", "desk", "rates", "reception"]

  private static let passes: UInt64 = 3
  private static let kibibytes = 32 << 10

  /// No password has this hash, and checking one against it takes as long as against any.
  static let hashOfNone = [
    "$argon2id$v=19$m=\(kibibytes),t=\(passes),p=1", String(repeating: "A", count: 22),
    String(repeating: "A", count: 43),
  ].joined(separator: "$")

  private struct OutOfMemory: Error {}

  /// The words of `names`, such as the user's and the hotel's, count for next to nothing in it.
  static func requireStrong(_ password: String, knowing names: [String]) throws(StaffRefusal) {
    let length = password.unicodeScalars.count
    guard length >= minLength else { throw .passwordTooShort }
    guard length <= maxLength else { throw .passwordTooLong }

    let parts = names.flatMap { $0.split { !$0.isLetter && !$0.isNumber } }.map(String.init)
    let words = (productWords + names + parts).filter { $0.count > 2 }
    // The library reads a list of C strings that ends with a null, and keeps none of them.
    let copies = words.map { strdup($0.lowercased()) }
    defer { for copy in copies { free(copy) } }
    var list = copies.map { UnsafePointer($0) } + [nil]
    guard ZxcvbnMatch(password, &list, nil) >= minBits else { throw .passwordTooCommon }
  }

  package static func hash(_ password: String) throws -> String {
    Secrets.requireLibrary()
    var text = [CChar](repeating: 0, count: crypto_pwhash_argon2id_strbytes())
    let length = UInt64(password.utf8.count)
    guard crypto_pwhash_argon2id_str(&text, password, length, passes, kibibytes << 10) == 0 else {
      throw OutOfMemory()
    }
    return String(decoding: text.prefix { $0 != 0 }.map(UInt8.init), as: UTF8.self)
  }

  /// It takes as long for somebody who has no password, or does not exist.
  static func matches(_ password: String, of user: User?) -> Bool {
    Secrets.requireLibrary()
    let hash = user?.passwordHash ?? hashOfNone
    return crypto_pwhash_argon2id_str_verify(hash, password, UInt64(password.utf8.count)) == 0
  }
}
