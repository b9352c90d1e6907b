import CArchive
import Glibc

/// One pass of libarchive over the parts.
final class ZipPass {
  private static let chunk = 1 << 16
  /// libarchive holds the whole list of parts in memory before it gives the first.
  private static let maxListBytes = 8 << 20

  /// Owned here.
  private let archive = archive_read_new()
  private let packed: ScratchFile
  /// Owned here. libarchive reads from it until it asks for more.
  private let window = UnsafeMutableBufferPointer<UInt8>.allocate(capacity: chunk)
  private var offset = 0
  /// The bytes read so far for the list of parts, or `nil` once the first part has been given.
  private var listBytes: Int? = 0

  init(_ packed: ScratchFile) throws {
    self.packed = packed
    archive_read_support_format_zip_seekable(archive)
    // The callbacks are given this object, which outlives the archive.
    archive_read_set_callback_data(archive, Unmanaged.passUnretained(self).toOpaque())
    archive_read_set_read_callback(archive) { _, pass, start in
      guard let pass = ZipPass.from(pass) else { return -1 }
      start?.pointee = UnsafeRawPointer(pass.window.baseAddress)
      return pass.fillWindow()
    }
    archive_read_set_seek_callback(archive) { _, pass, offset, whence in
      ZipPass.from(pass)?.seek(to: offset, from: whence) ?? Int64(ARCHIVE_FATAL)
    }
    guard archive_read_open1(archive) == ARCHIVE_OK else { throw Fault.damagedWorkbook }
  }

  deinit {
    archive_read_free(archive)
    window.deallocate()
  }

  /// Names are in lower case, as a workbook compares them.
  func nextPart() throws -> (name: String, size: Int)? {
    var entry: OpaquePointer?
    let status = archive_read_next_header(archive, &entry)
    let bytesOfList = listBytes.take() ?? 0
    guard bytesOfList <= Self.maxListBytes else { throw ZipFile.tooManyParts }
    if status == ARCHIVE_EOF { return nil }
    guard status >= ARCHIVE_WARN, archive_entry_size(entry) >= 0 else {
      throw Fault.damagedWorkbook
    }
    let name = archive_entry_pathname(entry).map { String(cString: $0) } ?? ""
    return (name.lowercased(), Int(archive_entry_size(entry)))
  }

  func nextBytes() throws -> [UInt8] {
    // Spreadsheets use no other methods, and those let a file choose how much memory it takes.
    let method = archive_format_name(archive).map { String(cString: $0) } ?? ""
    guard method.hasSuffix("(deflation)") || method.hasSuffix("(uncompressed)") else {
      throw Fault.damagedWorkbook
    }
    return try Array(unsafeUninitializedCapacity: Self.chunk) { space, filled in
      let count = archive_read_data(archive, space.baseAddress, Self.chunk)
      guard count >= 0 else { throw Fault.damagedWorkbook }
      filled = count
    }
  }

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> ZipPass? {
    pointer.map { Unmanaged<ZipPass>.fromOpaque($0).takeUnretainedValue() }
  }

  private func fillWindow() -> Int {
    guard listBytes ?? 0 <= Self.maxListBytes,
      let bytes: [UInt8] = try? packed.read(min(Self.chunk, packed.size - offset), at: offset)
    else { return -1 }
    offset += bytes.count
    listBytes? += bytes.count
    return window.update(fromContentsOf: bytes)
  }

  private func seek(to distance: Int64, from whence: Int32) -> Int64 {
    let origin =
      switch whence {
      case SEEK_SET: 0
      case SEEK_CUR: offset
      default: packed.size
      }
    let target = origin &+ Int(distance)
    guard (0...packed.size).contains(target) else { return Int64(ARCHIVE_FATAL) }
    offset = target
    return Int64(target)
  }
}
