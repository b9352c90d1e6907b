/// The person that a booking is for.
package struct Guest: Hashable, Sendable {
  package enum Detail: String, CaseIterable, Sendable {
    case name, email, phone, note, country, address

    /// The most characters that a request may give.
    package var maxLength: Int {
      switch self {
      case .name: 200
      case .email: 254
      case .phone: 64
      case .note: 4000
      case .country: 2
      case .address: 500
      }
    }
  }

  package var name: String?
  package var email: String?
  package var phone: String?
  package var note: String?
  /// As `Country.code` gives it.
  package var country: String?
  package var address: String?

  package init(name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil)
  {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
  }

  package subscript(detail: Detail) -> String? {
    get {
      switch detail {
      case .name: name
      case .email: email
      case .phone: phone
      case .note: note
      case .country: country
      case .address: address
      }
    }
    set {
      switch detail {
      case .name: name = newValue
      case .email: email = newValue
      case .phone: phone = newValue
      case .note: note = newValue
      case .country: country = newValue
      case .address: address = newValue
      }
    }
  }

  package var nonEmpty: Guest? { self == Guest() ? nil : self }

  /// With the details that are stated. Empty text clears one, and spaces around one make no
  /// difference.
  package func restated(by stated: Guest) -> Guest {
    var guest = self
    for detail in Detail.allCases {
      guard let text = stated[detail], text.trimmed != guest[detail]?.trimmed ?? "" else {
        continue
      }
      guest[detail] = text.trimmed.isEmpty ? nil : text
    }
    return guest
  }
}

extension String {
  package var trimmed: Substring {
    var text = drop(while: \.isWhitespace)
    while text.last?.isWhitespace == true { text.removeLast() }
    return text
  }
}
