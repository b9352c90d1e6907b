import Postgres
import VacancyDomain

extension Session {
  /// Adding the same content again changes nothing, and gives the same image.
  package func addImage(_ content: [UInt8], kind: UploadedImage.Kind, to property: Code) throws
    -> UploadedImage
  {
    let digest = Secrets.hex(Secrets.hash(content, length: UploadedImage.digestLength / 2))
    let image = UploadedImage(property: property, digest: digest, kind: kind)
    try connection.run(
      """
      INSERT INTO images (property, name, content)
      VALUES (\(property.key), \(image.name), \(Bytea(content)))
      ON CONFLICT DO NOTHING
      """)
    return image
  }

  package func content(of image: UploadedImage) throws -> [UInt8]? {
    let rows = try connection.run(
      "SELECT content FROM images WHERE property = \(image.property.key) AND name = \(image.name)")
    let found: [Bytea] = try rows.values()
    return found.first?.bytes
  }

  package func has(_ image: UploadedImage) throws -> Bool {
    let rows = try connection.run(
      """
      SELECT count(*) > 0 FROM images
      WHERE property = \(image.property.key) AND name = \(image.name)
      """)
    return try rows.value()
  }
}
