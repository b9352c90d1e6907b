import Foundation
import PackagePlugin

/// Puts the text files under a target's `sql`, `Web` and `Languages` folders into the binary, as
/// `embeddedFiles`. Each is named by its path within its folder. The picker's modules go in as one
/// script, `vacancy-calendar.js`.
@main
struct Embed: BuildToolPlugin {
  private struct File {
    let name: String
    let url: URL
  }

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    var files: [File] = []
    for folderName in ["sql", "Web", "Languages"] {
      files += try self.files(under: target.directoryURL.appending(path: folderName))
    }

    var commands: [Command] = []
    if let entryPoint = files.first(where: { $0.name == "picker/element.js" }) {
      let scriptName = "vacancy-calendar.js"
      let script = File(
        name: scriptName, url: context.pluginWorkDirectoryURL.appending(path: scriptName))
      commands.append(bundle(entryPoint, into: script, sources: files))
      files.removeAll { $0.name.hasPrefix("picker/") }
      files.append(script)
    }

    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    let namesAndPaths = files.flatMap { [$0.name, $0.url.path] }
    commands.append(
      .buildCommand(
        displayName: "Embedding the files of \(target.name)",
        executable: try context.tool(named: "Embedder").url,
        arguments: [output.path] + namesAndPaths, inputFiles: files.map(\.url),
        outputFiles: [output]))
    return commands
  }

  private func files(under link: URL) throws -> [File] {
    let folder = link.resolvingSymlinksInPath()
    guard FileManager.default.fileExists(atPath: folder.path) else { return [] }
    var files: [File] = []
    for name in try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted() {
      let url = folder.appending(path: name)
      if try url.resourceValues(forKeys: [.isRegularFileKey]).isRegularFile == true {
        files.append(File(name: name, url: url))
      }
    }
    return files
  }

  /// `env` looks for esbuild only when the command runs, so an app that builds just `VacancyClient`
  /// needs none.
  private func bundle(_ entryPoint: File, into script: File, sources: [File]) -> Command {
    .buildCommand(
      displayName: "Bundling \(script.name)", executable: URL(filePath: "/usr/bin/env"),
      arguments: [
        "esbuild", "--bundle", "--minify", "--log-level=error", entryPoint.url.path,
        "--outfile=\(script.url.path)",
      ],
      inputFiles: sources.map(\.url), outputFiles: [script.url])
  }
}
