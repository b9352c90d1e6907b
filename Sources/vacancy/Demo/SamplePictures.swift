/// The sample hotel's pictures, which are drawn when the demo starts.
enum SamplePicture: CaseIterable {
  case logo, house, terrace, classic, sea, family, loft

  var png: [UInt8] {
    let size = self == .logo ? (width: 384, height: 384) : (width: 1600, height: 1000)
    var canvas = Canvas(width: size.width, height: size.height, background: Paint.white)
    switch self {
    case .logo: canvas.logo()
    case .house: canvas.waterfront()
    case .terrace: canvas.terrace()
    case .classic: canvas.bedroom(wall: 0xEBDFCB, cover: Paint.leaf, facesSea: false)
    case .sea: canvas.bedroom(wall: 0xDCE9EC, cover: Paint.teal, facesSea: true)
    case .family: canvas.bedroom(wall: 0xF6E3C0, cover: Paint.clay, facesSea: false, beds: 3)
    case .loft:
      canvas.bedroom(wall: 0xE9E4DE, cover: Paint.ochre, facesSea: true)
      canvas.rafters()
    }
    return canvas.png
  }
}

private enum Paint {
  static let white = 0xFFFFFF
  static let linen = 0xFBF7F0
  static let teal = 0x1F6F8B
  static let navy = 0x24435A
  static let clay = 0xC8694A
  static let ochre = 0xE0A84B
  static let sun = 0xFFE3A3
  static let leaf = 0x6E9472
  static let wood = 0x8A6244
  static let sand = 0xD9BC94
}

// The grid is 160 by 100, and the logo's is square.
extension Canvas {
  fileprivate mutating func logo() {
    box(0, 0, 160, 160, Paint.teal)
    boat(at: 80, 106, size: 8, hull: Paint.ochre)
    roundBox(52, 128, 56, 5, radius: 2.5, Paint.linen)
  }

  fileprivate mutating func waterfront() {
    seascape(0, 0, 160, 100, sky: (0x8EC5E0, 0xFDEBD0))
    house(at: 2, width: 26, floors: 3, 0xE8B9A0)
    house(at: 76, width: 22, floors: 2, 0xF0D08A)
    house(at: 28, width: 48, floors: 4, Paint.linen)
    box(42, 63, 20, 11, Paint.linen)
    roundBox(47, 64, 10, 12, radius: 1, Paint.wood)
    taper(60.5, 4, top: (42, 62), bottom: (39, 65), Paint.teal)
    taper(74, 6, top: (0, 108), bottom: (0, 111), Paint.sand)
    plant(at: 103, 74)
    boat(at: 134, 82, size: 2.4, hull: Paint.clay)
  }

  fileprivate mutating func terrace() {
    seascape(0, 0, 160, 84, sky: (0x7F8FC4, 0xFFC796))
    boat(at: 96, 58, size: 1, hull: Paint.navy)
    railing(0, 66, 160, 18)
    box(0, 84, 160, 16, Paint.clay)
    box(51.4, 30, 1.2, 62, Paint.wood)
    taper(22, 14, top: (50, 54), bottom: (18, 86), Paint.linen)
    taper(22, 14, top: (51, 53), bottom: (41, 63), Paint.teal)
    roundBox(36, 72, 32, 2.5, radius: 1.2, Paint.navy)
    for (seat, back) in [(22.0, 22.0), (70.0, 80.5)] {
      box(seat, 80, 12, 2, Paint.navy)
      box(back, 66, 1.5, 16, Paint.navy)
      for leg in [seat, seat + 10.5] { box(leg, 80, 1.5, 12, Paint.navy) }
    }
    plant(at: 142, 93)
  }

  fileprivate mutating func bedroom(wall: Color, cover: Color, facesSea: Bool, beds: Int = 1) {
    box(0, 0, 160, 100, wall)
    box(0, 78, 160, 2, Paint.linen)
    box(0, 80, 160, 20, Paint.sand)
    box(106, 16, 42, 50, Paint.linen)
    if facesSea {
      seascape(108, 18, 38, 46, sky: (0x8EC5E0, 0xFDEBD0))
      boat(at: 117, 54, size: 0.9, hull: Paint.clay)
    } else {
      fade(108, 18, 38, 46, from: 0xA9D3E6, to: 0xF4EEDC)
      box(135, 48, 2, 16, Paint.wood)
      for (x, y) in [(136.0, 38.0), (132, 45), (139, 46)] { disc(x, y, radius: 7, Paint.leaf) }
    }
    box(126.4, 18, 1.2, 46, Paint.linen)
    taper(13, 60, top: (101, 111), bottom: (101, 107), cover)
    taper(13, 60, top: (143, 153), bottom: (147, 153), cover)
    roundBox(98, 12, 58, 1.4, radius: 0.7, Paint.wood)
    box(41, 20, 22, 16, Paint.wood)
    box(42, 21, 20, 14, 0xA9D3E6)
    boat(at: 52, 31.5, size: 0.95, hull: cover)
    roundBox(6, 86, 92, 9, radius: 4.5, Paint.linen)
    if beds == 1 {
      bed(at: 24, width: 56, pillows: 2, cover)
      for x in [13.0, 91.0] { lamp(at: x) }
    } else {
      for index in 0..<beds { bed(at: 9 + 31 * Double(index), width: 24, pillows: 1, cover) }
    }
    plant(at: 128, 90)
  }

