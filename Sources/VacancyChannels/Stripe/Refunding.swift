import VacancyDomain
import VacancyStore

extension CardRefundJob: RunnableJob {
  static let patience: Duration? = nil
  /// A bank can send a refund back up to 30 days after Stripe has called it a success.
  private static let secondsWatched = 35 * 86_400

  func run(_ run: JobRun) async throws -> JobOutcome {
    let cards = Cards(in: run)
    let account = try await run.booking(booking).account
    if let refund = account.pendingRefunds.first(where: { $0.entry.id == entry }) {
      let payment = refund.refunds.flatMap(account.transaction)?.stripeID ?? ""
      let outcome = try await make(refund, of: payment, with: cards)
      try await run.atDesk { try $0.take(outcome, of: self) }
      return .again(.now)
    }
    let isReversed = account.transactions.contains { $0.reverses == entry }
    guard let refund = account.transaction(entry), let stripeID = refund.stripeID, !isReversed
    else { return try await finish(run) }
    let age = run.claim.claimedAt.seconds - refund.entry.at.seconds
    return try await watch(stripeID, atAge: age, in: run)
  }

  /// Throws while it is not known whether the refund has been made.
  private func make(_ refund: Transaction, of payment: String, with cards: Cards) async throws
    -> RefundOutcome
  {
    do {
      let remote = try await cards.call(for: name) { stripe in
        try await stripe.refund(refund.entry, of: payment, named: name)
      }
      return remote.hasFailed ? remote.failure : .accepted(stripeID: remote.id)
    } catch let error as StripeError where error.isRefusal {
      return .refused(reason: error.code)
    } catch let unknown as UnknownToStripe where unknown.isCertain {
      return .refused(reason: "the payment belongs to another Stripe account")
    }
  }

  private func watch(_ stripeID: String, atAge age: Int, in run: JobRun) async throws -> JobOutcome
  {
    let isOld = age > Self.secondsWatched
    let again = JobOutcome.again(.after(seconds: (age / 4).clamped(to: 3...43_200)))
    let remote: StripeRefund
    do {
      remote = try await Cards(in: run).call(for: name) { try await $0.refund(stripeID) }
    } catch  where error is UnknownToStripe || error is NoConnection {
      // Its account may be connected again.
      return isOld ? try await finish(run) : again
    }
    if remote.hasFailed {
      try await run.atDesk { try $0.take(remote.failure, of: self) }
      return try await finish(run)
    }
    guard remote.status == "succeeded" else { return again }
    // A connection that has been removed must not keep its key here for a month.
    try await forgetKey(run)
    return isOld ? .done : again
  }

  private func finish(_ run: JobRun) async throws -> JobOutcome {
    try await forgetKey(run)
    return .done
  }

  private func forgetKey(_ run: JobRun) async throws {
    try await run.transact { $0.forgetCardKey(of: name, at: run.property) }
  }
}

extension StripeRefund {
  fileprivate var failure: RefundOutcome {
    .failed(reason: StripeError.word(failureReason ?? status))
  }
}
