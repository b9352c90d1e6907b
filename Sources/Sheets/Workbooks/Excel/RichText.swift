/// The text of a cell or a shared string, which may come in several runs.
struct RichText {
  private var text = ""
  private var isInRun = false
  /// A reading aid for Japanese, which is not part of the text.
  private var isInPhonetics = false

  mutating func take(_ event: XMLEvent) throws {
    switch event {
    case .start(let tag) where tag.name == "t" || tag.name == "v": isInRun = true
    case .end("t"), .end("v"): isInRun = false
    case .start(let tag) where tag.name == "rPh": isInPhonetics = true
    case .end("rPh"): isInPhonetics = false
    case .text(let more) where isInRun && !isInPhonetics:
      text += more
      guard text.utf8.count <= SheetLimits.cellBytes else { throw Fault.longCell }
    default: break
    }
  }

  /// What it has gathered since the last call. Characters that XML cannot hold are written as in
  /// `_x000D_`.
  mutating func finish() -> String {
    defer { text = "" }
    guard text.utf8.contains(UInt8(ascii: "_")), text.utf8.firstRange(of: "_x".utf8) != nil else {
      return text
    }
    return text.replacing(/_x([0-9A-Fa-f]{4})_/.matchingSemantics(.unicodeScalar)) { match in
      UInt32(match.1, radix: 16).flatMap(Unicode.Scalar.init).map(String.init) ?? String(match.0)
    }
  }
}
