import Foundation
import VacancyDomain

/// The files under `Web/`, by their paths within it: the picker, the booking page, the console and
/// the API's description.
struct WebFiles: Sendable {
  private struct File {
    let plain: Representation
    let gzipped: Representation
  }

  private static let mediaTypes = [
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "json": MediaType.json,
    "svg": "image/svg+xml",
  ]

  /// Pages are kept apart from other files, so that none can be sent without a
  /// Content-Security-Policy.
  private var pages: [String: [UInt8]] = [:]
  private var files: [String: File] = [:]

  /// Takes the files from the binary or, while they are being worked on, from a folder.
  init(folder: String?) throws {
    let sources = try folder.map(Self.read(folder:)) ?? embeddedFiles
    for (path, text) in Self.joiningTranslations(sources) {
      let bytes = Array(text.utf8)
      let fileExtension = Self.fileExtension(of: path)
      if fileExtension == "html" {
        pages[path] = bytes
      } else if let type = Self.mediaTypes[fileExtension] {
        files[path] = File(
          plain: Representation(bytes, type: type, gzip: false),
          gzipped: Representation(bytes, type: type, gzip: true))
      }
    }
  }

  /// Sends a script, a style sheet, a picture or a JSON file.
  func send(_ path: String, to call: Call) throws {
    guard let file = files[path] else { throw Self.noSuchFile }
    call.send(call.request.acceptsGzip ? file.gzipped : file.plain)
  }

  /// Sends an HTML file under a Content-Security-Policy.
  func sendPage(
    _ path: String, policy: String, referrerPolicy: String = "strict-origin-when-cross-origin",
    to call: Call
  ) throws {
    guard let page = pages[path] else { throw Self.noSuchFile }
    let headers = [("Content-Security-Policy", policy), ("Referrer-Policy", referrerPolicy)]
    call.send(page, type: "text/html; charset=utf-8", headers: headers, mayGzip: true)
  }

  /// Answers `/assets/…`, given the segments after it: the guests' pages' scripts and styles, and
  /// the locale files.
  func sendAsset(_ segments: [String], to call: Call) throws {
    let path = segments.joined(separator: "/")
    guard ["booking/", "finder/", "locales/", "common/"].contains(where: path.hasPrefix) else {
      throw Self.noSuchFile
    }
    try send(path, to: call)
  }

  /// Answers `/admin` and `/admin/…`, given the segments after it.
  func sendConsole(_ segments: [String], to call: Call) throws {
    guard segments.isEmpty else {
      return try send("admin/" + segments.joined(separator: "/"), to: call)
    }
    try sendPage(
      "admin/index.html", policy: Self.consolePolicy, referrerPolicy: "no-referrer", to: call)
  }

  private static var noSuchFile: Problem { .notFound("There is no such file.") }

  private static func fileExtension(of path: String) -> String {
    URL(filePath: "/" + path).pathExtension
  }
}

// MARK: The console's translations

extension WebFiles {
  private static let translations = "admin/translations/"

  /// Makes the catalogues in `translations/de/` one file, `translations/de.json`, with a member for
  /// each. So a language costs the console one request.
  private static func joiningTranslations(
    _ sources: [(name: String, text: String)]
  ) -> [(name: String, text: String)] {
    var others: [(name: String, text: String)] = []
    var membersByLanguage: [Substring: [String]] = [:]
    for source in sources {
      let steps = source.name.dropFirst(translations.count).split(separator: "/")
      guard source.name.hasPrefix(translations), source.name.hasSuffix(".json"), steps.count == 2
      else {
        others.append(source)
        continue
      }
      let catalogue = steps[1].dropLast(".json".count)
      membersByLanguage[steps[0], default: []].append("\"\(catalogue)\":\(source.text)")
    }
    let joined = membersByLanguage.map { language, members in
      ("\(translations)\(language).json", "{\(members.sorted().joined(separator: ","))}")
    }
    return others + joined
  }
}

// MARK: Content-Security-Policy

extension WebFiles {
  private static let strictPolicy =
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; base-uri 'none'; "
    + "frame-ancestors 'none'"

  private static let consolePolicy = "\(strictPolicy); img-src 'self' data:; form-action 'none'"

  /// Many hotels share this page, so no host of one's pictures may learn who visits it.
  static let finderPolicy = "\(strictPolicy); img-src 'self' data:; form-action 'none'"

  /// Browsers hold a form's redirects to `form-action` too, and a checkout goes on to its payment
  /// provider. A room type's page is where `/book` leads, and keeps to this origin as that does.
  static func bookingPolicy(checkout: String?, isOfOneRoom: Bool) -> String {
    var formTargets = "'self'"
    if let parts = checkout.flatMap(URLComponents.init), let scheme = parts.scheme,
      let host = parts.encodedHost
    {
      formTargets += " https:"
      let isPlainHost = host.allSatisfy {
        $0.isASCII && ($0.isLetter || $0.isNumber || ".-[]:".contains($0))
      }
      let port = parts.port.map { ":\($0)" } ?? ""
      if isPlainHost { formTargets += " \(scheme)://\(host)\(port)" }
    }
    let pictures = isOfOneRoom ? "'self' data:" : "'self' https: data:"
    return "\(strictPolicy); img-src \(pictures); form-action \(formTargets)"
  }
}

// MARK: A folder in place of the embedded files

extension WebFiles {
  private struct BundlingFailed: Error, CustomStringConvertible {
    let description = "esbuild could not bundle the picker in VACANCY_WEB_DIR."
  }

  private static func read(folder: String) throws -> [(name: String, text: String)] {
    var sources = [(name: "vacancy-calendar.js", text: try bundlePicker(in: folder))]
    for path in try FileManager.default.subpathsOfDirectory(atPath: folder) {
      let fileExtension = fileExtension(of: path)
      guard fileExtension == "html" || mediaTypes[fileExtension] != nil else { continue }
      sources.append((path, try String(contentsOfFile: "\(folder)/\(path)", encoding: .utf8)))
    }
    return sources
  }

  /// Makes the script that the `Embed` plugin makes at build time.
  private static func bundlePicker(in folder: String) throws -> String {
    let output = Pipe()
    let esbuild = Process()
    esbuild.executableURL = URL(filePath: "/usr/bin/env")
    esbuild.arguments = ["esbuild", "--bundle", "--minify", "\(folder)/picker/element.js"]
    esbuild.standardOutput = output
    try esbuild.run()
    let script = try output.fileHandleForReading.readToEnd() ?? Data()
    esbuild.waitUntilExit()
    guard esbuild.terminationStatus == 0 else { throw BundlingFailed() }
    return String(decoding: script, as: UTF8.self)
  }
}
