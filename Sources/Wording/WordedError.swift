/// An error that tells a person what to change, in words that can be translated.
package protocol WordedError: Error, CustomStringConvertible {
  var message: Message { get }
}

extension WordedError {
  package var description: String { message.text }
}
