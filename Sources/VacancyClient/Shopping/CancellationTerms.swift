import Foundation

/// What cancelling costs at some moment, and for how long that holds.
public struct CancellationTerms: Hashable, Sendable {
  /// The cost, or nil while cancelling is free.
  public let penalty: Amount?
  /// When the cost next changes, which is always after that moment. Nil if it never does.
  public let until: Date?

  /// The step that started last sets the penalty. `steps` are earliest first.
  init(_ steps: [Offer.CancellationStep], at moment: Date) {
    let started = steps.prefix { step in (step.from ?? .distantPast) <= moment }
    let penalty = started.last?.cost
    let nextChange = steps.dropFirst(started.count).first { step in step.cost != penalty }
    self.penalty = penalty
    self.until = nextChange?.from
  }
}

extension Offer.CancellationStep {
  fileprivate var cost: Amount? { penalty.decimal > 0 ? penalty : nil }
}

extension Offer {
  /// The terms to show a guest.
  ///
  /// A step's `from` may have passed already, and these never name such a time.
  public func cancellationTerms(at moment: Date = Date()) -> CancellationTerms {
    CancellationTerms(cancellation, at: moment)
  }
}

extension Booking.Room {
  /// This room's terms.
  ///
  /// The booking's `cancellationFee` has the whole cost, with any `minimumPenalty`.
  public func cancellationTerms(at moment: Date = Date()) -> CancellationTerms {
    CancellationTerms(cancellation, at: moment)
  }
}
