import Foundation

/// A file to import, which can be read from its start any number of times.
package struct ImportFile: Sendable {
  private enum Content {
    case bytes([UInt8])
    case path(String)
    case pipe(Pipe)
  }

  private static let chunk = 1 << 18

  package let name: String
  private let content: Content

  package init(name: String, bytes: [UInt8]) {
    self.name = name
    content = .bytes(bytes)
  }

  /// `-` is standard input.
  package init(path: String) {
    var status = stat()
    let isPipe = stat(path, &status) == 0 && ![S_IFREG, S_IFDIR].contains(status.st_mode & S_IFMT)
    name = path == "-" ? "standard input" : path
    content = path == "-" || isPipe ? .pipe(Pipe(path: path)) : .path(path)
  }

  /// Gives the bytes as they are stored, a chunk at each call, and then none.
  func stored() throws -> () throws -> [UInt8] {
    var offset = 0
    let read: (Int) throws -> [UInt8]
    switch content {
    case .bytes(let bytes): read = { Array(bytes[$0...].prefix(Self.chunk)) }
    case .pipe(let pipe): read = pipe.read
    case .path(let path):
      let handle = try Self.open(path)
      read = { _ in try Self.read(handle) }
    }
    return {
      let bytes = try read(offset)
      offset += bytes.count
      guard offset <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
      return bytes
    }
  }

  private static func open(_ path: String) throws -> FileHandle {
    let descriptor = path == "-" ? dup(STDIN_FILENO) : Glibc.open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw unreadable }
    return FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  /// A whole chunk, unless the file ends first.
  private static func read(_ handle: FileHandle) throws -> [UInt8] {
    try Array(unsafeUninitializedCapacity: chunk) { space, filled in
      while filled < chunk {
        // The system writes within the space that is left.
        let count = Glibc.read(
          handle.fileDescriptor, space.baseAddress?.advanced(by: filled), chunk - filled)
        guard count >= 0 || errno == EINTR else { throw unreadable }
        if count == 0 { break }
        filled += max(0, count)
      }
    }
  }

  private static var unreadable: Fault {
    .final("It cannot be read: \(String(cString: strerror(errno))).")
  }

  /// Keeps what it has read of a stream, and reads no further than it is asked to.
  ///
  /// Unchecked because `lock` guards its state.
  private final class Pipe: @unchecked Sendable {
    private let path: String
    private let lock = NSLock()
    private var opened: (source: FileHandle, copy: ScratchFile)?
    private var hasEnded = false
    /// Some of the stream was read and could not be kept, so nothing after it may be given.
    private var hasGap = false

    init(path: String) { self.path = path }

    func read(at offset: Int) throws -> [UInt8] {
      try lock.withLock {
        let (source, copy) = try opened ?? (ImportFile.open(path), ScratchFile())
        opened = (source, copy)
        guard !hasGap else { throw ScratchFile.Failure() }
        if offset < copy.size || hasEnded {
          return try copy.read(min(chunk, copy.size - offset), at: offset)
        }
        let bytes = try ImportFile.read(source)
        hasEnded = bytes.count < chunk
        hasGap = true
        try bytes.withUnsafeBytes(copy.append)
        hasGap = false
        return bytes
      }
    }
  }
}
