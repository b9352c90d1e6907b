/// One of a set of names that later servers may add to, which is why it is no enum.
///
/// `Subject` keeps the sets apart.
public struct Code<Subject>: RawRepresentable, Hashable, Sendable, Codable, CustomStringConvertible
{
  /// The name as the API spells it.
  public let rawValue: String

  /// Makes a code of any name, even one that this library does not know.
  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  /// The same as `rawValue`.
  public var description: String { rawValue }
}
