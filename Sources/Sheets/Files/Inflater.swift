import CZlib

/// Unpacks gzip. zlib checks each member's checksum, which libarchive's filter does not.
final class Inflater {
  private static let chunk = 1 << 18

  private let source: ByteSource
  /// Owned here: zlib keeps its address, so it must not move.
  private let stream = UnsafeMutablePointer<z_stream>.allocate(capacity: 1)
  private var packed: ArraySlice<UInt8> = []
  private var isBetweenMembers = false
  private var total = 0

  init(_ source: ByteSource) {
    self.source = source
    stream.initialize(to: z_stream())
    inflateInit2_(stream, 16 + MAX_WBITS, ZLIB_VERSION, Int32(MemoryLayout<z_stream>.size))
  }

  deinit {
    inflateEnd(stream)
    stream.deallocate()
  }

  func next() throws -> [UInt8] {
    try Array(unsafeUninitializedCapacity: Self.chunk) { space, filled in
      // zlib is given both buffers afresh before it uses them, and stays within their counts.
      stream.pointee.next_out = space.baseAddress
      stream.pointee.avail_out = UInt32(Self.chunk)
      while stream.pointee.avail_out > 0 {
        if packed.isEmpty { packed = try source.next()[...] }
        if isBetweenMembers, packed.isEmpty { break }
        let status = packed.withUnsafeBufferPointer { packed in
          stream.pointee.next_in = UnsafeMutablePointer(mutating: packed.baseAddress)
          stream.pointee.avail_in = UInt32(packed.count)
          return inflate(stream, Z_NO_FLUSH)
        }
        guard status == Z_OK || status == Z_STREAM_END else {
          throw Fault.final("The gzip data is damaged or cut short. Pack or fetch the file again.")
        }
        packed = packed.suffix(Int(stream.pointee.avail_in))
        isBetweenMembers = status == Z_STREAM_END
        if isBetweenMembers { inflateReset(stream) }
      }
      filled = Self.chunk - Int(stream.pointee.avail_out)
      total += filled
      guard total <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
    }
  }
}
