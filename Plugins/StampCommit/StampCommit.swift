import Foundation
import PackagePlugin

/// Gives a target `builtCommit`: the commit that it is built from, where that is known.
@main
struct StampCommit: BuildToolPlugin {
  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let package = context.package.directoryURL
    let folder = context.pluginWorkDirectoryURL.appending(path: "Generated")
    let script = package.appending(path: "Plugins/stamp-commit.sh")
    let passedOn = ProcessInfo.processInfo.environment.filter { name, _ in
      ["PATH", "HOME", "VACANCY_COMMIT"].contains(name)
    }
    // No file tells for certain that the commit has changed, so this runs before every build.
    let stamp = Command.prebuildCommand(
      displayName: "Stamping the commit", executable: URL(filePath: "/bin/sh"),
      arguments: [script.path, package.path, folder.path], environment: passedOn,
      outputFilesDirectory: folder)
    return [stamp]
  }
}
