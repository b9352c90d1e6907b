/// Which terms and privacy notice a guest accepted, and when.
package struct AcceptedTerms: Hashable, Sendable {
  /// Each is `nil` if the property had none.
  package let termsURL: String?
  package let privacyURL: String?
  package let at: Instant
}

extension Booking {
  /// Records the terms that are in force. Once it is sold, those that it was sold on stay.
  mutating func acceptTerms(of property: Property, at now: Instant) {
    let face = property.face
    if let earlier = acceptedTerms {
      let areSame = earlier.termsURL == face.termsURL && earlier.privacyURL == face.privacyURL
      guard status == .held, !areSame else { return }
    }
    acceptedTerms = AcceptedTerms(termsURL: face.termsURL, privacyURL: face.privacyURL, at: now)
  }
}
