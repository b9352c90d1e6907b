import CZlib

extension [UInt8] {
  /// These bytes in gzip's format, or `nil` if memory has run out.
  package func gzipped() -> [UInt8]? {
    // zlib keeps the stream's address and checks it at each call, and Swift promises a variable no
    // fixed one.
    let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
    stream.initialize(to: z_stream())
    defer { stream.deallocate() }
    let level: Int32 = 4
    // 16 more than the window's bits asks for gzip's header.
    let windowBits: Int32 = 15 + 16
    let memoryLevel: Int32 = 8
    let started = deflateInit2_(
      stream, level, Z_DEFLATED, windowBits, memoryLevel, Z_DEFAULT_STRATEGY, ZLIB_VERSION,
      Int32(MemoryLayout<z_stream>.size))
    guard started == Z_OK else { return nil }
    defer { deflateEnd(stream) }
    var packed = [UInt8](repeating: 0, count: Int(deflateBound(stream, uLong(count))))
    // zlib uses both pointers only within the one call, and writes nothing through the first.
    let status = withUnsafeBufferPointer { input in
      packed.withUnsafeMutableBufferPointer { output in
        stream.pointee.next_in = UnsafeMutablePointer(mutating: input.baseAddress)
        stream.pointee.next_out = output.baseAddress
        stream.pointee.avail_in = uInt(input.count)
        stream.pointee.avail_out = uInt(output.count)
        return deflate(stream, Z_FINISH)
      }
    }
    return status == Z_STREAM_END ? Array(packed.prefix(Int(stream.pointee.total_out))) : nil
  }
}
