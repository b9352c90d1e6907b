import CSodium
import Foundation
import VacancyStore

/// The key that seals stored secrets, and a second one that may still open them while the key
/// is changed.
package struct SecretKeys: Sendable {
  /// The fewest characters of a key's text.
  package static let minLength = 32

  private static let nonceLength = crypto_aead_xchacha20poly1305_ietf_npubbytes()
  private static let tagLength = crypto_aead_xchacha20poly1305_ietf_abytes()

  private let sealingKey: [UInt8]
  private let openingKeys: [[UInt8]]

  package init(_ text: String, spare: String? = nil) {
    sealingKey = Secrets.hash(Array(text.utf8))
    openingKeys = [sealingKey] + (spare.map { [Secrets.hash(Array($0.utf8))] } ?? [])
  }

  /// The result opens only for the same `owner`, so it is of no use if it is copied to another row.
  package func seal(_ message: [UInt8], for owner: String) -> [UInt8] {
    let nonce = Secrets.random(count: Self.nonceLength)
    let label = Array(owner.utf8)
    var box = [UInt8](repeating: 0, count: message.count + Self.tagLength)
    crypto_aead_xchacha20poly1305_ietf_encrypt(
      &box, nil, message, UInt64(message.count), label, UInt64(label.count), nil, nonce, sealingKey)
    return nonce + box
  }

  /// A hash that only whoever has the main key can work out.
  func digest(of text: String) -> [UInt8] {
    let message = Array(text.utf8)
    var digest = [UInt8](repeating: 0, count: 32)
    crypto_generichash(
      &digest, digest.count, message, UInt64(message.count), sealingKey, sealingKey.count)
    return digest
  }

  package func open(_ sealed: [UInt8], for owner: String) -> [UInt8]? {
    guard sealed.count >= Self.nonceLength + Self.tagLength else { return nil }
    let nonce = Array(sealed.prefix(Self.nonceLength))
    let box = Array(sealed.dropFirst(Self.nonceLength))
    let label = Array(owner.utf8)
    var message = [UInt8](repeating: 0, count: box.count - Self.tagLength)
    for key in openingKeys {
      let status = crypto_aead_xchacha20poly1305_ietf_decrypt(
        &message, nil, nil, box, UInt64(box.count), label, UInt64(label.count), nonce, key)
      if status == 0 { return message }
    }
    return nil
  }
}

/// The part of a connection that is stored only sealed, and never logged or shown again.
struct ConnectionSecrets: Codable, Sendable {
  let url: String
  /// A webhook's signing secret, an API key or a password.
  var key: String?
  /// The signing secret that `key` has replaced.
  var formerKey: String?

  func sealed(with keys: SecretKeys, property: String, name: String) throws -> [UInt8] {
    keys.seal(Array(try JSONEncoder().encode(self)), for: "\(property)/\(name)")
  }
}

extension StoredConnection {
  func secrets(openedWith keys: SecretKeys?) throws -> ConnectionSecrets {
    guard let keys else { throw ConnectionRefusal.noSecretKey }
    guard let message = keys.open(sealed, for: "\(property)/\(title)") else {
      throw ConnectionRefusal.wrongSecretKey
    }
    return try JSONDecoder().decode(ConnectionSecrets.self, from: Data(message))
  }
}
