import CYAJL
import VacancyDomain

/// Collects what yajl calls back with.
final class JSONParser {
  private static let maxDepth = 512

  private let bytes: [UInt8]
  private var document = JSONDocument()
  private var handle: yajl_handle?
  /// The list or object that is being filled.
  private var open: Int32 = -1
  private var depth = 0
  /// The offset after the last token that was right.
  private var accepted = 0

  init(_ bytes: [UInt8]) {
    self.bytes = bytes
    document.texts.reserveCapacity(bytes.count)
    document.tokens.reserveCapacity(min(bytes.count / 8, 4096))
  }

  func parse() throws(JSONRefusal) -> JSONDocument {
    // yajl keeps both addresses, and is freed before either goes.
    let (status, isComplete) = withUnsafePointer(to: Self.callbacks) { callbacks in
      handle = yajl_alloc(callbacks, nil, Unmanaged.passUnretained(self).toOpaque())
      defer { yajl_free(handle) }
      let status = yajl_parse(handle, bytes, bytes.count)
      return (status, status == yajl_status_ok && yajl_complete_parse(handle) == yajl_status_ok)
    }
    if status == yajl_status_client_canceled {
      throw .syntax("It is nested more than \(Self.maxDepth) deep, at line \(line(at: accepted)).")
    }
    if status == yajl_status_ok, !isComplete {
      let last = line(at: max(0, bytes.count - 1))
      throw .syntax("It ends too soon, at line \(last). Close every { [ and \" that is opened.")
    }
    // yajl passes over a text that is begun after the end and never closed.
    let rest = bytes[accepted...].drop { $0 <= UInt8(ascii: " ") || ",:".utf8.contains($0) }
    if isComplete, rest.first != UInt8(ascii: "\"") { return document }
    let shown = String(decoding: rest.prefix(20).prefix { $0 >= 0x20 }, as: UTF8.self)
    throw .syntax(
      "Check the commas, quotes and brackets at line \(line(at: rest.startIndex)), "
        + "at or just before '\(shown.printable)'.")
  }

  private func line(at offset: Int) -> Int {
    bytes.prefix(offset).count { $0 == UInt8(ascii: "\n") } + 1
  }

  /// Each answers whether parsing goes on.
  private static var callbacks: yajl_callbacks {
    yajl_callbacks(
      yajl_null: { parser($0).add(.null) },
      yajl_boolean: { parser($0).add($1 == 0 ? .no : .yes) },
      yajl_integer: nil, yajl_double: nil,
      yajl_number: { parser($0).add(.number, UnsafeRawBufferPointer(start: $1, count: $2)) },
      yajl_string: { parser($0).add(.text, UnsafeRawBufferPointer(start: $1, count: $2)) },
      yajl_start_map: { parser($0).begin(.object) },
      yajl_map_key: { parser($0).add(.key, UnsafeRawBufferPointer(start: $1, count: $2)) },
      yajl_end_map: { parser($0).end() },
      yajl_start_array: { parser($0).begin(.list) },
      yajl_end_array: { parser($0).end() })
  }

  fileprivate func add(_ kind: JSONDocument.Kind, _ text: UnsafeRawBufferPointer) -> Int32 {
    let start = document.texts.count
    document.texts.append(contentsOf: text)
    let isBroken = hasLoneSurrogate(bytes[accepted..<consumed])
    return add(isBroken ? .broken : kind, start: start, end: document.texts.count)
  }

  fileprivate func add(_ kind: JSONDocument.Kind, start: Int = 0, end: Int = 0) -> Int32 {
    var position: Int32 = 0
    if open >= 0 {
      position = document.tokens[Int(open)].start
      document.tokens[Int(open)].start += 1
    }
    document.tokens.append(
      JSONDocument.Token(
        kind: kind, parent: open, position: position, start: Int32(start), end: Int32(end)))
    accepted = consumed
    return 1
  }

  fileprivate func begin(_ kind: JSONDocument.Kind) -> Int32 {
    _ = add(kind)
    open = Int32(document.tokens.count - 1)
    depth += 1
    return depth <= Self.maxDepth ? 1 : 0
  }

  fileprivate func end() -> Int32 {
    document.tokens[Int(open)].end = Int32(document.tokens.count)
    open = document.tokens[Int(open)].parent
    depth -= 1
    accepted = consumed
    return 1
  }

  /// For a number at the very end, yajl counts within a blank of its own.
  private var consumed: Int { min(bytes.count, max(accepted, yajl_get_bytes_consumed(handle))) }
}

private func parser(_ context: UnsafeMutableRawPointer?) -> JSONParser {
  Unmanaged<JSONParser>.fromOpaque(context!).takeUnretainedValue()
}

/// Whether `\uD800` to `\uDBFF` lacks its second half. yajl would put another character there.
private func hasLoneSurrogate(_ written: ArraySlice<UInt8>) -> Bool {
  var rest = written
  while let backslash = rest.firstIndex(of: UInt8(ascii: "\\")) {
    rest = rest[backslash...]
    let isFirstHalf = escapedUnit(rest).map(UTF16.isLeadSurrogate) ?? false
    if isFirstHalf, escapedUnit(rest.dropFirst(6)).map(UTF16.isTrailSurrogate) != true {
      return true
    }
    rest = rest.dropFirst(2)
  }
  return false
}

private func escapedUnit(_ written: ArraySlice<UInt8>) -> UInt16? {
  guard written.starts(with: "\\u".utf8) else { return nil }
  return UInt16(String(decoding: written.dropFirst(2).prefix(4), as: UTF8.self), radix: 16)
}

extension JSONRefusal {
  static func syntax(_ advice: String) -> JSONRefusal {
    JSONRefusal(faults: [JSONFault(path: "", message: "this is not valid JSON. \(advice)")])
  }
}
