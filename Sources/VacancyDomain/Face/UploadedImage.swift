/// A picture that is kept in the database. Its name comes from its content, so what is at its path
/// never changes.
package struct UploadedImage: Hashable, Sendable {
  /// None of these can hold a script, as SVG can. The raw value ends the image's name.
  package enum Kind: String, CaseIterable, Sendable {
    case jpeg = "jpg"
    case png, webp

    /// By how the file begins, whatever its name or its sender says.
    package init?(of content: [UInt8]) {
      if content.starts(with: [0xFF, 0xD8, 0xFF]) {
        self = .jpeg
      } else if content.starts(with: [0x89] + "PNG\r\n\u{1A}\n".utf8) {
        self = .png
      } else if content.starts(with: "RIFF".utf8), content.dropFirst(8).starts(with: "WEBP".utf8) {
        self = .webp
      } else {
        return nil
      }
    }

    package var mediaType: String { self == .jpeg ? "image/jpeg" : "image/\(rawValue)" }
  }

  package static let maxBytes = 5 << 20
  package static let digestLength = 32

  package let property: Code
  /// Of its content, in hexadecimal.
  package let digest: String
  package let kind: Kind

  package init(property: Code, digest: String, kind: Kind) {
    self.property = property
    self.digest = digest
    self.kind = kind
  }

  package init?(property: Code, name: some StringProtocol) {
    let parts = name.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.count == 2, let kind = Kind(rawValue: String(parts[1])),
      parts[0].utf8.count == Self.digestLength,
      parts[0].utf8.allSatisfy("0123456789abcdef".utf8.contains)
    else { return nil }
    self.init(property: property, digest: String(parts[0]), kind: kind)
  }

  package init?(path: String) {
    let steps = path.split(separator: "/", omittingEmptySubsequences: false)
    guard steps.count == 6, steps.starts(with: ["", "v1", "properties"]), steps[4] == "images",
      let property = Code(steps[3])
    else { return nil }
    self.init(property: property, name: steps[5])
  }

  package var name: String { "\(digest).\(kind.rawValue)" }

  /// Where a server gives it. It has no host, so settings stay right when the server moves.
  package var path: String { "/v1/properties/\(property.key)/images/\(name)" }
}
