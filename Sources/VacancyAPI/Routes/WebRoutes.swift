import VacancyShopping

extension Route {
  static let web = [
    Route(open: "page", .get, "/book/{code}", lane: .shopping, log: .always) { call in
      try call.sendBookingPage()
    },
    file("finder", "/book") { web, call in
      try web.sendPage("finder/page.html", policy: WebFiles.finderPolicy, to: call)
    },
    file("openapi", "/openapi.json") { web, call in try web.send("openapi.json", to: call) },
    file("picker", "/vacancy-calendar.js") { web, call in
      try web.send("vacancy-calendar.js", to: call)
    },
    file("asset", "/assets/{folder}/{name}") { web, call in
      try web.sendAsset(call.parameters, to: call)
    },
    // The console's modules are served from /admin, so their relative imports of `common/` arrive
    // here.
    file("asset", "/common/{name}") { web, call in try web.send("common/" + call["name"], to: call)
    },
    file("console", "/admin") { web, call in try web.sendConsole(call.parameters, to: call) },
    file("console", "/admin/{name}") { web, call in try web.sendConsole(call.parameters, to: call)
    },
    file("console", "/admin/{folder}/{name}") { web, call in
      try web.sendConsole(call.parameters, to: call)
    },
  ]

  /// A route that sends anyone a file from memory.
  private static func file(
    _ name: String, _ path: String, send: @escaping @Sendable (WebFiles, Call) throws -> Void
  )
    -> Route
  {
    Route(open: name, .get, path, lane: .eventLoop, log: .failuresOnly) { call in
      try send(call.service.web, call)
    }
  }
}
