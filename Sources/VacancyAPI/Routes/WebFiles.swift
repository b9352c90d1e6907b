import Foundation
import VacancyDomain

/// The picker, the booking page and the API's description.
struct WebFiles: Sendable {
  enum Name: Hashable {
    case picker, openAPI
    case asset(String)
  }

  fileprivate let page: [UInt8]
  private var files: [Name: (plain: Representation, gzipped: Representation)] = [:]

  /// From the binary or, while they are being worked on, from a folder.
  init(folder: String?) throws {
    let sources =
      try folder.map { folder in
        try FileManager.default.contentsOfDirectory(atPath: folder).sorted().map {
          (name: $0, text: try String(contentsOfFile: "\(folder)/\($0)", encoding: .utf8))
        }
      } ?? embeddedFiles
    page = Array((sources.first { $0.name == "book.html" }?.text ?? "").utf8)
    let script = "text/javascript; charset=utf-8"
    add(.picker, Self.script(from: sources.filter { $0.name.hasPrefix("picker-") }.map(\.text)), type: script)
    for (name, text) in sources where !name.hasPrefix("picker-") {
      if name == "openapi.json" { add(.openAPI, text, type: MediaType.json) }
      if name.hasSuffix(".js") { add(.asset(name), text, type: script) }
      if name.hasSuffix(".css") { add(.asset(name), text, type: "text/css; charset=utf-8") }
    }
  }

  func send(_ name: Name, to call: Call) throws {
    guard let file = files[name] else { throw Problem.notFound("There is no such file.") }
    call.send(call.request.acceptsGzip ? file.gzipped : file.plain)
  }

  private mutating func add(_ name: Name, _ text: String, type: String) {
    let bytes = Array(text.utf8)
    files[name] = (Representation(bytes, type: type, gzip: false), Representation(bytes, type: type, gzip: true))
  }

  /// Joins modules into the one classic script that a page embeds, without their imports and type annotations.
  private static func script(from modules: [String]) -> String {
    let lines = modules.flatMap { $0.split(separator: "\n") }.filter { line in
      let text = line.drop { $0 == " " }
      return !line.hasPrefix("import ") && text != "*"
        && !["/**", "* ", "*/", "// @ts-check"].contains(where: text.hasPrefix)
    }
    return "(() => {\n\"use strict\";\n\(lines.map { $0.trimmingPrefix("export ") }.joined(separator: "\n"))\n})();\n"
  }
}

extension Service {
  func page(_ call: Call) throws {
    let key = try call.propertyKey()
    try requireDatabase()
    call.attempt(on: lanes.shopping) { [self] in
      let checkout = try shop.liveGrids(key) { _ in .none }.property.policy.checkoutURL
      call.send(
        web.page, type: "text/html; charset=utf-8",
        headers: [
          ("Content-Security-Policy", Self.policy(checkout: checkout)),
          ("Referrer-Policy", "strict-origin-when-cross-origin"),
        ],
        mayGzip: true)
    }
  }

  /// Browsers hold a form's redirects to `form-action` too, and a checkout goes on to its payment provider.
  private static func policy(checkout: String?) -> String {
    var forms = "'self'"
    if let parts = checkout.flatMap(URLComponents.init), let scheme = parts.scheme, let host = parts.encodedHost {
      let isPlain = host.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || ".-[]:".contains($0)) }
      forms += " https:" + (isPlain ? " \(scheme)://\(host)\(parts.port.map { ":\($0)" } ?? "")" : "")
    }
    return "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https: data:; connect-src 'self'; "
      + "base-uri 'none'; frame-ancestors 'none'; form-action \(forms)"
  }
}
