/// What a request names, other than its property or its booking, does not exist.
package struct NotFound: Error, CustomStringConvertible {
  package let description: String

  package init(_ description: String) { self.description = description }
}
