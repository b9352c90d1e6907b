import Foundation
import VacancyDomain
import VacancyOperations

extension Command {
  static let image = Command(
    name: "image", operands: "PROPERTY FILE",
    summary: "Keep a picture in the database, and print its path.",
    details: """
      It takes JPEG, PNG and WebP of up to 5 MiB. Put the path into the property file, as its logo
      or among its images. Anyone can then fetch the picture. The place where it was taken is
      removed from its camera data.
      """,
    example: "vacancy image harbour terrace.jpg"
  ) { arguments in
    let content = try start(ofFile: arguments.operands[1], upTo: UploadedImage.maxBytes + 1)
    let caller = try TerminalCaller()
    Terminal.show(try caller.perform(Operations.addImage, content, at: arguments.operands[0]).path)
  }

  private static func start(ofFile path: String, upTo count: Int) throws -> [UInt8] {
    do {
      let file = try FileHandle(forReadingFrom: URL(filePath: path))
      return Array(try file.read(upToCount: count) ?? Data())
    } catch {
      throw UsageError("'\(path.excerpt)' is not a file that can be read.")
    }
  }
}
