import Foundation

// Usage: Embedder OUTPUT FILE…
// String literals compile in a moment, where the byte arrays that SwiftPM would write take minutes.
let entries = try CommandLine.arguments.dropFirst(2).map { path in
  let text = try String(contentsOfFile: path, encoding: .utf8)
  return "  (\(URL(filePath: path).lastPathComponent.debugDescription), \(text.debugDescription)),\n"
}
try "let embeddedFiles: [(name: String, text: String)] = [\n\(entries.joined())]\n"
  .write(toFile: CommandLine.arguments[1], atomically: true, encoding: .utf8)
