import CZlib
import Foundation
import VacancyDomain
import VacancyStore

/// Streams a backup from a file, or from standard input.
struct BackupReader: BackupSource {
  private static let maxHeaderLength = 1 << 24

  let header: BackupFormat.Header
  private let file: PackedFile

  var contents: BackupContents { header.contents }

  init(path: String) throws {
    file = try PackedFile(path: path)
    guard try file.startsWithSignature() else {
      throw BackupError("\(file.name) is not a file that `vacancy backup` has written.")
    }
    var json = Data()
    while let frame = try file.nextFrame() {
      json += frame
      guard json.count <= Self.maxHeaderLength else { throw file.damage }
    }
    guard let header = try? JSONDecoder().decode(BackupFormat.Header.self, from: json),
      (0...Int(UInt32.max)).contains(header.madeAt), header.contents.schemaVersion > 0
    else { throw file.damage }
    self.header = header
  }

  /// Whether a file is a backup, whole or not.
  static func recognizes(_ path: String) -> Bool {
    (try? PackedFile(path: path).startsWithSignature()) == true
  }

  func nextRows() throws -> [UInt8]? { try file.nextFrame() }

  /// zlib compares the checksum when it comes to the end.
  func finish() throws {
    guard try file.read(upTo: 1).isEmpty else { throw file.damage }
  }

  /// Reads the rest, and throws if the file is damaged. The database may have stumbled over damage
  /// before the checksum could show it.
  func requireNoDamage() throws {
    while try !file.read(upTo: BackupFormat.maxFrameLength).isEmpty {}
  }
}

private final class PackedFile {
  let name: String
  /// zlib's stream, which is closed with this object.
  private let stream: gzFile

  var damage: BackupError {
    BackupError("\(name) is damaged or cut short, so nothing was restored. Use another backup.")
  }

  init(path: String) throws {
    name = path == "-" ? "The input" : path.printable
    let opened = path == "-" ? gzdopen(STDIN_FILENO, "rb") : gzopen(path, "rbe")
    guard let opened else { throw BackupError(cannot: "read", path) }
    stream = opened
    gzbuffer(stream, 1 << 17)
  }

  deinit { gzclose(stream) }

  /// zlib would also read a file that has been unpacked, but that has no checksum.
  func startsWithSignature() throws -> Bool {
    try read(upTo: BackupFormat.signature.count) == BackupFormat.signature && gzdirect(stream) == 0
  }

  /// `nil` at the end of a part.
  func nextFrame() throws -> [UInt8]? {
    let length = try read(exactly: 4).reduce(0) { $0 << 8 | Int($1) }
    guard length <= BackupFormat.maxFrameLength else { throw damage }
    return length == 0 ? nil : try read(exactly: length)
  }

  private func read(exactly count: Int) throws -> [UInt8] {
    let bytes = try read(upTo: count)
    guard bytes.count == count else { throw damage }
    return bytes
  }

  func read(upTo count: Int) throws -> [UInt8] {
    var bytes = [UInt8](repeating: 0, count: count)
    let length = gzread(stream, &bytes, UInt32(count))
    var status = Z_OK
    gzerror(stream, &status)
    guard status != Z_ERRNO else { throw BackupError(cannot: "read", name) }
    guard status == Z_OK, length >= 0 else { throw damage }
    bytes.removeLast(count - Int(length))
    return bytes
  }
}
