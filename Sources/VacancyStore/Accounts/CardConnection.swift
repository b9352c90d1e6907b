import Postgres

/// The kind of connection through which cards are taken.
package let cardConnectionKind = "stripe"

extension Session {
  package func takesCards(at key: String) -> Deferred<Bool> {
    ask("SELECT 1 FROM connections WHERE property = \(key) AND kind = \(cardConnectionKind)") {
      !$0.isEmpty
    }
  }
}
