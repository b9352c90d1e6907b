import VacancyDomain

/// Why a connection cannot be made, found or opened. No description holds a URL or a secret.
package enum ConnectionRefusal: WordedError {
  case noSecretKey
  case wrongSecretKey
  case urlRefused
  case nameTaken(String)
  case channexPropertyTaken(by: String)
  case feedTaken(by: String)
  case tooMany
  case unknown(String)

  package var message: Message {
    switch self {
    case .noSecretKey:
      """
      Connections need VACANCY_SECRET_KEY. \
      Set it to the same text of \(SecretKeys.minLength) characters or more \
      for every server, worker and command.
      """
    case .wrongSecretKey:
      """
      This connection was sealed with another VACANCY_SECRET_KEY. \
      Set that one as VACANCY_SPARE_SECRET_KEY, or make the connection again.
      """
    case .urlRefused:
      """
      The url must start with https://, or for mail with smtps:// or smtp://, \
      and lead to a public address. \
      VACANCY_OUTBOUND_ALLOW lists any others.
      """
    case .nameTaken(let name):
      "There is already a connection '\(name)'. Change that one, or choose another name."
    case .channexPropertyTaken(let name):
      "The connection '\(name)' already has this property_id. Change that one."
    case .feedTaken(let name):
      "The connection '\(name)' still loads the feed of this name. Choose another name."
    case .tooMany: "A property can have at most \(Connections.maxPerProperty) connections."
    case .unknown(let name): "There is no connection '\(name.excerpt)'."
    }
  }
}

/// A property can have only one connection of some kinds.
package struct ConnectionKindTaken: WordedError {
  let name: String

  package var message: Message {
    "A property can have one connection of this kind, and has '\(name)'. Change that one."
  }
}

package struct NoPublicURL: WordedError {
  package let message: Message =
    """
    Links for guests need VACANCY_PUBLIC_URL. Set it to the address at which they reach this \
    installation, such as https://book.example.com, for every server, worker and command.
    """
}
