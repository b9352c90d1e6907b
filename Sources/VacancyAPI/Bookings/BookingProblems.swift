import VacancyDomain
import VacancyJSON
import VacancyStore

extension Refusal: ProblemConvertible {
  var problem: Problem { Problem(refusal: self, in: nil) }
}

extension UnknownBooking: ProblemConvertible {
  var problem: Problem { .notFound(message) }
}

extension InvalidOrder: ProblemConvertible {
  var problem: Problem { Problem(400, "invalid_body", message) }
}

extension ReferenceTaken: ProblemConvertible {
  var problem: Problem { Problem(409, "reference_taken", message) }
}

extension BookingModified: ProblemConvertible {
  var problem: Problem { Problem(412, "precondition_failed", message) }
}

extension IdempotencyKeyReused: ProblemConvertible {
  var problem: Problem {
    Problem(
      422, "idempotency_key_reused",
      "This Idempotency-Key was used with another body. Send a new key.")
  }
}

extension AnonymousCapReached: ProblemConvertible {
  var problem: Problem { .rateLimited(message, retryAfter: 60) }
}

extension Problem {
  /// Any reasons are given in the guest's language.
  init(refusal: Refusal, in language: Language?) {
    let (status, code) =
      switch refusal {
      case .stayTooShort: (422, "stay_too_short")
      case .stayTooLong: (422, "stay_too_long")
      case .unknownRoom: (422, "unknown_room")
      case .unknownPlan: (422, "unknown_plan")
      case .unknownPromoCode: (422, "unknown_promo_code")
      case .unavailable: (409, "unavailable")
      case .priceChanged: (409, "price_changed")
      case .feeChanged: (409, "fee_changed")
      case .holdExpired: (409, "hold_expired")
      case .invalidTransition: (409, "invalid_transition")
      case .invalidExtra: (422, "invalid_extra")
      case .guestNameMissing: (400, "invalid_body")
      }
    self.init(status, code, refusal.message(in: language))
    extensions = { json in
      if case .unavailable(let roomIndex, let reasons) = refusal {
        json.put("room_index", roomIndex)
        json.put(reasons: reasons, in: language)
      }
      if case .priceChanged(let total, let currency) = refusal {
        json.put("total", Amount(total, currency))
      }
      if case .feeChanged(let fee, let currency) = refusal {
        json.put("cancellation_fee", Amount(fee, currency))
      }
    }
  }
}
