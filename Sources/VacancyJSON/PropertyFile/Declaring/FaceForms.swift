import Foundation
import VacancyDomain

// These values go into pages and mail, so each is held to a form that cannot run or break out.
extension ValueForm<String> {
  private static let https = "[Hh][Tt][Tt][Pp][Ss]://"

  static let secureAddress = matching("^\(https)", expected: "an https:// address") {
    isSecureAddress($0) ? $0 : nil
  }

  /// An `https` address, or an uploaded image's path.
  static let image = ValueForm(
    shape: .pattern("^(/v1/properties/|\(https))"),
    read: { node, scope in
      if let uploaded = node.raw(String.self).flatMap(UploadedImage.init(path:)) {
        scope.uploadedImages.append((uploaded, node))
        return uploaded.path
      }
      return node.parsed(
        { isSecureAddress($0) ? $0 : nil },
        expected: "an https:// address, or the url that an upload gave")
    },
    write: { address, _, json in address.write(to: &json) })

  static let color = matching("^#[0-9A-Fa-f]{6}$", expected: "a colour such as #1f6f8b") { text in
    let digits = text.dropFirst()
    let isColor = text.hasPrefix("#") && digits.utf8.count == 6 && digits.allSatisfy(\.isHexDigit)
    return isColor && digits.count == 6 ? text.lowercased() : nil
  }

  static let country = matching("^[A-Za-z]{2}$", expected: Message(verbatim: Country.form)) {
    Country.code($0)
  }

  static let email = matching(#"^[^@\s]+@[^@\s]+$"#, expected: "one e-mail address") { text in
    let parts = text.split(separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 2, !parts[0].isEmpty, parts[1].split(separator: ".").count > 1,
      text.utf8.count <= Guest.Detail.email.maxLength, isOneWord(text),
      !text.utf8.contains(where: "(),:;[]".utf8.contains)
    else { return nil }
    return text
  }

  /// A form's empty field counts as left out.
  static func nonBlankText(limit: Int) -> ValueForm {
    text(limit: limit).converted(
      { text, _ in text.allSatisfy(\.isWhitespace) ? nil : text }, back: { $0 })
  }

  static func line(limit: Int) -> ValueForm {
    nonBlankText(limit: limit).converted(
      { text, node in
        let isOneLine =
          !text.contains(where: \.isNewline) && !text.unicodeScalars.contains(where: isControl)
        return isOneLine ? text : node.refuse(expected: "text on one line")
      }, back: { $0 })
  }

  private static func matching(
    _ pattern: String, expected: Message, _ parse: @escaping @Sendable (String) -> String?
  ) -> ValueForm {
    scalar(.pattern(pattern), read: { $0.parsed(parse, expected: expected) }, written: { $0 })
  }
}

private func isSecureAddress(_ text: String) -> Bool {
  guard text.utf8.count <= 2000, isOneWord(text), let parts = URLComponents(string: text) else {
    return false
  }
  // A name before an @ would pass for the host, and a password there would be published.
  return parts.scheme?.lowercased() == "https" && parts.host?.isEmpty == false && parts.user == nil
}

/// Whether it has nothing that would end it in a header or in markup.
private func isOneWord(_ text: String) -> Bool {
  !text.unicodeScalars.contains { scalar in
    scalar.properties.isWhitespace || isControl(scalar) || "<>\"\\".unicodeScalars.contains(scalar)
  }
}

private func isControl(_ scalar: Unicode.Scalar) -> Bool {
  scalar.properties.generalCategory == .control
}

extension ValueForm<[String]> {
  static let images = list(of: .image, count: 0...Limits.images)
}

extension ValueForm<Amenities> {
  static let amenities = ValueForm<[Amenity]>.list(of: .amenity, count: 0...Limits.amenities)
    .converted({ listed, _ in Amenities(listed) }, back: { $0.all })
}

extension ValueForm<Amenity> {
  fileprivate static let amenity = scalar(
    choice.shape,
    read: { node in
      // A later release may have stored one that this one does not know.
      guard node.reading.dialect == .stored else { return node.choice(Amenity.self) }
      return node.raw(String.self).flatMap(Amenity.init)
    }, written: { $0.rawValue })
}
