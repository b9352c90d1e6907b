import Foundation
import HTTPServer
import Testing
import VacancyOperations

@testable import VacancyAPI

@Suite struct RouteTableTests {
  private typealias Operation = [String: Any]

  /// The operations of `openapi.json`, by method and path.
  private let operations: [String: Operation]

  init() throws {
    let text = try #require(embeddedFiles.first { $0.name == "openapi.json" }).text
    let document = try #require(
      JSONSerialization.jsonObject(with: Data(text.utf8)) as? [String: Any])
    var operations: [String: Operation] = [:]
    for (path, item) in try #require(document["paths"] as? [String: [String: Any]]) {
      for case (let method, let operation as Operation) in item {
        operations["\(method.uppercased()) \(path)"] = operation
      }
    }
    self.operations = operations
  }

  private func signature(of route: Route) -> String { "\(route.method.rawValue) \(route.path)" }

  /// The names of the security schemes that a route takes. The empty name stands for none.
  private func schemes(of route: Route) -> Set<String> {
    let keys: Set<String> =
      switch route.credentials {
      case .bearer: ["key"]
      case .bearerOrPassword: ["key", "password"]
      case .bearerOrQuery: ["feedKey"]
      }
    switch route.access {
    case .anyone: return []
    case .signedIn: return ["session"]
    case .granted, .grantedAnywhere: return keys
    case .grantedOrToken: return keys.union(["token"])
    case .grantedOrPublic: return keys.union([""])
    }
  }

  @Test func theTableAndOpenAPIListTheSameOperations() {
    let signatures = Route.table.map(signature)
    #expect(Set(signatures).symmetricDifference(operations.keys).sorted() == [])
    #expect(signatures.count == operations.count)
  }

  @Test func theyAgreeOnWhoMayCallAndOnWhatTakesABody() {
    for route in Route.table {
      guard let operation = operations[signature(of: route)] else { continue }
      let comment = Comment(rawValue: signature(of: route))
      let security = operation["security"] as? [[String: Any]] ?? []
      #expect(Set(security.map { $0.keys.first ?? "" }) == schemes(of: route), comment)
      #expect(operation["requestBody"] == nil || route.bodyLimit != .none, comment)
      #expect(route.lane != .eventLoop || route.access.isOpen, comment)
    }
  }

  @Test func noRouteHidesALaterOne() {
    for (index, route) in Route.table.enumerated() {
      guard
        case .found(let found, _) = Route.router.match(
          method: route.method.rawValue, path: route.path)
      else {
        Issue.record("\(signature(of: route)) matches nothing.")
        continue
      }
      #expect(found == index, Comment(rawValue: signature(of: route)))
    }
  }
}

@Suite struct CredentialTests {
  private func request(_ authorization: String) -> Request {
    Request(
      method: "GET", path: "/", query: [("key", "in-query")],
      headers: Headers(["Authorization": authorization]))
  }

  private func basic(_ text: String) -> Request {
    request("Basic " + Data(text.utf8).base64EncodedString())
  }

  @Test func aPasswordCountsOnlyWhereTheRouteSaysSo() throws {
    #expect(try Credentials.bearerOrPassword.secret(in: basic("anyone:vk_a:b")) == "vk_a:b")
    #expect(try Credentials.bearerOrPassword.secret(in: request("bearer vk_a")) == "vk_a")
    #expect(throws: Problem.self) { try Credentials.bearer.secret(in: basic("anyone:vk_a")) }
    #expect(throws: Problem.self) { try Credentials.bearerOrPassword.secret(in: basic("no colon")) }
    #expect(throws: Problem.self) {
      try Credentials.bearerOrPassword.secret(in: request("Basic !"))
    }
  }

  @Test func theQuerysKeyCountsOnlyWhereTheRouteSaysSo() throws {
    #expect(try Credentials.bearerOrQuery.secret(in: request("Bearer in-header")) == "in-query")
    #expect(try Credentials.bearer.secret(in: request("Bearer in-header")) == "in-header")
  }
}
