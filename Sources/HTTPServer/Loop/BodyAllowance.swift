import Synchronization

/// Bounds the memory that request bodies take. Uploads have a share of their own, and cannot crowd out small bodies.
final class BodyAllowance: Sendable {
  private static let largestSmallBody = 1 << 20
  private static let forSmall = 32 << 20
  private static let forUploads = 128 << 20

  private let small = Atomic(0)
  private let uploads = Atomic(0)

  /// `limit` is the most that the whole body may have.
  func reserve(_ bytes: Int, limit: Int) -> Bool {
    let fits = add(bytes, limit: limit) <= (limit <= Self.largestSmallBody ? Self.forSmall : Self.forUploads)
    if !fits { release(bytes, limit: limit) }
    return fits
  }

  func release(_ bytes: Int, limit: Int) { if bytes > 0 { _ = add(-bytes, limit: limit) } }

  private func add(_ bytes: Int, limit: Int) -> Int {
    limit <= Self.largestSmallBody
      ? small.add(bytes, ordering: .relaxed).newValue : uploads.add(bytes, ordering: .relaxed).newValue
  }
}
