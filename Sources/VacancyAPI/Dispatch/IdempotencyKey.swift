import VacancyShopping

extension Call {
  static let idempotencyHeader = "Idempotency-Key"

  /// The key by which a repeat of this request is known, if it has one.
  func idempotencyKey() throws -> String? {
    guard var text = request.headers[Self.idempotencyHeader] else { return nil }
    // The header's specification writes the key in quotes, and most clients leave them out.
    if text.count >= 2, text.hasPrefix("\""), text.hasSuffix("\"") {
      text = String(text.dropFirst().dropLast())
    }
    guard (1...255).contains(text.utf8.count) else {
      throw ParameterError(Self.idempotencyHeader, "must have 1 to 255 characters, such as a UUID.")
    }
    return text
  }
}
