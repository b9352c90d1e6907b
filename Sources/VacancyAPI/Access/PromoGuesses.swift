import Synchronization

/// Keeps a client from guessing promo codes. Past the limit even a right code is refused, or
/// guessing could go on.
///
/// A code counts against the limit from the moment that it is let in, until it proves right. So a
/// client that sends many at once learns of no more than one that sends them in turn, and any
/// number of requests may share one code.
final class PromoGuesses: Sendable {
  struct Guess: Sendable {
    let client: UInt128
    /// The property's key and the code.
    let text: String

    init(code: String, at property: String, from client: UInt128) {
      self.client = client
      text = "\(property) \(code.lowercased())"
    }
  }

  private struct State {
    var wrong = MinuteCounter<UInt128>(limit: 10)
    /// For each client, its codes that have not been judged yet, and how many requests carry each.
    var open: [UInt128: [String: Int]] = [:]
  }

  private let state = Mutex(State())

  /// Lets a guess in, or throws. One that is let in must be settled.
  func admit(_ guess: Guess) throws {
    try state.withLock { state in
      if let seconds = state.wrong.wait(for: guess.client) {
        throw Self.refusal(retryAfter: seconds)
      }
      let open = state.open[guess.client] ?? [:]
      let hasRoom = state.wrong.count(of: guess.client) + open.count < state.wrong.limit
      guard hasRoom || open[guess.text] != nil else { throw Self.refusal(retryAfter: 1) }
      state.open[guess.client, default: [:]][guess.text, default: 0] += 1
    }
  }

  /// Returns the refusal to send in place of the verdict, if this is a wrong guess past the limit.
  func settle(_ guess: Guess, isWrong: Bool) -> Problem? {
    state.withLock { state in
      var open = state.open.removeValue(forKey: guess.client) ?? [:]
      let remaining = open[guess.text, default: 0] - 1
      open[guess.text] = remaining > 0 ? remaining : nil
      if !open.isEmpty { state.open[guess.client] = open }
      guard isWrong, let seconds = state.wrong.add(guess.client) else { return nil }
      return Self.refusal(retryAfter: seconds)
    }
  }

  private static func refusal(retryAfter seconds: Int) -> Problem {
    .rateLimited(
      "Too many wrong promo codes. Wait a minute, or leave the code out.", retryAfter: seconds)
  }
}
