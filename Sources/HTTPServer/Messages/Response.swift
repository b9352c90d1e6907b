import CMicroHTTPD

/// Headers and a body, ready to send to any number of clients.
///
/// Unchecked because it never changes, and libmicrohttpd locks its own count of those who use it.
package final class Response: @unchecked Sendable {
  package let size: Int
  /// Owned here. It is `nil` only when memory has run out, and then the connection is closed
  /// instead.
  let handle: OpaquePointer?

  /// libmicrohttpd leaves out a header that holds a line break, so no value can add one of its own.
  package init(headers: [(name: String, value: String)], body: [UInt8]) {
    size = body.count
    handle = body.count < Self.largeSize ? Self.handle(copying: body) : Self.handle(keeping: body)
    guard let handle else { return }
    for (name, value) in headers { MHD_add_response_header(handle, name, value) }
  }

  deinit { if let handle { MHD_destroy_response(handle) } }

  /// A copy this large gets fresh pages from the kernel, which costs more than writing the answer
  /// did.
  private static let largeSize = 1 << 20

  private final class KeptBody {
    let bytes: [UInt8]

    init(_ bytes: [UInt8]) { self.bytes = bytes }
  }

  /// The library takes its own copy, and writes nothing through the pointer.
  private static func handle(copying body: [UInt8]) -> OpaquePointer? {
    body.withUnsafeBytes { bytes in
      MHD_create_response_from_buffer(
        bytes.count, UnsafeMutableRawPointer(mutating: bytes.baseAddress), .RESPMEM_MUST_COPY)
    }
  }

  /// The library reads the array's own storage, which stays in place and unchanged until the
  /// library lets go of it.
  private static func handle(keeping body: [UInt8]) -> OpaquePointer? {
    let kept = Unmanaged.passRetained(KeptBody(body))
    let handle = body.withUnsafeBytes { bytes in
      MHD_create_response_from_buffer_with_free_callback_cls(
        bytes.count, UnsafeMutableRawPointer(mutating: bytes.baseAddress),
        { kept in if let kept { Unmanaged<KeptBody>.fromOpaque(kept).release() } }, kept.toOpaque())
    }
    if handle == nil { kept.release() }
    return handle
  }
}
