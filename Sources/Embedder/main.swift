import Foundation

// Usage: Embedder OUTPUT [NAME PATH]…
// String literals compile in a moment, where the byte arrays that SwiftPM would write take minutes.
let arguments = CommandLine.arguments
let entries = try stride(from: 2, to: arguments.count, by: 2).map { index in
  let name = arguments[index]
  let text = try String(contentsOfFile: arguments[index + 1], encoding: .utf8)
  return "  (\(name.debugDescription), \(text.debugDescription)),\n"
}
try "let embeddedFiles: [(name: String, text: String)] = [\n\(entries.joined())]\n"
  .write(toFile: arguments[1], atomically: true, encoding: .utf8)
