import HTTPServer
import VacancyDomain
import VacancyOperations
import VacancyStore

/// What a browser keeps for us, out of reach of any script.
enum Cookie: String {
  case session = "vacancy_session"
  case device = "vacancy_device"

  /// Browsers take a cookie of such a name only over HTTPS, and from no other host of the domain.
  fileprivate var secureName: String { "__Host-\(rawValue)" }
}

extension Call {
  /// A cookie counts only beside this header. Forms, links and images cannot send it, and a script
  /// of another site would need a preflight to allow it, which none does.
  private static let consoleHeader = "X-Vacancy-Console"
  private static let maxBrowserLength = 200

  var isFromConsole: Bool { request.headers[Self.consoleHeader] != nil }

  /// A proxy could answer preflights in our place, so what the browser says counts too.
  func requireConsole() throws {
    let site = request.headers["Sec-Fetch-Site"] ?? "same-origin"
    guard isFromConsole, site == "same-origin" else {
      throw Problem.forbidden(
        "Sessions work only from this site, with the header \(Self.consoleHeader).")
    }
  }

  /// The user whose session the request shows. It blocks.
  func signedInUser() throws -> Principal {
    try requireConsole()
    guard let secret = value(of: .session) else { throw Denial.signedOut }
    return try service.databases.bookings.session { session in
      guard let signedIn = try session.signedIn(secret: secret) else { throw Denial.signedOut }
      // A page that refreshes itself shows nobody's presence.
      if request.headers[Self.consoleHeader] != "background" { try session.noteUse(of: signedIn) }
      return Principal(signedIn, secret: secret)
    }
  }

  func visitor() throws -> Visitor {
    try requireConsole()
    var visitor = Visitor(client: client)
    visitor.browser = request.headers["User-Agent"].map { name in
      String(name.unicodeScalars.prefix(Self.maxBrowserLength)).printable
    }
    visitor.device = value(of: .device)
    visitor.session = value(of: .session)
    return visitor
  }

  /// With no seconds, the browser forgets the cookie.
  func header(setting cookie: Cookie, to value: String, seconds: Int)
    -> (name: String, value: String)
  {
    let isSecure = isPublicOverHTTPS || request.headers["Origin"]?.hasPrefix("https:") == true
    let name = isSecure ? cookie.secureName : cookie.rawValue
    let attributes = "Max-Age=\(seconds); Path=/; HttpOnly; SameSite=Strict"
    return ("Set-Cookie", "\(name)=\(value); \(attributes)\(isSecure ? "; Secure" : "")")
  }

  func value(of cookie: Cookie) -> String? {
    // Repeated headers are joined with commas.
    let pairs = request.headers["Cookie"]?.split { $0 == ";" || $0 == "," || $0 == " " } ?? []
    func value(named name: String) -> String? {
      pairs.first { $0.hasPrefix(name + "=") }.map { String($0.dropFirst(name.count + 1)) }
    }
    return value(named: cookie.secureName)
      ?? (isPublicOverHTTPS ? nil : value(named: cookie.rawValue))
  }

  var publicURL: String? { service.settings.connections.publicURL }

  private var isPublicOverHTTPS: Bool { publicURL?.lowercased().hasPrefix("https:") == true }
}
