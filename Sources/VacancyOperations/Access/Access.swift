import VacancyDomain
import VacancyStore

/// Who may do an operation.
package enum Access: Sendable {
  case anyone
  /// Whoever has the grant at the subject's property. If it names none, they must have it at all.
  case granted(Grant)
  /// As `granted`, or whoever has the token of the subject's booking.
  case grantedOrToken(Grant)
  /// As `granted`, or a caller who shows nothing, if the property takes bookings from the public.
  case grantedOrPublic(Grant)
  /// Whoever has the grant at any property. The operation must keep to the caller's own.
  case grantedAnywhere(Grant)
  /// Any user with a session, even one who has yet to set up an authenticator.
  case signedIn

  package var isOpen: Bool {
    if case .anyone = self { true } else { false }
  }

  /// Refuses whoever can be refused without reading the property or the booking.
  package func screen(_ principal: Principal, at key: String?) throws(Denial) {
    switch (self, principal.id) {
    case (.anyone, _), (.grantedOrToken, .token), (.grantedOrPublic, .anonymous):
      return
    case (.signedIn, .user):
      return
    case (.signedIn, .anonymous):
      throw .signedOut
    case (.signedIn, _):
      throw .forbidden("Only a user who has signed in can do this.")
    case (.grantedAnywhere(let grant), _):
      try principal.require(grant, at: principal.property)
    case (.granted(let grant), _), (.grantedOrToken(let grant), _),
      (.grantedOrPublic(let grant), _):
      try principal.require(grant, at: key)
    }
  }

  /// The whole check. It takes no lock, so a made-up token holds up nobody. The context comes back
  /// with what was read for it.
  func admit(_ context: Context) throws -> Context {
    let principal = context.principal
    let key = context.subject.property?.key
    try screen(principal, at: key)

    var admitted = context
    switch (self, principal.id) {
    case (.grantedOrToken, .token(let token)):
      admitted.knownBooking = try context.desk.read(context.bookingID, token: token)
    case (.grantedOrPublic(let grant), .anonymous):
      let property = try context.property()
      if property.policy.publicBooking == .none { try principal.require(grant, at: key) }
      admitted.knownProperty = property
    default:
      break
    }
    return admitted
  }
}

/// The caller may not do what they ask. The text says what it would take.
package enum Denial: WordedError {
  /// They have not shown who they are.
  case unidentified(Message)
  case forbidden(Message)
  /// A user must set up an authenticator first.
  case mustEnrol

  package static let signedOut = unidentified("You are not signed in, or your session has ended.")

  package var message: Message {
    switch self {
    case .unidentified(let text), .forbidden(let text): text
    case .mustEnrol: "Set up an authenticator app first."
    }
  }
}
