import Foundation

// Usage: Embedder OUTPUT [NAME PATH]…
// String literals compile in a moment, where the byte arrays that SwiftPM would write take minutes.
let arguments = CommandLine.arguments
let entries = try stride(from: 2, to: arguments.count, by: 2).map { index in
  let name = arguments[index]
  let text = try String(contentsOfFile: arguments[index + 1], encoding: .utf8)
  return "  (\(name.debugDescription), \(text.debugDescription)),\n"
}
let source = "let embeddedFiles: [(name: String, text: String)] = [\n\(entries.joined())]\n"

// Whenever SwiftPM plans afresh, as on the second build of a checkout, it links this tool anew and
// so runs it again. A file that is left alone is not compiled again, nor is all that imports it.
let output = URL(filePath: arguments[1])
let bytes = Data(source.utf8)
if (try? Data(contentsOf: output)) != bytes {
  try bytes.write(to: output, options: .atomic)
}
