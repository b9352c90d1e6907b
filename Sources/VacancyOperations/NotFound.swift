import VacancyDomain

/// What a request names, other than its property or its booking, does not exist.
package struct NotFound: WordedError {
  package let message: Message

  package init(_ message: Message) { self.message = message }
}
