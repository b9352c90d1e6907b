import Postgres
import VacancyDomain

extension Session {
  package func offerAuthenticator(_ sealed: [UInt8]?, in signedIn: SignedIn) throws {
    try connection.run(
      """
      UPDATE user_sessions SET offered_authenticator = \(sealed.map { Bytea($0) })
      WHERE hash = \(Bytea(signedIn.hash))
      """)
  }

  package func setAuthenticator(
    _ sealed: [UInt8], usedStep: Int, recoveryCodes: [String], of id: Int
  ) throws {
    try update(
      user: id,
      """
      authenticator = \(Bytea(sealed)), last_code_step = \(usedStep),
      recovery_code_hashes = \(recoveryCodes.map(Self.hash(ofRecoveryCode:)))
      """)
  }

  package func removeAuthenticator(of id: Int) throws {
    try update(user: id, "authenticator = NULL, recovery_code_hashes = '{}'")
  }

  package func resealAuthenticator(of id: Int, as sealed: [UInt8]) throws {
    try update(user: id, "authenticator = \(Bytea(sealed))")
  }

  /// False if the code of this step, or of a later one, has been used.
  package func useCode(ofStep step: Int, by user: User) throws -> Bool {
    try connection.run(
      """
      UPDATE users SET last_code_step = \(step) WHERE id = \(user.id) AND last_code_step < \(step)
      """
    ).affected == 1
  }

  /// False if it is none of those that the user has left.
  package func useRecoveryCode(_ code: String, by user: User) throws -> Bool {
    let hash = Self.hash(ofRecoveryCode: code)
    return try connection.run(
      """
      UPDATE users SET recovery_code_hashes = array_remove(recovery_code_hashes, \(hash))
      WHERE id = \(user.id) AND \(hash) = ANY (recovery_code_hashes)
      """
    ).affected == 1
  }

  private static func hash(ofRecoveryCode code: String) -> String {
    let plain = code.lowercased().filter { $0.isLetter || $0.isNumber }
    return Secrets.hex(Secrets.hash(Array(plain.utf8)))
  }
}
