import CMicroHTTPD
import Glibc
import Synchronization

/// Headers and a body, ready to send to any number of clients.
///
/// Unchecked because its bytes never change, and libmicrohttpd locks its own count of those who use it.
package final class Response: @unchecked Sendable {
  /// One that has been sent this often moves to a file in memory, from which the kernel sends it without a copy.
  private static let sendsBeforeFile = 32
  /// Copying fewer bytes costs less than the further system call. The upper bound keeps all the files within 16 MB.
  private static let sizesForFile = 4096...65_536
  /// Each takes a descriptor.
  private static let maxFiles = 256
  private static let fileCount = Atomic(0)

  package let size: Int
  /// Owned here. It is `nil` only when memory has run out, and then the connection is closed instead.
  private let fromMemory: OpaquePointer?
  /// `fromMemory` owns these bytes.
  private let body: UnsafeMutableRawPointer?
  private let fromFile = Atomic<OpaquePointer?>(nil)
  private let sendCount = Atomic(0)

  /// libmicrohttpd leaves out a header that holds a line break, so no value can add one of its own.
  package init(headers: [(name: String, value: String)], body bytes: [UInt8]) {
    size = bytes.count
    body = malloc(max(1, size))
    body?.copyMemory(from: bytes, byteCount: size)
    fromMemory = MHD_create_response_from_buffer(size, body, .RESPMEM_MUST_FREE)
    guard let fromMemory else {
      free(body)
      return
    }
    for (name, value) in headers { MHD_add_response_header(fromMemory, name, value) }
  }

  deinit {
    if let fromMemory { MHD_destroy_response(fromMemory) }
    guard let file = fromFile.load(ordering: .acquiring) else { return }
    MHD_destroy_response(file)
    Self.fileCount.subtract(1, ordering: .relaxed)
  }

  /// What libmicrohttpd is to send, this time.
  func handleForSending() -> OpaquePointer? {
    if let file = fromFile.load(ordering: .acquiring) { return file }
    guard Self.sizesForFile.contains(size) else { return fromMemory }
    if sendCount.wrappingAdd(1, ordering: .relaxed).newValue == Self.sendsBeforeFile { moveToFile() }
    return fromMemory
  }

  private func moveToFile() {
    let isWithinLimit = Self.fileCount.add(1, ordering: .relaxed).newValue <= Self.maxFiles
    if isWithinLimit, let file = shim_copy_to_file(fromMemory, body, size) {
      fromFile.store(file, ordering: .releasing)
    } else {
      Self.fileCount.subtract(1, ordering: .relaxed)
    }
  }
}
