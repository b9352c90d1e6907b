import Foundation
import Wording

/// A temporary file with no name, so that it goes with the process however that ends.
package final class ScratchFile {
  private let handle: FileHandle
  package private(set) var size = 0

  package init() throws {
    var template = Array((NSTemporaryDirectory() + "/vacancy-XXXXXX").utf8CString)
    let descriptor = mkstemp(&template)
    guard descriptor >= 0 else { throw Self.failure }
    unlink(template)
    handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
  }

  /// A path by which a library can open it, for as long as this object lives.
  var path: String { "/proc/self/fd/\(handle.fileDescriptor)" }

  package func append(_ bytes: UnsafeRawBufferPointer) throws {
    guard (try? handle.write(contentsOf: bytes)) != nil else { throw Self.failure }
    size += bytes.count
  }

  /// Safe to call from several threads, once nothing is being appended.
  package func read<Element: BitwiseCopyable>(_ count: Int, at offset: Int) throws -> [Element] {
    try Array(unsafeUninitializedCapacity: count) { space, filled in
      // The system fills exactly the space that was made, or the array stays empty.
      let length = count * MemoryLayout<Element>.stride
      guard pread(handle.fileDescriptor, space.baseAddress, length, offset) == length else {
        throw Self.failure
      }
      filled = count
    }
  }

  private static let failure = Failure()

  /// It is this machine's, and so is no `Fault` of the file that is being read.
  struct Failure: Error, CustomStringConvertible {
    var description: String {
      let folder = NSTemporaryDirectory().printable
      return "A temporary file cannot be kept in \(folder). Make room there, or set TMPDIR."
    }
  }
}
