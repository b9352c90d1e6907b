/// Why the rules turn down a request that is well formed.
package enum Refusal: WordedError, Hashable, Sendable {
  case stayTooShort
  case stayTooLong
  case unknownRoom(String, known: [Code])
  case unknownPlan(String, known: [Code])
  case unknownPromoCode
  case invalidExtra(Message)
  case unavailable(roomIndex: Int, reasons: [Reason])
  case priceChanged(total: Money, currency: Currency)
  case feeChanged(fee: Money, currency: Currency)
  case holdExpired
  case invalidTransition(Message)
  case guestNameMissing

  package var message: Message {
    switch self {
    case .stayTooShort: "check_out must be after check_in."
    case .stayTooLong: "A stay lasts at most \(Stay.maxNights) nights."
    case .unknownRoom(let code, let known):
      Message("There is no room type '\(code.excerpt)'.")
        .then(.advice(for: code, among: known.map(\.text)))
    case .unknownPlan(let code, let known):
      Message("No plan '\(code.excerpt)' is sold here.")
        .then(.advice(for: code, among: known.map(\.text)))
    case .unknownPromoCode: "This promo code is not known. Check its spelling, or leave it out."
    case .unavailable(_, let reasons):
      Message(verbatim: reasons.map(\.message).joined(separator: " "))
    case .priceChanged(let total, let currency):
      """
      The total is now \(currency.format(total)) \(currency.code). \
      Send that as expected_total to accept it.
      """
    case .feeChanged(let fee, let currency):
      "Cancelling now costs \(currency.format(fee)) \(currency.code)."
    case .holdExpired: "The hold has expired. Make a new booking."
    case .invalidTransition(let detail), .invalidExtra(let detail): detail
    case .guestNameMissing: "A confirmed booking needs guest.name."
    }
  }

  /// The `message`, with any reasons in a guest's language. Those have codes of their own.
  package func message(in language: Language?) -> Message {
    guard case .unavailable(_, let reasons) = self else { return message }
    return Message(verbatim: reasons.map { $0.message(in: language) }.joined(separator: " "))
  }
}
