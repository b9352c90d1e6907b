import VacancyDomain

extension JSONWriter {
  /// Adds the member `phrases`: a message as codes and arguments, to be put into other words.
  package mutating func put(phrasesOf message: Message) { put("phrases", phrasesOf: message) }

  package mutating func put(_ name: StaticString, phrasesOf message: Message) {
    put(name, each: message.phrases) { json, phrase in
      json.put("code", phrase.code)
      json.put("arguments", each: phrase.arguments) { json, argument in json.put(argument) }
    }
  }

  private mutating func put(_ argument: Phrase.Argument) {
    switch argument {
    case .text(let text):
      put("text", text)
    case .count(let count, let noun, _):
      put("count", count)
      put("noun", noun)
    case .message(let message):
      put(phrasesOf: message)
    }
  }
}
