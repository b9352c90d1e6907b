import VacancyDomain

/// Why somebody cannot sign in, or a change to staff cannot be made.
package enum StaffRefusal: WordedError {
  case wrongCredentials, codeRequired, wrongCode
  case tooManyAttempts(seconds: Int)
  case linkExpired
  case passwordTooShort, passwordTooLong, passwordTooCommon
  case emailTaken, lastAdmin
  case noSecretKey, authenticatorUnreadable, authenticatorRequired, noAuthenticatorOffered

  package var message: Message {
    switch self {
    case .wrongCredentials: "The e-mail address or the password is wrong."
    case .codeRequired: "Give the code from your authenticator app, or a recovery code."
    case .wrongCode: "This code is wrong, or has been used. Try the next one."
    case .tooManyAttempts(let seconds):
      "There were too many attempts. Try again in \(count: (seconds + 59) / 60, "minute")."
    case .linkExpired: "This link has been used, or has expired. Ask for a new one."
    case .passwordTooShort: "A password needs \(Password.minLength) characters or more."
    case .passwordTooLong: "A password can have \(Password.maxLength) characters at most."
    case .passwordTooCommon: "This password is too easy to guess. Try a few unrelated words."
    case .emailTaken: "There is already a user with this e-mail address."
    case .lastAdmin: "This is the last admin. Make somebody else an admin first."
    case .noSecretKey: "Authenticator apps need a server that has VACANCY_SECRET_KEY."
    case .authenticatorUnreadable:
      "The server's secret key does not open your authenticator. Use a recovery code."
    case .authenticatorRequired: "Your account must have an authenticator app."
    case .noAuthenticatorOffered: "Start setting up the authenticator app again."
    }
  }
}
