import CZlib

/// A picture of flat shapes in up to 256 colours. Places are on a grid of 160 across, whatever the
/// number of pixels.
struct Canvas {
  /// As `0xRRGGBB`.
  typealias Color = Int

  private let width: Int
  private let height: Int
  private let scale: Double
  private var palette: [Color] = []
  /// As PNG has them: each row is a byte that says "no filter", then an index for each pixel.
  private var rows: [UInt8]

  init(width: Int, height: Int, background: Color) {
    self.width = width
    self.height = height
    scale = Double(width) / 160
    palette = [background]
    rows = [UInt8](repeating: 0, count: (width + 1) * height)
  }

  mutating func box(_ x: Double, _ y: Double, _ wide: Double, _ high: Double, _ color: Color) {
    fill(from: y, to: y + high, color) { _ in (x, x + wide) }
  }

  mutating func roundBox(
    _ x: Double, _ y: Double, _ wide: Double, _ high: Double, radius: Double, _ color: Color
  ) {
    fill(from: y, to: y + high, color) { row in
      let intoCorner = max(0, y + radius - row, row - (y + high - radius))
      let inset = radius - max(0, radius * radius - intoCorner * intoCorner).squareRoot()
      return (x + inset, x + wide - inset)
    }
  }

  mutating func disc(_ x: Double, _ y: Double, radius: Double, _ color: Color) {
    roundBox(x - radius, y - radius, 2 * radius, 2 * radius, radius: radius, color)
  }

  /// A shape with a level top and bottom, such as a roof, a sail or a hull.
  mutating func taper(
    _ y: Double, _ high: Double, top: (Double, Double), bottom: (Double, Double), _ color: Color
  ) {
    fill(from: y, to: y + high, color) { row in
      let down = (row - y) / high
      return (top.0 + (bottom.0 - top.0) * down, top.1 + (bottom.1 - top.1) * down)
    }
  }

  /// A box whose colour changes from top to bottom.
  mutating func fade(
    _ x: Double, _ y: Double, _ wide: Double, _ high: Double, from top: Color, to bottom: Color
  ) {
    let bands = 64
    for band in 0..<bands {
      let channels = [16, 8, 0].map { shift in
        let (first, last) = (top >> shift & 255, bottom >> shift & 255)
        return (first + (last - first) * band / bands) << shift
      }
      let start = high * Double(band) / Double(bands)
      box(x, y + start, wide, min(high - start, high / 32), channels.reduce(0, |))
    }
  }

  /// `span` gives the shape's left and right edge at a height.
  private mutating func fill(
    from top: Double, to bottom: Double, _ color: Color, span: (Double) -> (Double, Double)
  ) {
    if !palette.contains(color) { palette.append(color) }
    let index = UInt8(palette.firstIndex(of: color) ?? 0)
    let pixel = { [scale] (place: Double, most: Int) in min(most, max(0, Int(place * scale + 0.5)))
    }
    for row in pixel(top, height)..<pixel(bottom, height) {
      let (left, right) = span((Double(row) + 0.5) / scale)
      let (first, end) = (pixel(left, width), pixel(right, width))
      guard first < end else { continue }
      let start = row * (width + 1) + 1
      rows.withUnsafeMutableBytes { bytes in
        _ = bytes[start + first..<start + end].initializeMemory(as: UInt8.self, repeating: index)
      }
    }
  }

  var png: [UInt8] {
    var length = compressBound(uLong(rows.count))
    var packed = [UInt8](repeating: 0, count: Int(length))
    compress(&packed, &length, rows, uLong(rows.count))
    let eightBitPalette: [UInt8] = [8, 3, 0, 0, 0]
    var file = [0x89] + Array("PNG\r\n\u{1A}\n".utf8)
    file += Self.chunk("IHDR", Self.word(width) + Self.word(height) + eightBitPalette)
    file += Self.chunk("PLTE", palette.flatMap { Self.word($0).dropFirst() })
    file += Self.chunk("IDAT", Array(packed.prefix(Int(length))))
    return file + Self.chunk("IEND", [])
  }

  private static func chunk(_ name: String, _ content: [UInt8]) -> [UInt8] {
    let named = Array(name.utf8) + content
    return word(content.count) + named + word(Int(crc32(0, named, uInt(named.count))))
  }

  private static func word(_ number: Int) -> [UInt8] {
    [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: number >> $0) }
  }
}
