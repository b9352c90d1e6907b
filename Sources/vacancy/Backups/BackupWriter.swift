import CZlib
import Foundation
import VacancyStore

/// Streams a backup to a descriptor.
final class BackupWriter: BackupSink {
  private let path: String
  private let secretKeys: [String]
  private let isStopping: () -> Bool
  /// zlib's stream, on a copy of the descriptor. It is `nil` once it has been closed.
  private var stream: gzFile?

  /// `path` is for messages. Once `isStopping`, it throws `CancellationError`.
  init(
    to descriptor: Int32, named path: String, secretKeys: [String],
    isStopping: @escaping () -> Bool = { false }
  ) throws {
    self.path = path
    self.secretKeys = secretKeys
    self.isStopping = isStopping
    // The quickest level, since guests may be booking on the same processors.
    stream = gzdopen(fcntl(descriptor, F_DUPFD_CLOEXEC, 0), "wb1")
    guard stream != nil else { throw BackupError(cannot: "write", path) }
    gzbuffer(stream, 1 << 17)
  }

  deinit { if let stream { gzclose(stream) } }

  func write(_ database: Database) throws -> BackupContents {
    let contents = try database.backUp(to: self)
    let status = gzclose(stream)
    stream = nil
    guard status == Z_OK else { throw BackupError(cannot: "write", path) }
    return contents
  }

  func begin(_ contents: BackupContents) throws {
    let header = BackupFormat.Header(
      release: Program.version, madeAt: Int(Date.now.timeIntervalSince1970),
      secretKeys: secretKeys, contents: contents)
    try write(BackupFormat.signature[...])
    try put(rows: Array(JSONEncoder().encode(header)))
    try endTable()
  }

  func put(rows: [UInt8]) throws {
    guard !isStopping() else { throw CancellationError() }
    for start in stride(from: 0, to: rows.count, by: BackupFormat.maxFrameLength) {
      let frame = rows[start...].prefix(BackupFormat.maxFrameLength)
      try write(length: frame.count)
      try write(frame)
    }
  }

  func endTable() throws { try write(length: 0) }

  private func write(length: Int) throws {
    try write([24, 16, 8, 0].map { shift in UInt8(truncatingIfNeeded: length >> shift) }[...])
  }

  private func write(_ bytes: ArraySlice<UInt8>) throws {
    // zlib has taken the bytes when it returns.
    let written = bytes.withUnsafeBytes { gzwrite(stream, $0.baseAddress, UInt32($0.count)) }
    guard written == bytes.count else { throw BackupError(cannot: "write", path) }
  }
}
