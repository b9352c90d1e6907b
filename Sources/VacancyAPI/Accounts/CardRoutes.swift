import VacancyChannels
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let cards = [
    Route(
      "booking_pay", .post, "\(booking)/pay", Operations.pay,
      lane: .bookings, body: .json, log: .always
    ) { call, pay in
      let isDryRun = try call.writeOptions().isDryRun
      let card = try await pay((call.body(BookingRequest.payment), isDryRun))
      return .json(Answer.cardSession(for: card.ask, at: card.url, until: card.expiresAt))
    }
  ]
}

extension CardFailure: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .paymentPending:
      return Problem(409, "payment_pending", message)
    case .amountRefused:
      return Problem(422, "invalid_amount", message)
    case .unavailable(let cause):
      var problem = Problem(503, "cards_unavailable", message, retryAfter: 5)
      problem.cause = cause
      return problem
    }
  }
}

extension TooManyCardSessions: ProblemConvertible {
  var problem: Problem {
    .rateLimited("This booking has started too many payments. Try later.", retryAfter: 1800)
  }
}
