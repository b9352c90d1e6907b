import Foundation
import VacancyDomain
import VacancyJSON

/// One key of a property file that takes another value. `nil` is no value.
struct SettingChange: Sendable {
  static let maxCount = 200

  let property: String
  /// Such as `rooms.DBL.count`.
  let key: String
  let old: String?
  let new: String?

  /// Compares the two as property files, so that every key is covered, whatever keys are added.
  static func all(from before: Property, to after: Property) -> [SettingChange] {
    var comparison = Comparison(
      property: after.code.text, language: after.policy.language.description)
    comparison.compare(tree(of: before), tree(of: after), at: [])
    return comparison.changes
  }

  private static func tree(of settings: Property) -> Any? {
    try? JSONSerialization.jsonObject(with: Data(PropertyFile.write(settings)))
  }
}

extension SettingChange {
  init(_ move: Renaming.Move, at settings: Property) {
    let key = "\(move.kind.rawValue).\(move.old).code"
    self.init(property: settings.code.text, key: key, old: move.old.text, new: move.new.text)
  }
}

private struct Comparison {
  let property: String
  let language: String
  var changes: [SettingChange] = []

  mutating func compare(_ old: Any?, _ new: Any?, at path: [String]) {
    guard let oldMembers = members(of: old), let newMembers = members(of: new) else {
      return note(old, new, at: path)
    }
    for key in Set(oldMembers.keys).union(newMembers.keys).sorted() {
      compare(oldMembers[key], newMembers[key], at: path + [key])
    }
    // The order of a list breaks ties, so it is a setting too.
    guard let oldOrder = codes(in: old), let newOrder = codes(in: new) else { return }
    if oldOrder.filter(newOrder.contains) != newOrder.filter(oldOrder.contains) {
      note(oldOrder, newOrder, at: path)
    }
  }

  private mutating func note(_ old: Any?, _ new: Any?, at path: [String]) {
    let oldText = text(of: old)
    let newText = text(of: new)
    guard oldText != newText, changes.count < SettingChange.maxCount else { return }
    changes.append(
      SettingChange(
        property: property, key: path.joined(separator: "."), old: oldText, new: newText))
  }

  /// The codes of a list whose items all have one.
  private func codes(in value: Any?) -> [String]? {
    guard let items = value as? [[String: Any]] else { return nil }
    let codes = items.compactMap { $0["code"] as? String }
    return codes.count == items.count ? codes : nil
  }

  /// An object's members, or a list's items by their codes.
  private func members(of value: Any?) -> [String: Any]? {
    guard let codes = codes(in: value), let items = value as? [Any] else {
      return value as? [String: Any]
    }
    return Dictionary(zip(codes, items)) { _, later in later }
  }

  /// A whole room type, plan or the like is shown by its name.
  private func text(of value: Any?) -> String? {
    guard let value, !(value is NSNull) else { return nil }
    if let text = value as? String { return text }
    let name = (value as? [String: Any])?["name"]
    if let text = name as? String ?? (name as? [String: String])?[language] { return text }
    let json = try? JSONSerialization.data(
      withJSONObject: value, options: [.fragmentsAllowed, .sortedKeys])
    return json.map { String(decoding: $0, as: UTF8.self) }
  }
}
