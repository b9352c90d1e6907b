import Foundation
import HTTPServer
import VacancyDomain
import VacancyJSON

/// What a client has posted, once its headers and its body are known to agree.
enum AgentMessage {
  case notification
  case initialize, ping
  case discover
  case listTools
  case callTool(Tool, ToolArguments)

  private static let versionHeader = "MCP-Protocol-Version"
  private static let versionKey = "io.modelcontextprotocol/protocolVersion"
  private static let capabilitiesKey = "io.modelcontextprotocol/clientCapabilities"

  /// `address` is told how to answer as soon as that is known, since an error needs it too.
  init(_ request: Request, address: (_ id: RawJSON, ProtocolRevision) -> Void) throws {
    do {
      self = try JSONNode.read(request.body, as: .strict) { root in
        try AgentMessage(root, headers: request.headers, address: address)
      }
    } catch let refusal as JSONRefusal {
      throw ProtocolError.notJSON(refusal.description)
    }
  }

  private init(_ root: JSONNode, headers: Headers, address: (RawJSON, ProtocolRevision) -> Void)
    throws(ProtocolError)
  {
    let givenID = root.member("id")
    let id = givenID.flatMap { $0.isWholeNumber || $0.raw(String.self) != nil ? $0.copied : nil }
    if let id { address(id, .current) }
    guard root.member("jsonrpc")?.raw(String.self) == "2.0",
      let method = root.member("method")?.raw(String.self)
    else { throw .invalidRequest("Send one JSON-RPC 2.0 request or notification.") }
    guard givenID != nil else {
      self = .notification
      return
    }
    guard let id else { throw .invalidRequest("id must be a string or an integer.") }

    let parameters = root.member("params")
    let revision = try Self.revision(of: method, meta: parameters?.member("_meta"), headers)
    address(id, revision)
    try Self.require("Mcp-Method", toBe: method, among: headers, in: revision)
    switch (method, revision) {
    case ("tools/call", _):
      self = try Self.toolCall(parameters, headers: headers, in: revision)
    case ("tools/list", _):
      guard parameters?.member("cursor")?.isNull ?? true else {
        throw .invalidParameters("The tools come on one page. Leave cursor out.")
      }
      self = .listTools
    case ("server/discover", .current): self = .discover
    case ("initialize", .previous): self = .initialize
    case ("ping", .previous): self = .ping
    default: throw .unknownMethod(method)
    }
  }

  private static func revision(of method: String, meta: JSONNode?, _ headers: Headers)
    throws(ProtocolError) -> ProtocolRevision
  {
    let inBody = meta?.member(versionKey)?.raw(String.self)
    // The handshake is answered with the one revision that has it, whichever it asks for.
    if inBody == nil, method == "initialize" { return .previous }
    guard let inHeader = headers[versionHeader], inBody == nil || inBody == inHeader else {
      throw .headerMismatch(name: versionHeader)
    }
    guard let revision = ProtocolRevision(rawValue: inHeader) else {
      throw .unsupportedRevision(inHeader)
    }
    let isComplete = inBody != nil && meta?.member(capabilitiesKey)?.isObject == true
    guard isComplete || revision == .previous else {
      throw .invalidParameters("params._meta needs \(versionKey) and \(capabilitiesKey).")
    }
    return revision
  }

  private static func toolCall(
    _ parameters: JSONNode?, headers: Headers, in revision: ProtocolRevision
  ) throws(ProtocolError) -> AgentMessage {
    guard let name = parameters?.member("name")?.raw(String.self) else {
      throw .invalidParameters("params.name must name a tool.")
    }
    try require("Mcp-Name", toBe: name, among: headers, in: revision)
    guard let tool = Tool.all.first(where: { $0.name == name }) else {
      throw .invalidParameters("There is no tool '\(name.excerpt)'.")
    }
    let arguments = parameters?.member("arguments").flatMap { $0.isNull ? nil : $0 }
    guard arguments?.isObject ?? true else {
      throw .invalidParameters("params.arguments must be an object.")
    }
    return .callTool(tool, ToolArguments(arguments?.members ?? [], for: tool))
  }

  /// A proxy may go by these headers. The previous revision has none, but may not lie in one.
  private static func require(
    _ name: String, toBe value: String, among headers: Headers, in revision: ProtocolRevision
  ) throws(ProtocolError) {
    let given = headers[name]
    if given == nil, revision == .previous { return }
    let meant = name == "Mcp-Name" ? given.flatMap(decoded) : given
    guard meant == value else { throw .headerMismatch(name: name) }
  }

  private static func decoded(_ header: String) -> String? {
    let (opening, closing) = ("=?base64?", "?=")
    guard header.hasPrefix(opening), header.hasSuffix(closing) else { return header }
    let encoded = String(header.dropFirst(opening.count).dropLast(closing.count))
    return Data(base64Encoded: encoded).flatMap { String(validating: $0, as: UTF8.self) }
  }
}
