import Foundation
import PackagePlugin

/// Puts the text files of a target's `sql` or `Web` folder into the binary, as `embeddedFiles`.
@main
struct Embed: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folders = ["sql", "Web"].map { target.directoryURL.appending(path: $0).path }
    let files = try folders.filter(FileManager.default.fileExists).flatMap { folder in
      try FileManager.default.contentsOfDirectory(atPath: folder).sorted().map { URL(filePath: "\(folder)/\($0)") }
    }
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: try context.tool(named: "Embedder").url,
        arguments: ([output] + files).map(\.path), inputFiles: files, outputFiles: [output])
    ]
  }
}
