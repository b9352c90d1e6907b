/// The person that a booking is for.
package struct Guest: Hashable, Sendable {
  package var name: String?
  package var email: String?
  package var phone: String?
  package var note: String?

  package init(name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil) {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
  }
}

extension Guest {
  var nonEmpty: Guest? { self == Guest() ? nil : self }

  /// With the details that are stated. Empty text clears one, and spaces around one make no difference.
  func restated(by stated: Guest) -> Guest {
    var guest = self
    for detail in [\Guest.name, \.email, \.phone, \.note] {
      guard let text = stated[keyPath: detail], text.trimmed != guest[keyPath: detail]?.trimmed ?? "" else { continue }
      guest[keyPath: detail] = text.trimmed.isEmpty ? nil : text
    }
    return guest
  }
}

extension String {
  fileprivate var trimmed: Substring {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return text
  }
}
