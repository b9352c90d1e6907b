import Foundation
import Testing

@testable import VacancyChannels

/// Names what a new kind of connection, or a new job, still needs.
struct DeclarationTests {
  private let root = URL(filePath: #filePath).absoluteURL.appending(path: "../../..").standardized

  /// The text of all the files in a folder, and below it, whose names end alike.
  private func text(in folder: String, endingIn suffix: String) throws -> String {
    let folder = root.appending(path: folder)
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
    return try paths.filter { $0.hasSuffix(suffix) }
      .map { try String(contentsOf: folder.appending(path: $0), encoding: .utf8) }
      .joined()
  }

  @Test func everyKindThatIsDeclaredIsListed() throws {
    let sources = try text(in: "Sources/VacancyChannels", endingIn: ".swift")
    let declared = sources.matches(of: #/let (\w+) = ConnectionKind\(/#).map { String($0.1) }
    #expect(declared.sorted() == ConnectionKind.all.map(\.name).sorted())
  }

  @Test func everyJobThatCanBeQueuedIsRun() throws {
    let sources =
      try text(in: "Sources/VacancyStore", endingIn: ".swift")
      + text(in: "Sources/VacancyChannels", endingIn: ".swift")
    let declared = sources.matches(of: #/struct (\w+): \w+Job\b/#)
    #expect(declared.map { String($0.1) }.sorted() == Outbox.jobs.map { "\($0)" }.sorted())
    #expect(Set(Outbox.jobs.map { $0.kind }).count == Outbox.jobs.count)
    let called = ConnectionKind.all.filter { $0.turns == nil }.map(\.name)
    #expect(Set(Outbox.jobs.map { $0.via }) == Set(called))
  }

  @Test(arguments: ConnectionKind.all.map(\.name))
  func aKindAndItsKeysAreDescribed(name: String) throws {
    let kind = try #require(ConnectionKind.named(name))
    let data = try Data(contentsOf: root.appending(path: "Web/openapi.json"))
    let document = try JSONSerialization.jsonObject(with: data) as? [String: Any]
    let schemas = (document?["components"] as? [String: Any])?["schemas"] as? [String: Any]
    for (title, isChange) in [("ConnectionRequest", false), ("ConnectionChange", true)] {
      let schema = schemas?[title] as? [String: Any]
      let members = try #require(schema?["properties"] as? [String: [String: Any]])
      #expect((members["kind"]?["enum"] as? [String])?.contains(name) == true, "\(title).kind")
      for key in kind.settingsType.keys + kind.secret.keys(isChange: isChange) {
        #expect(members[key] != nil, "\(title).\(key) in openapi.json")
      }
    }
    let hasExample = try text(in: "docs", endingIn: ".md").contains("\"kind\": \"\(name)\"")
    #expect(hasExample, "an example in docs/")
  }
}
