/// The container of an .xls file: streams that are stored as chains of sectors.
///
/// FreeXL reads it too, but lends none of it out.
struct CompoundFile {
  private static let endOfChain = 0xFFFF_FFFE
  private static let entryBytes = 128
  private static let smallSectorBytes = 64
  /// A shorter stream lies in small sectors, inside the stream of the first entry.
  private static let smallStreamBytes = 4096

  /// Where the fields of the file's header lie.
  private enum Header {
    static let sectorShift = 30
    static let linkSectorCount = 44
    static let firstDirectorySector = 48
    static let firstSmallLinkSector = 60
    static let firstListSector = 68
    static let linkSectors = 76
  }

  /// Where the fields of an entry in the directory lie.
  private enum Entry {
    static let firstSector = 116
    static let size = 120
  }

  private let file: ArraySlice<UInt8>
  private let sectorBytes: Int
  /// The number of the sector that follows each.
  private var links: [UInt8] = []

  init(_ bytes: [UInt8]) throws {
    file = bytes[...]
    let shift = try file.number(at: Header.sectorShift, width: 2)
    guard shift == 9 || shift == 12 else { throw Fault.damagedWorkbook }
    sectorBytes = 1 << shift
    for number in try linkSectors() { links += try sector(number) }
  }

  /// The first stream that has one of these names, which are given in lower case.
  func stream(named names: [String]) throws -> ArraySlice<UInt8>? {
    let directory = try chain(from: file.number(at: Header.firstDirectorySector, width: 4))
    for start in stride(from: 0, to: directory.count, by: Self.entryBytes) {
      let entry = directory.dropFirst(start).prefix(Self.entryBytes)
      let name = entry.prefix(64).utf16Units.prefix { $0 != 0 }
      guard names.contains(String(decoding: name, as: UTF16.self).lowercased()) else { continue }
      let first = try entry.number(at: Entry.firstSector, width: 4)
      let size = try entry.number(at: Entry.size, width: 4)
      let isSmall = size < Self.smallStreamBytes
      let stored = try isSmall ? smallChain(from: first, in: directory) : chain(from: first)
      guard stored.count >= size else { throw Fault.damagedWorkbook }
      return stored.prefix(size)
    }
    return nil
  }

  /// The sectors that hold the links. The header lists the first 109, and further lists the rest.
  private func linkSectors() throws -> [Int] {
    let count = try file.number(at: Header.linkSectorCount, width: 4)
    guard count <= file.count / sectorBytes else { throw Fault.damagedWorkbook }
    var list = Array(file.prefix(512).dropFirst(Header.linkSectors))
    var next = try file.number(at: Header.firstListSector, width: 4)
    while list.count < 4 * count {
      let more = try sector(next)
      next = try more.number(at: sectorBytes - 4, width: 4)
      list += more.dropLast(4)
    }
    return try (0..<count).map { try list[...].number(at: 4 * $0, width: 4) }
  }

  /// Some programs do not pad the last sector to its full size.
  private func sector(_ number: Int) throws -> ArraySlice<UInt8> {
    let bytes = file.dropFirst((number + 1) * sectorBytes).prefix(sectorBytes)
    guard !bytes.isEmpty else { throw Fault.damagedWorkbook }
    return bytes
  }

  private func chain(from first: Int) throws -> ArraySlice<UInt8> {
    try follow(links[...], from: first, sector: sector)
  }

  private func smallChain(from first: Int, in directory: ArraySlice<UInt8>) throws
    -> ArraySlice<UInt8>
  {
    let store = try chain(from: directory.number(at: Entry.firstSector, width: 4))
    let smallLinks = try chain(from: file.number(at: Header.firstSmallLinkSector, width: 4))
    return try follow(smallLinks, from: first) { number in
      let bytes = store.dropFirst(number * Self.smallSectorBytes).prefix(Self.smallSectorBytes)
      guard !bytes.isEmpty else { throw Fault.damagedWorkbook }
      return bytes
    }
  }

  private func follow(
    _ links: ArraySlice<UInt8>, from first: Int, sector: (Int) throws -> ArraySlice<UInt8>
  ) throws -> ArraySlice<UInt8> {
    var bytes: [UInt8] = []
    var number = first
    while number != Self.endOfChain {
      bytes += try sector(number)
      // Only a chain that runs in a circle can be longer than the file.
      guard bytes.count <= file.count else { throw Fault.damagedWorkbook }
      number = try links.number(at: 4 * number, width: 4)
    }
    return bytes[...]
  }
}

extension ArraySlice<UInt8> {
  /// The little-endian number at an offset from the start of a part of an .xls file.
  func number(at offset: Int, width: Int) throws -> Int {
    let bytes = dropFirst(offset).prefix(width)
    guard bytes.count == width else { throw Fault.damagedWorkbook }
    return bytes.reversed().reduce(0) { $0 &<< 8 | Int($1) }
  }

  var utf16Units: [UInt16] {
    stride(from: startIndex, to: endIndex - 1, by: 2).map { index in
      UInt16(self[index]) | UInt16(self[index + 1]) << 8
    }
  }
}
