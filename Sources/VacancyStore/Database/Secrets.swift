import CSodium

/// Random bytes and hashes, from libsodium.
package enum Secrets {
  private static let isReady = sodium_init() >= 0

  /// For code that calls libsodium itself.
  package static func requireLibrary() {
    precondition(isReady, "libsodium found no source of randomness.")
  }

  /// A new secret of 192 bits. The prefix tells its kind.
  static func token(prefix: String) -> String { prefix + hex(random(count: 24)) }

  package static func random(count: Int) -> [UInt8] {
    requireLibrary()
    var bytes = [UInt8](repeating: 0, count: count)
    randombytes_buf(&bytes, count)
    return bytes
  }

  /// BLAKE2b, of 16 to 64 bytes. What it hides here is random and long, so a slow hash would add
  /// nothing.
  package static func hash(_ bytes: [UInt8], length: Int = 32) -> [UInt8] {
    requireLibrary()
    var digest = [UInt8](repeating: 0, count: length)
    crypto_generichash(&digest, length, bytes, UInt64(bytes.count), nil, 0)
    return digest
  }

  /// 16 bytes that tell one text from another, by SipHash. It is quicker than `hash`, and hides
  /// nothing.
  package static func checksum(_ bytes: [UInt8]) -> [UInt8] {
    var digest = [UInt8](repeating: 0, count: 16)
    let key = digest
    crypto_shorthash_siphashx24(&digest, bytes, UInt64(bytes.count), key)
    return digest
  }

  /// One hash of several parts, which no other division of the same bytes shares.
  static func hash(parts: [UInt8]...) -> [UInt8] {
    hash(parts.flatMap { Array("\($0.count):".utf8) + $0 })
  }

  package static func hex(_ bytes: [UInt8]) -> String {
    // libsodium writes a NUL after the digits.
    String(unsafeUninitializedCapacity: 2 * bytes.count + 1) { text in
      text.withMemoryRebound(to: CChar.self) { digits in
        guard let start = digits.baseAddress else { return 0 }
        sodium_bin2hex(start, digits.count, bytes, bytes.count)
        return 2 * bytes.count
      }
    }
  }
}