  fileprivate mutating func rafters() {
    taper(0, 40, top: (0, 44), bottom: (-44, 0), Paint.wood)
    taper(0, 36, top: (0, 39.6), bottom: (-40, 0), Paint.sand)
    box(0, 4, 160, 3, Paint.wood)
  }

  private mutating func seascape(
    _ x: Double, _ y: Double, _ wide: Double, _ high: Double, sky: (Color, Color)
  ) {
    let horizon = y + 0.6 * high
    let sunX = x + 0.78 * wide
    fade(x, y, wide, 0.6 * high, from: sky.0, to: sky.1)
    disc(sunX, horizon - 0.14 * high, radius: 0.08 * high, Paint.sun)
    fade(x, horizon, wide, 0.4 * high, from: 0x6FB1C4, to: Paint.teal)
    for (index, length) in [0.14, 0.09, 0.05].enumerated() {
      let top = horizon + 0.035 * high * Double(index + 1)
      roundBox(sunX - length * wide / 2, top, length * wide, 0.6, radius: 0.3, Paint.sun)
    }
  }

  private mutating func house(at x: Double, width: Double, floors: Int, _ color: Color) {
    let top = 74 - 12.5 * Double(floors)
    box(x, top, width, 74 - top, color)
    taper(top - 7, 7, top: (x + 4, x + width - 4), bottom: (x - 1.5, x + width + 1.5), Paint.clay)
    let columns = Int(width / 11)
    for floor in 0..<floors {
      for column in 0..<columns {
        let middle = x + width * (Double(column) + 0.5) / Double(columns)
        roundBox(middle - 2.2, top + 3 + 12.5 * Double(floor), 4.4, 7, radius: 0.8, Paint.navy)
      }
    }
  }

  private mutating func boat(at x: Double, _ deck: Double, size: Double, hull: Color) {
    let gap = 0.25 * size
    let (mainsail, jib) = (x - gap, x + gap)
    let foot = deck - 2 * gap
    taper(
      foot - 9 * size, 9 * size, top: (mainsail, mainsail), bottom: (x - 4.5 * size, mainsail),
      Paint.white)
    taper(foot - 7 * size, 7 * size, top: (jib, jib), bottom: (jib, x + 4 * size), Paint.sun)
    taper(
      deck, 2 * size, top: (x - 5.5 * size, x + 5.5 * size), bottom: (x - 4 * size, x + 4 * size),
      hull)
  }

  private mutating func bed(at x: Double, width: Double, pillows: Int, _ cover: Color) {
    roundBox(x, 46, width, 30, radius: 3, Paint.wood)
    let share = (width - 4) / Double(pillows)
    for index in 0..<pillows {
      roundBox(x + 3.5 + share * Double(index), 55, share - 3, 10, radius: 3.5, Paint.white)
    }
    for leg in [x, x + width - 2.5] { box(leg, 84, 2.5, 6, Paint.wood) }
    taper(64, 6, top: (x + 1, x + width - 1), bottom: (x - 2, x + width + 2), Paint.linen)
    roundBox(x - 2.5, 69, width + 5, 17, radius: 2, cover)
  }

  private mutating func lamp(at x: Double) {
    roundBox(x - 6, 70, 12, 13, radius: 1, Paint.wood)
    disc(x, 75, radius: 0.8, Paint.sun)
    box(x - 0.5, 62, 1, 8, Paint.navy)
    taper(55, 8, top: (x - 2.5, x + 2.5), bottom: (x - 5, x + 5), Paint.ochre)
  }

  private mutating func plant(at x: Double, _ floor: Double) {
    for (side, up) in [(0.0, 14.0), (-2.5, 9.5), (2.5, 9.5)] {
      disc(x + side, floor - up, radius: 3.6, Paint.leaf)
    }
    taper(floor - 6, 6, top: (x - 3.5, x + 3.5), bottom: (x - 2.5, x + 2.5), Paint.navy)
  }

  private mutating func railing(_ x: Double, _ y: Double, _ wide: Double, _ high: Double) {
    box(x, y, wide, 1.5, Paint.linen)
    for post in stride(from: x + 2, to: x + wide, by: 6) { box(post, y, 0.8, high, Paint.linen) }
  }
}
