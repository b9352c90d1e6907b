import VacancyDomain
import VacancyStore

package enum ImageRefusal: WordedError {
  case tooLarge
  case unsupported

  package var message: Message {
    switch self {
    case .tooLarge: "An image can have at most \(UploadedImage.maxBytes >> 20) MiB. Scale it down."
    case .unsupported: "This is not a JPEG, PNG or WebP image. Save it as one of those."
    }
  }
}

extension Operations {
  package static let addImage = Operation(for: .granted(.administer)) {
    (context, content: [UInt8]) in
    // A property's first file may name pictures, so the terminal can add them before it exists.
    if !context.principal.grants.contains(.operate) { _ = try context.property() }
    guard content.count <= UploadedImage.maxBytes else { throw ImageRefusal.tooLarge }
    guard let kind = UploadedImage.Kind(of: content) else { throw ImageRefusal.unsupported }
    let shown = kind.withoutPlace(content)
    return try context.database.session { try $0.addImage(shown, kind: kind, to: context.code) }
  }

  /// `nil` if there is none of that name.
  package static let readImage = Operation(for: .anyone) {
    (context, name: String) -> (kind: UploadedImage.Kind, content: [UInt8])? in
    guard let image = UploadedImage(property: try context.code, name: name) else { return nil }
    return try context.database.session { try $0.content(of: image) }.map { (image.kind, $0) }
  }
}
