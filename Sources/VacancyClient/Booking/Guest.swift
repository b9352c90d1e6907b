/// Who a booking is for. It needs a name by the time it is confirmed.
public struct Guest: Hashable, Sendable, Codable {
  /// The full name.
  public var name: String?
  /// An e-mail address. A property with a mail server writes to it.
  public var email: String?
  /// A telephone number, in any form.
  public var phone: String?
  /// The guest's requests. A token does not read them.
  public var note: String?
  /// An ISO 3166 code, such as `PT`. In a change, nil keeps it and empty text clears it.
  public var country: String?
  /// A postal address, in any form. In a change, nil keeps it and empty text clears it.
  public var address: String?

  /// A guest with the details that are known.
  public init(
    name: String? = nil, email: String? = nil, phone: String? = nil, note: String? = nil,
    country: String? = nil, address: String? = nil
  ) {
    self.name = name
    self.email = email
    self.phone = phone
    self.note = note
    self.country = country
    self.address = address
  }
}
