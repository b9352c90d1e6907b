import Foundation
import VacancyDomain

/// The clock of the rules: this machine's, unless it is frozen to replay past data.
package struct RulesClock: Sendable {
  private let frozenAt: Instant?

  package init(frozenAt: Instant? = nil) { self.frozenAt = frozenAt }

  package var now: Instant {
    frozenAt ?? Instant(microseconds: Int(Date.now.timeIntervalSince1970 * 1e6))
  }
}
