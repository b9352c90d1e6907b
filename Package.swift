// swift-tools-version: 6.2
import PackageDescription

let strict: [SwiftSetting] = [.treatAllWarnings(as: .error)]

/// The server's inner loops cross modules. Exclusive access is checked only in the debug build, on
/// which `make test` runs the Swift tests and a sample of every file of end-to-end tests.
let tuned: [SwiftSetting] =
  strict + [
    .unsafeFlags(
      ["-cross-module-optimization", "-enforce-exclusivity=unchecked"],
      .when(configuration: .release))
  ]

/// Without this, the optimizer inlines nothing that is `package` into another module.
let inlined: [SwiftSetting] =
  tuned + [.unsafeFlags(["-enable-testing"], .when(configuration: .release))]

let package = Package(
  name: "Vacancy",
  // For VacancyClient. The server runs on Linux.
  platforms: [.iOS(.v16), .macOS(.v13)],
  products: [
    .executable(name: "vacancy", targets: ["vacancy"]),
    .library(name: "VacancyClient", targets: ["VacancyClient"]),
  ],
  targets: [
    .systemLibrary(name: "CArchive"),
    .systemLibrary(name: "CCSV"),
    .systemLibrary(name: "CCurl"),
    .systemLibrary(name: "CFreeXL"),
    .systemLibrary(name: "CGetopt"),
    .systemLibrary(name: "CICal"),
    .systemLibrary(name: "CLibPQ"),
    .systemLibrary(name: "CLibXML2", pkgConfig: "libxml-2.0"),
    .systemLibrary(name: "CMicroHTTPD"),
    .systemLibrary(name: "COATH"),
    .systemLibrary(name: "COpenSSL"),
    .systemLibrary(name: "CQREncode"),
    .systemLibrary(name: "CSodium"),
    .systemLibrary(name: "CYAJL"),
    .systemLibrary(name: "CZlib"),
    .systemLibrary(name: "CZxcvbn"),
    // glibc's allocator would take an eighth of a quote's time.
    .target(name: "CJemalloc", linkerSettings: [.linkedLibrary("jemalloc")]),

    // Apps build this one, so it has no dependencies and sets no flags.
    .target(name: "VacancyClient"),
    .testTarget(name: "VacancyClientTests", dependencies: ["VacancyClient"]),

    .executableTarget(name: "Embedder", swiftSettings: strict),
    .plugin(name: "Embed", capability: .buildTool(), dependencies: ["Embedder"]),
    .plugin(name: "StampCommit", capability: .buildTool()),

    .target(name: "Postgres", dependencies: ["CLibPQ", "COpenSSL"], swiftSettings: tuned),
    .testTarget(name: "PostgresTests", dependencies: ["Postgres"]),
    .target(name: "Wording", swiftSettings: tuned),
    .target(
      name: "Sheets",
      dependencies: ["CArchive", "CCSV", "CFreeXL", "CLibXML2", "CZlib", "Wording"],
      swiftSettings: inlined),
    .testTarget(name: "SheetsTests", dependencies: ["Sheets"]),
    .target(name: "VacancyDomain", dependencies: ["Wording"], swiftSettings: inlined),
    .target(name: "VacancyJSON", dependencies: ["CYAJL", "VacancyDomain"], swiftSettings: tuned),
    .target(name: "Telemetry", swiftSettings: tuned),
    .target(
      name: "VacancyStore", dependencies: ["CSodium", "Postgres", "VacancyDomain", "VacancyJSON"],
      exclude: ["sql"],
      swiftSettings: tuned, plugins: ["Embed"]),
    .target(
      name: "VacancyExport",
      dependencies: ["CCSV", "CICal", "VacancyDomain", "VacancyJSON", "VacancyStore"],
      swiftSettings: tuned),
    .target(
      name: "VacancyFormats",
      dependencies: ["CICal", "CSodium", "Sheets", "VacancyDomain", "VacancyJSON"],
      exclude: ["Languages"], swiftSettings: inlined, plugins: ["Embed"]),
    .testTarget(
      name: "VacancyFormatsTests",
      dependencies: ["Sheets", "VacancyDomain", "VacancyFormats", "VacancyJSON"]),
    .target(
      name: "VacancyImport",
      dependencies: [
        "Postgres", "Sheets", "VacancyDomain", "VacancyFormats", "VacancyJSON", "VacancyStore",
      ], swiftSettings: tuned),
    .target(name: "HTTPClient", dependencies: ["CCurl", "HTTPServer"], swiftSettings: tuned),
    .testTarget(name: "HTTPClientTests", dependencies: ["HTTPClient", "HTTPServer"]),
    .target(name: "VacancyMail", dependencies: ["CICal", "VacancyDomain"], swiftSettings: tuned),
    .target(
      name: "VacancyChannels",
      dependencies: [
        "CSodium", "HTTPClient", "HTTPServer", "Postgres", "Telemetry", "VacancyDomain",
        "VacancyImport", "VacancyJSON", "VacancyMail", "VacancyStore",
      ], swiftSettings: tuned),
    .target(
      name: "VacancyShopping",
      dependencies: ["Postgres", "Telemetry", "VacancyDomain", "VacancyJSON", "VacancyStore"],
      swiftSettings: tuned),
    .target(
      name: "HTTPServer", dependencies: ["CMicroHTTPD", "CZlib", "Telemetry"],
      swiftSettings: tuned),
    .testTarget(name: "HTTPServerTests", dependencies: ["HTTPServer"]),
    .target(
      name: "VacancyWorker",
      dependencies: ["Postgres", "Telemetry", "VacancyDomain", "VacancyStore"],
      swiftSettings: tuned),
    .target(
      name: "VacancyOperations",
      dependencies: [
        "COATH", "CQREncode", "CSodium", "CZxcvbn", "HTTPClient",
        "VacancyChannels", "VacancyDomain", "VacancyExport", "VacancyImport", "VacancyJSON",
        "VacancyMail", "VacancyShopping", "VacancyStore",
      ], swiftSettings: tuned),
    .target(
      name: "VacancyAPI",
      dependencies: [
        "HTTPClient", "HTTPServer", "Postgres", "Telemetry", "VacancyChannels", "VacancyDomain",
        "VacancyExport", "VacancyImport", "VacancyJSON", "VacancyMail", "VacancyOperations",
        "VacancyShopping", "VacancyStore",
      ], exclude: ["Web"], swiftSettings: tuned, plugins: ["Embed"]),
    .executableTarget(
      name: "vacancy",
      dependencies: [
        "CGetopt", "CJemalloc", "CZlib", "HTTPClient", "HTTPServer", "Postgres", "Telemetry",
        "VacancyAPI", "VacancyChannels", "VacancyDomain", "VacancyExport", "VacancyImport",
        "VacancyJSON", "VacancyMail",
        "VacancyOperations", "VacancyShopping", "VacancyStore", "VacancyWorker",
      ],
      swiftSettings: tuned, plugins: ["StampCommit"]),

    .testTarget(name: "VacancyDomainTests", dependencies: ["VacancyDomain"]),
    .testTarget(
      name: "VacancyImportTests",
      dependencies: ["VacancyDomain", "VacancyFormats", "VacancyImport"]),
    .testTarget(name: "VacancyJSONTests", dependencies: ["VacancyDomain", "VacancyJSON"]),
    .testTarget(
      name: "VacancyStoreTests", dependencies: ["Postgres", "VacancyDomain", "VacancyStore"]),
    .testTarget(
      name: "VacancyWorkerTests", dependencies: ["VacancyDomain", "VacancyStore", "VacancyWorker"]),
    .testTarget(
      name: "VacancyAPITests",
      dependencies: [
        "HTTPServer", "Telemetry", "VacancyAPI", "VacancyDomain", "VacancyOperations",
        "VacancyShopping", "VacancyStore",
      ]),
    .testTarget(
      name: "VacancyOperationsTests",
      dependencies: [
        "Postgres", "VacancyChannels", "VacancyDomain", "VacancyImport", "VacancyJSON",
        "VacancyOperations", "VacancyShopping", "VacancyStore",
      ]),
    .testTarget(name: "VacancyChannelsTests", dependencies: ["VacancyChannels", "VacancyDomain"]),
  ]
)

// `swift test` builds every target, and `make sanitize` needs only these.
if Context.environment["ONLY_WRAPPERS"] != nil {
  let wrappers = [
    "CLibPQ", "CMicroHTTPD", "COpenSSL", "CZlib", "Postgres", "PostgresTests", "HTTPServer",
    "HTTPServerTests",
    "Telemetry",
  ]
  package.products = []
  package.targets.removeAll { !wrappers.contains($0.name) }
}
