import VacancyOperations
import VacancyStore

/// Every kind of caller. The keys are for the property in question, unless they say otherwise.
enum Caller: CaseIterable {
  case nobody, token, tokenOfAnotherBooking
  case bookKey, deskKey, ratesKey, adminKey, feedKey
  case deskUser, ratesUser, adminUser, adminUserWhoMustEnrol
  case adminKeyOfAnotherProperty, adminKeyForAll
  case terminal

  /// It holds for a caller with no key too, since only the inn takes bookings from the public.
  var isTiedToOneProperty: Bool { ![.adminKeyForAll, .terminal].contains(self) }
}

extension [Caller] {
  static let admin: Self = [.adminKey, .adminUser, .adminKeyForAll, .terminal]
  static let anyAdmin = admin + [.adminKeyOfAnotherProperty]
  static let ratesOnly: Self = [.ratesKey, .ratesUser]
  static let users: Self = [.deskUser, .ratesUser, .adminUser, .adminUserWhoMustEnrol]
  static let desk = admin + [.deskKey, .deskUser]
  static let shop = desk + [.bookKey]
  static let everybody = Caller.allCases
}

/// An operation, and who is meant to be let in to it.
struct Rule: Sendable {
  let name: String
  let callers: [Caller]
  /// Whether it is meant to let them in whichever property they name.
  let takesAnyProperty: Bool
  private let ask: @Sendable (Context) throws -> Void

  init<Request, Answer>(
    _ name: String, _ operation: Operations.Operation<Request, Answer>, _ callers: [Caller]
  ) {
    self.name = name
    self.callers = callers
    takesAnyProperty = callers.contains(.adminKeyOfAnotherProperty) || callers == .users
    ask = { context in _ = try operation.permit(in: context) }
  }

  func admits(_ context: Context) throws -> Bool {
    do {
      try ask(context)
      return true
    } catch is Denial, is UnknownBooking, is UnknownProperty {
      // A wrong token is not even told that the booking exists.
      return false
    }
  }
}
