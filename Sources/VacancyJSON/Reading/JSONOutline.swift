import VacancyDomain

/// How much a document holds, counted in one pass that takes no memory. Parsing takes 20 bytes
/// for each value, and a value can be as short as two. Whether the document is valid is for the
/// parser to say.
package struct JSONOutline {
  /// The items of the longest list that is a member of the document's object.
  private var itemCount = 0
  /// All members and items, at any depth.
  private var valueCount = 0

  package init(of bytes: [UInt8]) {
    var depth = 0
    var items = 0
    var isInList = false
    var isInText = false
    var isEscaped = false
    for byte in bytes {
      if isInText {
        isInText = isEscaped || byte != UInt8(ascii: "\"")
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        continue
      }
      switch byte {
      case UInt8(ascii: "\""):
        isInText = true
      case UInt8(ascii: "["), UInt8(ascii: "{"):
        depth += 1
        valueCount += 1
        guard depth == 2 else { continue }
        isInList = byte == UInt8(ascii: "[")
        items = 1
      case UInt8(ascii: "]"), UInt8(ascii: "}"):
        depth -= 1
      case UInt8(ascii: ","):
        valueCount += 1
        guard depth == 2, isInList else { continue }
        items += 1
        itemCount = max(itemCount, items)
      default:
        continue
      }
    }
  }

  /// Throws `JSONRefusal` if the document holds more than this. `list` names the one member that
  /// may be a list.
  package func require(maxItems: Int, in list: String, maxValues: Int) throws {
    if itemCount > maxItems {
      let message: Message = "has \(count: itemCount, "item"), and takes at most \(maxItems)."
      throw JSONRefusal(faults: [JSONFault(path: list, message: message)])
    }
    guard valueCount > maxValues else { return }
    let message: Message =
      "this has \(count: valueCount, "value"), which is more than \(maxItems) \(list) can have."
    throw JSONRefusal(faults: [JSONFault(path: "", message: message)])
  }
}
