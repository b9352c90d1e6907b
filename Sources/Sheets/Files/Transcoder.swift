import Glibc
import Wording

/// Turns text of a named encoding into UTF-8.
final class Transcoder {
  /// For the encodings that other programs spell in a way that iconv does not know.
  private static let namesInIconv = [
    "latin-1": "latin1", "utf-8-sig": "utf-8", "macroman": "macintosh",
  ]
  private let source: ByteSource
  private let name: String
  private let converter: iconv_t
  /// The start of a character that the last chunk cut in two.
  private var rest: [UInt8] = []

  init(_ source: ByteSource, from name: String) throws {
    // A slash would pass iconv an order, such as to drop what it cannot read.
    let isPlain = name.utf8.allSatisfy { $0 > UInt8(ascii: " ") && $0 != UInt8(ascii: "/") }
    let known = Self.namesInIconv[name.lowercased()] ?? name
    guard isPlain, !name.isEmpty, let converter = iconv_open("UTF-8", known),
      Int(bitPattern: converter) != -1
    else {
      throw Fault.encoding(
        "There is no encoding '\(name.excerpt)'. Give --encoding a name such as windows-1252.")
    }
    self.source = source
    self.name = name
    self.converter = converter
  }

  deinit { iconv_close(converter) }

  func next() throws -> [UInt8] {
    while true {
      let chunk = try source.next()
      var input = rest + chunk
      // No byte of any encoding stands for more than four characters.
      var output = [UInt8](repeating: 0, count: 12 * input.count + 16)
      var unread = input.count
      var unused = output.count
      // iconv moves both pointers within the counts that it is given. With no input, it gives what
      // it held back.
      let isValid = input.withUnsafeMutableBytes { input in
        output.withUnsafeMutableBytes { output in
          var from = chunk.isEmpty ? nil : input.baseAddress?.assumingMemoryBound(to: CChar.self)
          var to = output.baseAddress?.assumingMemoryBound(to: CChar.self)
          return iconv(converter, &from, &unread, &to, &unused) != -1 || errno == EINVAL
        }
      }
      guard isValid, !chunk.isEmpty || rest.isEmpty else {
        throw Fault.encoding(
          "The text is not valid \(name.excerpt). Name its encoding with --encoding.")
      }
      rest = input.suffix(unread)
      output.removeLast(unused)
      if !output.isEmpty || chunk.isEmpty { return output }
    }
  }
}
