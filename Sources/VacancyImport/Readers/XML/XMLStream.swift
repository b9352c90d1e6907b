import Foundation
import FoundationXML
import VacancyDomain

/// The start of an element.
struct XMLTag {
  /// Without its prefix.
  let name: String
  let attributes: [String: String]
  let line: Int

  subscript(attribute: String) -> String? { attributes[attribute] }
}

enum XMLEvent {
  case start(XMLTag)
  case text(String)
  case end(String)
}

/// Reads XML as it arrives, in bounded memory.
final class XMLStream: NSObject, XMLParserDelegate {
  private static let maxDepth = 64
  private static let maxAttributes = 256
  /// libxml2's warnings about the form of a namespace's address, which Foundation reports as
  /// errors.
  private static let warningCodes = [99, 100]

  private let input: XMLInput
  private let handle: (XMLEvent) throws -> Void
  private var depth = 0

  /// Reads UTF-8, whatever its declaration says, and passes on what `handle` throws.
  static func read(_ source: ByteSource, _ handle: (XMLEvent) throws -> Void) throws {
    let input = try XMLInput(source)
    try withoutActuallyEscaping(handle) { handle in
      let stream = XMLStream(input, handle)
      let parser = XMLParser(stream: input)
      parser.delegate = stream
      let hasParsed = withExtendedLifetime(stream) { parser.parse() }
      if let failure = input.failure { throw failure }
      guard hasParsed, input.hasRoot, stream.depth == 0 else {
        throw malformed("It ends too soon", line: nil)
      }
    }
  }

  private init(_ input: XMLInput, _ handle: @escaping (XMLEvent) throws -> Void) {
    self.input = input
    self.handle = handle
  }

  func parser(
    _ parser: XMLParser, didStartElement name: String, namespaceURI: String?,
    qualifiedName: String?,
    attributes: [String: String]
  ) {
    input.hasRoot = true
    depth += 1
    guard depth <= Self.maxDepth, attributes.count <= Self.maxAttributes else {
      return input.fail(
        Fault.final("The XML is over the limit of 64 levels, or 256 attributes in a tag."))
    }
    send(.start(XMLTag(name: Self.local(name), attributes: attributes, line: parser.lineNumber)))
  }

  func parser(
    _ parser: XMLParser, didEndElement name: String, namespaceURI: String?, qualifiedName: String?
  ) {
    depth -= 1
    send(.end(Self.local(name)))
  }

  func parser(_ parser: XMLParser, foundCharacters text: String) { send(.text(text)) }
  func parser(_ parser: XMLParser, foundCDATA text: Data) {
    send(.text(String(decoding: text, as: UTF8.self)))
  }
  func parser(_ parser: XMLParser, foundComment: String) { input.bytesSinceEvent = 0 }

  /// The parser recovers from malformed XML, and may then report success, so this is what tells.
  func parser(_ parser: XMLParser, parseErrorOccurred error: any Error) {
    let error = error as NSError
    guard !Self.warningCodes.contains(error.code) else { return }
    let stated = error.userInfo["NSXMLParserErrorMessage"] as? String
    let detail =
      stated?.trimmingCharacters(in: .whitespacesAndNewlines).excerpt
      ?? Self.cause(code: error.code)
    input.fail(Self.malformed(detail, line: parser.lineNumber))
  }

  private func send(_ event: XMLEvent) {
    input.bytesSinceEvent = 0
    guard input.failure == nil else { return }
    do { try handle(event) } catch { input.fail(error) }
  }

  /// Foundation gives only the number of some of libxml2's errors.
  private static func cause(code: Int) -> String {
    switch code {
    case 4: "It does not start with a tag"
    case 5: "It ends too soon, or goes on after its last tag"
    case 6...9: "It has a character that XML does not allow"
    case 22...27: "An & starts no known entity; write it as &amp;"
    case 38...42: "An attribute is repeated, or its value is not in quotes"
    case 68: "A name must follow < or &; in text, write them as &lt; and &amp;"
    case 72, 73, 77: "A tag is not closed"
    case 76: "An end tag does not match its start tag"
    default: "It cannot be read past this point"
    }
  }

  private static func local(_ name: String) -> String {
    name.utf8.lastIndex(of: UInt8(ascii: ":")).map { String(name[name.utf8.index(after: $0)...]) }
      ?? name
  }

  private static func malformed(_ detail: String, line: Int?) -> Fault {
    let problem = "This is not well-formed XML (\(detail)), and may be damaged or cut short."
    return Fault("\(problem) Save or fetch the file again.", line: line)
  }
}
