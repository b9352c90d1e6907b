/// One of a set of names that later servers may add to, which is why it is no enum. `Subject` keeps the sets apart.
public struct Code<Subject>: RawRepresentable, Hashable, Sendable, Codable, CustomStringConvertible {
  public let rawValue: String

  public init(rawValue: String) {
    self.rawValue = rawValue
  }

  public var description: String { rawValue }
}
