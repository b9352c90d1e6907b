import Foundation
import HTTPClient
import VacancyChannels
import VacancyStore

extension Environment {
  /// The keys and the address rule for connections.
  static func connectionPolicy() throws -> ConnectionPolicy {
    let (main, spare) = try secretKeys()
    return try connectionPolicy(keys: main.map { SecretKeys($0, spare: spare) })
  }

  /// The text of the key that seals, and of one more that opens.
  static func secretKeys() throws -> (main: String?, spare: String?) {
    var text = try secretKey("VACANCY_SECRET_KEY")
    var spare = try secretKey("VACANCY_SPARE_SECRET_KEY")
    if self["DATABASE_URL"] == nil {
      // The private database's own key stays good for opening, so that it can be moved to a key
      // from outside.
      let own = try privateSecretKey()
      text = text ?? own
      spare = spare ?? own
    }
    return (text, spare)
  }

  /// For a database that ends with this process.
  static func throwawayConnectionPolicy() throws -> ConnectionPolicy {
    try connectionPolicy(keys: SecretKeys(newSecretKey()))
  }

  private static func connectionPolicy(keys: SecretKeys?) throws -> ConnectionPolicy {
    var policy = ConnectionPolicy()
    policy.keys = keys
    policy.rule = AddressRule(allowing: try networks("VACANCY_OUTBOUND_ALLOW"))
    policy.certificatesFile = self["SSL_CERT_FILE"]
    policy.publicURL = try value(
      "VACANCY_PUBLIC_URL", publicURL, expected: "an address such as https://book.example.com")
    return policy
  }

  /// Paths are added to it, and every guest sees it.
  private static func publicURL(_ text: String) -> String? {
    guard WebAddress(text) != nil, !text.contains(where: "?#@".contains) else { return nil }
    return text.hasSuffix("/") ? String(text.dropLast()) : text
  }

  /// The complaint leaves the text out, unlike those about other variables.
  private static func secretKey(_ name: String) throws(UsageError) -> String? {
    guard let text = self[name] else { return nil }
    guard text.count >= SecretKeys.minLength else {
      let advice = "`openssl rand -hex 32` makes one."
      throw UsageError("\(name) must have \(SecretKeys.minLength) characters or more. \(advice)")
    }
    return text
  }

  private static func newSecretKey() -> String { Secrets.hex(Secrets.random(count: 32)) }

  /// The key lies beside the database and not in it, so a dump holds no usable secret.
  private static func privateSecretKey() throws -> String {
    let path = try privateCluster().folder + "/secret-key"
    if !FileManager.default.fileExists(atPath: path) { try createSecretKey(at: path) }
    return try String(contentsOfFile: path, encoding: .utf8).trimmingCharacters(in: .newlines)
  }

  /// It is written under another name and then linked, so of two processes that race, both read the
  /// same whole key.
  private static func createSecretKey(at path: String) throws {
    var template = Array((path + ".XXXXXX").utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else {
      throw UsageError("\(path.printable) cannot be made. Set VACANCY_SECRET_KEY.")
    }
    defer { unlink(template) }
    let file = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    try file.write(contentsOf: Array((newSecretKey() + "\n").utf8))
    try file.synchronize()
    link(template, path)
  }
}
