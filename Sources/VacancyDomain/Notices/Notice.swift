/// Something about a booking that its guest, or the hotel, is to be told.
package struct Notice: Hashable, Codable, Sendable {
  package enum Kind: String, CaseIterable, Codable, Sendable {
    case confirmed, requested, changed, cancelled
    case paid, refunded
    /// A card payment has gone straight back, since there was no room for it.
    case returned
    case refundFailed = "refund_failed"
    case reminder
  }

  package enum Reader: String, CaseIterable, Codable, Sendable {
    case guest, hotel

    /// What this reader is ever told of.
    package var kinds: [Kind] {
      let life: [Kind] = [.confirmed, .requested, .changed, .cancelled]
      return self == .guest
        ? life + [.paid, .refunded, .returned, .reminder] : life + [.returned, .refundFailed]
    }
  }

  package let kind: Kind
  package let reader: Reader
  /// The id of the transaction that it is about.
  package var transaction: Int?

  package init(_ kind: Kind, for reader: Reader, transaction: Int? = nil) {
    self.kind = kind
    self.reader = reader
    self.transaction = transaction
  }
}

/// One mail to a booking's guest, and how far it has come.
package struct GuestMail: Hashable, Sendable {
  package enum State: String, CaseIterable, Sendable {
    case waiting, sent, failed
    /// It was no longer wanted when its turn came, or its address has had too many.
    case skipped
  }

  /// It stays text, so that a later release's kinds pass through.
  package let kind: String
  package let state: State
  /// When it was queued.
  package let at: Instant

  package init(kind: String, state: State, at: Instant) {
    self.kind = kind
    self.state = state
    self.at = at
  }
}
