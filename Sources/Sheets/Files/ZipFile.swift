import CArchive
import Glibc

/// The parts of a zip file, which can be read in any order.
package final class ZipFile {
  fileprivate static let tooManyParts = Fault.final(
    "The zip file is over the limit of 10,000 parts.")
  private static let maxParts = 10_000

  /// The list of parts is at the end, so the file must be one that can be sought in.
  private let packed: ScratchFile
  private var names: Set<String> = []
  private var unpacked = 0

  /// Refuses at once a file whose parts say that they unpack too far.
  package init(_ source: ByteSource) throws {
    packed = try ScratchFile()
    while case let chunk = try source.next(), !chunk.isEmpty {
      try chunk.withUnsafeBytes(packed.append)
    }
    let reading = try Reading(packed)
    var count = 0
    var total = 0
    while let part = try reading.nextPart() {
      guard part.size <= SheetLimits.fileBytes - total else { throw ByteSource.tooLarge }
      count += 1
      total += part.size
      guard count <= Self.maxParts else { throw Self.tooManyParts }
      names.insert(part.name)
    }
  }

  func has(_ name: String) -> Bool { names.contains(name.lowercased()) }

  /// A part may be UTF-8 or UTF-16, with a byte-order mark.
  func readXML(_ name: String, _ handle: (XMLEvent) throws -> Void) throws {
    do {
      try XMLStream.read(open(name).text(encoding: nil), handle)
    } catch let fault as Fault where fault.remedy?.option == "encoding" {
      // Damage unpacks to any bytes at all, well before the part's checksum is reached.
      throw Fault.damagedWorkbook
    }
  }

  private func open(_ name: String) throws -> ByteSource {
    let reading = try Reading(packed)
    while let part = try reading.nextPart() {
      guard part.name == name.lowercased() else { continue }
      var left = part.size
      return ByteSource { [self] in
        let bytes = try reading.nextBytes()
        left -= bytes.count
        unpacked += bytes.count
        guard unpacked <= SheetLimits.fileBytes else { throw ByteSource.tooLarge }
        guard left >= 0 else {
          throw Fault.final(
            """
            A part of the workbook unpacks past its stated size, which is its limit. \
            Save it again.
            """
          )
        }
        return bytes
      }
    }
    throw Fault.damagedWorkbook
  }
}

/// One pass of libarchive over the parts.
private final class Reading {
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
    archive_read_set_read_callback(archive) { _, reading, start in
      guard let reading = Reading.from(reading) else { return -1 }
      start?.pointee = UnsafeRawPointer(reading.window.baseAddress)
      return reading.fillWindow()
    }
    archive_read_set_seek_callback(archive) { _, reading, offset, whence in
      Reading.from(reading)?.seek(to: offset, from: whence) ?? Int64(ARCHIVE_FATAL)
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
    guard listBytes.take() ?? 0 <= Self.maxListBytes else { throw ZipFile.tooManyParts }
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

  private static func from(_ pointer: UnsafeMutableRawPointer?) -> Reading? {
    pointer.map { Unmanaged<Reading>.fromOpaque($0).takeUnretainedValue() }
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
