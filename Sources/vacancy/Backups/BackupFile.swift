import Foundation
import VacancyDomain
import VacancyStore

/// A file that becomes a whole backup, which only its owner can read, or stays as it was.
struct BackupFile: Sendable {
  static let draftSuffix = ".partial"

  let path: String
  private var draft: String { "\(path).\(getpid())\(Self.draftSuffix)" }

  init(path: String) {
    // A link stays a link, and the backup goes where it leads.
    self.path = URL(filePath: path).resolvingSymlinksInPath().path
  }

  var size: Int {
    var status = stat()
    return stat(path, &status) == 0 ? Int(status.st_size) : 0
  }

  @discardableResult
  func write(
    _ database: Database, secretKeys: [String], isStopping: @escaping () -> Bool = { false }
  ) throws -> BackupContents {
    try requireReplaceable()
    discardDraft()
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0o600)
    guard descriptor >= 0 else { throw BackupError(cannot: "write", path) }
    defer {
      close(descriptor)
      discardDraft()
    }
    let writer = try BackupWriter(
      to: descriptor, named: path, secretKeys: secretKeys, isStopping: isStopping)
    let contents = try writer.write(database)
    guard fsync(descriptor) == 0, rename(draft, path) == 0 else {
      throw BackupError(cannot: "write", path)
    }
    syncFolder()
    return contents
  }

  func discardDraft() { unlink(draft) }

  /// A slip of the hand must not cost a price list, or turn a device into a file.
  private func requireReplaceable() throws {
    var status = stat()
    guard stat(path, &status) == 0 else { return }
    let isFile = status.st_mode & S_IFMT == S_IFREG
    guard isFile, status.st_size == 0 || BackupReader.recognizes(path) else {
      throw BackupError("\(path.printable) exists, and is not a backup. Name another file.")
    }
  }

  /// Makes the new name outlast a power cut, where the file system can.
  private func syncFolder() {
    let folder = URL(filePath: path).deletingLastPathComponent().path
    let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { return }
    fsync(descriptor)
    close(descriptor)
  }
}
