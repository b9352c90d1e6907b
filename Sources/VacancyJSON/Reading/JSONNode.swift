import Foundation
import VacancyDomain

/// Something wrong in a JSON document.
package struct JSONFault: Hashable, Sendable, CustomStringConvertible {
  /// Such as `plans[1].derived.from`; empty for the document as a whole.
  package let path: String
  package let message: String

  package var description: String { path.isEmpty ? message : "\(path): \(message)" }
}

/// Every fault found in a document.
package struct JSONRefusal: Error, CustomStringConvertible {
  package let faults: [JSONFault]

  package var description: String { faults.map(\.description).joined(separator: "; ") }
}

/// One value of a document that is being read. When it is not of the type that a caller asks for,
/// it notes a fault and gives `nil`, so that reading goes on and finds the other faults too.
package struct JSONNode {
  package enum Dialect {
    /// Written by this program, perhaps by a later release, so keys that are not known are passed
    /// over.
    case stored
    case strict
    /// With comments and trailing commas.
    case lenient
  }

  /// What the nodes of one document share.
  final class Reading {
    static let maxFaults = 100
    let dialect: Dialect
    var faults: [JSONFault] = []
    var faultCount = 0

    init(_ dialect: Dialect) { self.dialect = dialect }
  }

  let decoder: any Decoder
  let reading: Reading

  /// Reads a document with `body`, and refuses it if any fault was noted.
  package static func read<Value>(
    _ bytes: some Collection<UInt8>, as dialect: Dialect, _ body: (JSONNode) throws -> Value?
  ) throws -> Value {
    let decoder = JSONDecoder()
    decoder.allowsJSON5 = dialect == .lenient
    if dialect != .stored { decoder.keyDecodingStrategy = MemberKey.numbering() }
    let root: Root
    do {
      root = try decoder.decode(Root.self, from: Data(bytes))
    } catch {
      throw JSONRefusal(faults: [JSONFault(syntaxOf: Array(bytes), as: dialect)])
    }
    let reading = Reading(dialect)
    let value = try body(JSONNode(decoder: root.decoder, reading: reading))
    guard let value, reading.faults.isEmpty else { throw JSONRefusal(faults: reading.faults) }
    return value
  }

  package var path: String {
    let steps = decoder.codingPath.map { key -> String in
      if let index = key.intValue { return "[\(index)]" }
      return ".\(MemberKey.split(key).name)"
    }
    return String(steps.joined().trimmingPrefix("."))
  }

  /// How many faults the document has shown so far.
  package var faultCount: Int { reading.faultCount }

  /// Notes a fault here, or in one of this object's members.
  package func fault(_ message: String, in member: String? = nil) {
    reading.faultCount += 1
    guard reading.faults.count < Reading.maxFaults else { return }
    let path = [path, member?.excerpt ?? ""].filter { !$0.isEmpty }.joined(separator: ".")
    reading.faults.append(JSONFault(path: path, message: message))
  }

  /// Notes that this value is not what is allowed, and gives `nil`.
  package func refuse<Value>(expected: String) -> Value? {
    if let quotation {
      fault("\(quotation) is not allowed. Use \(expected).")
    } else {
      fault("must be \(expected).")
    }
    return nil
  }

  /// The value as a message shows it. Only text, a finite number, `true` and `false` are shown.
  private var quotation: String? {
    if let text = raw(String.self) { return "'\(text.excerpt)'" }
    if let number = raw(Decimal.self) { return number.isNaN ? nil : number.description }
    return raw(Bool.self)?.description
  }

  package var isNull: Bool { (try? decoder.singleValueContainer())?.decodeNil() ?? false }

  package var isObject: Bool { (try? decoder.container(keyedBy: MemberKey.self)) != nil }

  /// The value if it is of this type. No fault is noted otherwise.
  package func raw<Value: Decodable>(_ type: Value.Type) -> Value? {
    try? decoder.singleValueContainer().decode(type)
  }

  /// An array's items, if their number is allowed.
  package func items(_ allowed: ClosedRange<Int> = 0...Int.max) -> [JSONNode]? {
    guard var container = try? decoder.unkeyedContainer(), let count = container.count else {
      return refuse(expected: "a list")
    }
    guard allowed.contains(count) else {
      let bound =
        count < allowed.lowerBound
        ? "needs at least \(allowed.lowerBound)" : "takes at most \(allowed.upperBound)"
      fault("has \(counted(count, "item")), and \(bound).")
      return nil
    }
    let decoders = (0..<count).compactMap { _ in try? container.superDecoder() }
    return decoders.map { JSONNode(decoder: $0, reading: reading) }
  }

  private struct Root: Decodable {
    let decoder: any Decoder
    init(from decoder: any Decoder) { self.decoder = decoder }
  }
}
