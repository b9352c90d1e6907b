/// Who a booking is for. It needs a name by the time it is confirmed.
public struct Guest: Hashable, Sendable, Codable {
  /// The full name.
  public var name: String?
  /// An e-mail address. Vacancy keeps it, and sends nothing to it.
  public var email: String?
  /// A telephone number, in any form.
  public var phone: String?
  /// The guest's requests.
  public var note: String?

  /// A guest with the details that are known.
  public init(name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil) {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
  }
}
