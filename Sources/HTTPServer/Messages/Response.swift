import CMicroHTTPD
import CZlib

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

extension [UInt8] {
  /// These bytes in gzip's format, or `nil` if memory has run out.
  package func gzipped() -> [UInt8]? {
    // zlib keeps the stream's address and checks it at each call, and Swift promises a variable no fixed one.
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    // 16 more than the window's bits asks for gzip's header.
    let started = deflateInit2_(
      stream, 4, Z_DEFLATED, 15 + 16, 8, Z_DEFAULT_STRATEGY, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
    guard started == Z_OK else { return nil }
    defer { deflateEnd(stream) }
    var packed = [UInt8](repeating: 0, count: Int(deflateBound(stream, uLong(count))))
    // zlib uses both pointers only within the one call, and writes nothing through the first.
    let status = withUnsafeBufferPointer { input in
      packed.withUnsafeMutableBufferPointer { output in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.next_out = output.baseAddress
        (stream.pointee.avail_in, stream.pointee.avail_out) = (uInt(input.count), uInt(output.count))
        return deflate(stream, Z_FINISH)
      }
    }
    return status == Z_STREAM_END ? Array(packed.prefix(Int(stream.pointee.total_out))) : nil
  }
}
