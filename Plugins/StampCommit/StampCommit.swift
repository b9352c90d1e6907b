import Foundation
import PackagePlugin

/// Gives a target `builtCommit`: the commit that it is built from, where that is known.
@main
struct StampCommit: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let package = context.package.directoryURL
    let folder = context.pluginWorkDirectoryURL
    let script = package.appending(path: "Plugins/stamp-commit.sh")
    let told = ProcessInfo.processInfo.environment.filter { $0.key == "VACANCY_COMMIT" }
    // A prebuild command would not do: it runs only when SwiftPM plans the build afresh.
    let stamp = Command.buildCommand(
      displayName: "Stamping the commit", executable: URL(filePath: "/bin/sh"),
      arguments: [script.path, package.path, folder.path], environment: told,
      inputFiles: [script] + filesThatFollowTheCommit(in: package),
      outputFiles: [folder.appending(path: "Commit.swift")])
    return [stamp]
  }

  private func filesThatFollowTheCommit(in package: URL) -> [URL] {
    var git = package.appending(path: ".git")
    // In a linked work tree it is a file, which names the folder.
    if let link = try? String(contentsOf: git, encoding: .utf8) {
      let path = link.trimmingPrefix("gitdir:").trimmingCharacters(in: .whitespacesAndNewlines)
      git = path.hasPrefix("/") ? URL(filePath: path) : package.appending(path: path)
    }
    let files = ["HEAD", "logs/HEAD", "index"].map { git.appending(path: $0) }
    return files.filter { FileManager.default.fileExists(atPath: $0.path) }
  }
}
