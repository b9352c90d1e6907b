import VacancyDomain

extension PropertyFile {
  /// Reads a file with its `renamed_from` keys, which ask for something and are not settings.
  package static func readWithMoves(
    _ bytes: some Collection<UInt8>, zone: (String) throws -> ZoneRules?,
    hasImage: (UploadedImage) throws -> Bool = { _ in true }
  ) throws
    -> (settings: Property, moves: [Renaming.Move])
  {
    try JSONNode.read(bytes, as: .lenient) { node in
      guard let settings = try property(node, zone: zone, hasImage: hasImage),
        let file = node.object(nil)
      else {
        return nil
      }
      return (settings, Renaming.Kind.allCases.flatMap { moves(of: $0, in: file) })
    }
  }

  private static func moves(of kind: Renaming.Kind, in file: JSONObject) -> [Renaming.Move] {
    var moves: [Renaming.Move] = []
    for item in file[kind.rawValue]?.items(0...Limits.products) ?? [] {
      guard let entry = item.object(nil), let stated = entry["renamed_from"] else { continue }
      guard let old = stated.code(), let new = entry["code"]?.code() else { continue }
      if let other = moves.first(where: { $0.old == old }) {
        stated.fault("is also that of \(other.new). Only one \(kind.noun) can carry on \(old).")
      }
      moves.append(Renaming.Move(kind, from: old, to: new))
    }
    return moves
  }
}
