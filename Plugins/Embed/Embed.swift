import Foundation
import PackagePlugin

/// Puts the text files under a target's `sql`, `Web` and `Languages` folders into the binary, as `embeddedFiles`.
/// Each is named by its path within its folder.
@main
struct Embed: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    var files: [URL] = []
    var namesAndPaths: [String] = []
    for folderName in ["sql", "Web", "Languages"] {
      let folder = target.directoryURL.appending(path: folderName).resolvingSymlinksInPath()
      guard FileManager.default.fileExists(atPath: folder.path) else { continue }
      for name in try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted() {
        let file = folder.appending(path: name)
        guard try file.resourceValues(forKeys: [.isRegularFileKey]).isRegularFile == true else { continue }
        files.append(file)
        namesAndPaths += [name, file.path]
      }
    }
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: try context.tool(named: "Embedder").url,
        arguments: [output.path] + namesAndPaths, inputFiles: files, outputFiles: [output])
    ]
  }
}
