// A phone writes into each photo where it was taken, which would tell anyone where a let is.

extension UploadedImage.Kind {
  /// The same picture, still the right way up, without the place in its Exif data and without XMP.
  package func withoutPlace(_ content: [UInt8]) -> [UInt8] {
    if self == .png { return PNG.withoutMetadata(content) }
    // All is overwritten where it lies, so that no length or offset changes. A JPEG can hold
    // further pictures, each with data of its own.
    var photo = content
    for header in Exif.headers {
      for start in content.starts(of: header) where Exif.begins(at: start, in: content) {
        Exif(start: start, isBigEndian: header.hasPrefix("M")).blankPlace(in: &photo)
      }
    }
    let ending = "</x:xmpmeta>"
    let ends = content.starts(of: ending).map { $0 + ending.utf8.count }
    for (start, end) in zip(content.starts(of: "<x:xmpmeta"), ends) where start < end {
      // Long XMP is cut into segments. Text never has the byte that begins the next one.
      let text = content[start..<end].prefix { $0 != 0xFF }
      photo.fill(text.indices, with: UInt8(ascii: " "))
    }
    return photo
  }
}

/// A block of Exif data. It has tables of entries, whose offsets count from its start.
private struct Exif {
  static let headers = ["II*\0", "MM\0*"]
  private static let placeTag = 0x8825
  private static let entryLength = 12
  /// These are far above what any camera writes, and bound the work.
  private static let maxEntries = 100
  private static let maxValueLength = 256
  /// The bytes of one value, by the number of its type.
  private static let valueLengths = [0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8]

  let start: Int
  let isBigEndian: Bool

  /// A JPEG has its name just before it, and a WebP its name and its length.
  static func begins(at start: Int, in content: [UInt8]) -> Bool {
    let before = content[..<start]
    return before.suffix(6).elementsEqual("Exif\0\0".utf8)
      || before.suffix(8).starts(with: "EXIF".utf8)
  }

  func blankPlace(in photo: inout [UInt8]) {
    let first = entries(ofTableAt: offset(at: start + 4, in: photo), in: photo)
    guard let link = first.first(where: { number(at: $0, length: 2, in: photo) == Self.placeTag })
    else { return }
    let table = offset(at: link + 8, in: photo)
    for entry in entries(ofTableAt: table, in: photo) {
      let type = number(at: entry + 2, length: 2, in: photo)
      let count = number(at: entry + 4, length: 4, in: photo)
      let length = count * (Self.valueLengths.dropFirst(type).first ?? 0)
      // A short value is in the entry itself.
      if length > 4 {
        let value = offset(at: entry + 8, in: photo)
        photo.fill(value..<value + min(length, Self.maxValueLength), with: 0)
      }
      photo.fill(entry..<entry + Self.entryLength, with: 0)
    }
    photo.fill(table..<table + 2, with: 0)
  }

  private func entries(ofTableAt table: Int, in photo: [UInt8]) -> [Int] {
    let count = min(number(at: table, length: 2, in: photo), Self.maxEntries)
    return (0..<count).map { table + 2 + $0 * Self.entryLength }
  }

  private func offset(at index: Int, in photo: [UInt8]) -> Int {
    start + number(at: index, length: 4, in: photo)
  }

  private func number(at index: Int, length: Int, in photo: [UInt8]) -> Int {
    let bytes = photo.dropFirst(index).prefix(length)
    return isBigEndian ? bytes.bigEndian : bytes.reversed().bigEndian
  }
}

private enum PNG {
  private static let signatureLength = 8
  /// A chunk's length, name and checksum.
  private static let frameLength = 12
  private static let metadata = ["eXIf", "iTXt", "tEXt", "zTXt"].map { Array($0.utf8) }

  /// Its chunks have checksums, so they are left out whole.
  static func withoutMetadata(_ content: [UInt8]) -> [UInt8] {
    var kept = Array(content.prefix(signatureLength))
    var rest = content.dropFirst(signatureLength)
    while !rest.isEmpty {
      let chunk = rest.prefix(frameLength + rest.prefix(4).bigEndian)
      let name = Array(chunk.dropFirst(4).prefix(4))
      if !metadata.contains(name) { kept += chunk }
      rest = rest.dropFirst(chunk.count)
    }
    return kept
  }
}

extension Sequence<UInt8> {
  fileprivate var bigEndian: Int { reduce(0) { $0 << 8 | Int($1) } }
}

extension [UInt8] {
  /// Where a text is found. A photo has a few blocks of data at most, so the search ends early.
  fileprivate func starts(of text: String) -> [Int] {
    let wanted = Array(text.utf8)
    var found: [Int] = []
    for index in indices where self[index] == wanted[0] && self[index...].starts(with: wanted) {
      found.append(index)
      if found.count == 32 { break }
    }
    return found
  }

  /// Leaves out what lies beyond the end.
  fileprivate mutating func fill(_ range: Range<Int>, with byte: UInt8) {
    for index in range.clamped(to: indices) { self[index] = byte }
  }
}
