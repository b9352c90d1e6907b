import CMicroHTTPD

/// Headers and a body, ready to send to any number of clients.
///
/// Unchecked because it never changes, and libmicrohttpd locks its own count of those who use it.
package final class Response: @unchecked Sendable {
  package let size: Int
  /// Owned here. It is `nil` only when memory has run out, and then the connection is closed instead.
  let handle: OpaquePointer?

  /// libmicrohttpd leaves out a header that holds a line break, so no value can add one of its own.
  package init(headers: [(name: String, value: String)], body: [UInt8]) {
    size = body.count
    // The library takes its own copy, and writes nothing through the pointer.
    handle = body.withUnsafeBytes { bytes in
      MHD_create_response_from_buffer(
        bytes.count, UnsafeMutableRawPointer(mutating: bytes.baseAddress), .RESPMEM_MUST_COPY)
    }
    guard let handle else { return }
    for (name, value) in headers { MHD_add_response_header(handle, name, value) }
  }

  deinit { if let handle { MHD_destroy_response(handle) } }
}
