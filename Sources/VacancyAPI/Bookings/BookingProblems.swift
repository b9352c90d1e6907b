import VacancyDomain
import VacancyJSON
import VacancyStore

extension Refusal: ProblemConvertible {
  var problem: Problem { Problem(refusal: self) }
}

extension UnknownBooking: ProblemConvertible {
  var problem: Problem { .notFound("There is no such booking.") }
}

extension IdempotencyKeyReused: ProblemConvertible {
  var problem: Problem {
    Problem(422, "idempotency_key_reused", "This Idempotency-Key was used with another body. Send a new key.")
  }
}

extension AnonymousCapReached: ProblemConvertible {
  var problem: Problem { .rateLimited(description, retryAfter: 60) }
}

extension Problem {
  fileprivate init(refusal: Refusal) {
    let (status, code) =
      switch refusal {
      case .stayTooShort: (422, "stay_too_short")
      case .stayTooLong: (422, "stay_too_long")
      case .unknownRoom: (422, "unknown_room")
      case .unknownPlan: (422, "unknown_plan")
      case .unknownPromoCode: (422, "unknown_promo_code")
      case .unavailable: (409, "unavailable")
      case .priceChanged: (409, "price_changed")
      case .holdExpired: (409, "hold_expired")
      case .invalidTransition: (409, "invalid_transition")
      default: (400, "invalid_body")
      }
    self.init(status, code, refusal.description)
    extensions = { json in
      if case .unavailable(let roomIndex, let reasons) = refusal {
        json.put("room_index", roomIndex)
        json.put(reasons: reasons)
      }
      if case .priceChanged(let total, let currency) = refusal { json.put("total", Amount(total, currency)) }
    }
  }
}
