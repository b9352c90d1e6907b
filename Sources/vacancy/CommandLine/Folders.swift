import Foundation
import VacancyDomain
import VacancyImport

extension ImportFile {
  /// What file managers leave in a folder.
  private static let litter = ["thumbs.db", "desktop.ini"]

  /// The file at a path, or those in the folder that it names, in the order of their names.
  static func all(at path: String) throws -> [ImportFile] {
    guard path != "-", isFolder(path) else { return [ImportFile(path: path)] }
    var files: [ImportFile] = []
    for name in try FileManager.default.contentsOfDirectory(atPath: path).sorted() {
      // Excel keeps `~$rates.xlsx` beside a workbook that is open.
      let isHidden = name.hasPrefix(".") || name.hasPrefix("~$")
      if isHidden || litter.contains(name.lowercased()) || name.hasSuffix(".md") { continue }
      let inside = path.hasSuffix("/") ? path + name : "\(path)/\(name)"
      if isFolder(inside) {
        Terminal.say("Passed over the folder \(inside.printable). Name it too, to load its files.")
      } else {
        files.append(ImportFile(path: inside))
      }
    }
    guard !files.isEmpty else {
      throw UsageError("The folder '\(path.excerpt)' has no files to import.")
    }
    return files
  }

  static func isFolder(_ path: String) -> Bool {
    var isFolder: ObjCBool = false
    return FileManager.default.fileExists(atPath: path, isDirectory: &isFolder)
      && isFolder.boolValue
  }
}
