import Synchronization

/// Bounds the memory that long request bodies take. Uploads have a share of their own, so that they
/// cannot crowd out documents.
final class BodyAllowance: Sendable {
  /// A body that may be longer than this is an upload.
  private static let maxDocumentLength = 1 << 20
  private static let documentShare = 32 << 20
  private static let uploadShare = 128 << 20

  private let documentBytes = Atomic(0)
  private let uploadBytes = Atomic(0)

  /// Returns whether there was room. `limit` is the most that the whole body may have.
  func reserve(_ bytes: Int, limit: Int) -> Bool {
    let share = limit <= Self.maxDocumentLength ? Self.documentShare : Self.uploadShare
    let fits = add(bytes, limit: limit) <= share
    if !fits { release(bytes, limit: limit) }
    return fits
  }

  func release(_ bytes: Int, limit: Int) {
    if bytes > 0 { _ = add(-bytes, limit: limit) }
  }

  /// Returns how much of the share is now in use.
  private func add(_ bytes: Int, limit: Int) -> Int {
    if limit <= Self.maxDocumentLength {
      return documentBytes.add(bytes, ordering: .relaxed).newValue
    }
    return uploadBytes.add(bytes, ordering: .relaxed).newValue
  }
}
