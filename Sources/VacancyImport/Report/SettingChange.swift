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

  static func all(from before: Property, to after: Property) -> [SettingChange] {
    let tree = { (settings: Property) in try? JSONSerialization.jsonObject(with: Data(PropertyFile.write(settings))) }
    var changes: [SettingChange] = []
    func compare(_ old: Any?, _ new: Any?, at path: [String]) {
      if let olds = members(of: old), let news = members(of: new) {
        for key in Set(olds.keys).union(news.keys).sorted() { compare(olds[key], news[key], at: path + [key]) }
        // The order of a list breaks ties, so it is a setting too.
        guard let order = codes(in: old), let other = codes(in: new), order != other, Set(order) == Set(other) else {
          return
        }
        compare(order, other, at: path)
      } else if text(of: old) != text(of: new), changes.count < maxCount {
        let key = path.joined(separator: ".")
        changes.append(SettingChange(property: after.code.text, key: key, old: text(of: old), new: text(of: new)))
      }
    }
    compare(tree(before), tree(after), at: [])
    return changes
  }

  private static func codes(in value: Any?) -> [String]? {
    guard let items = value as? [[String: Any]] else { return nil }
    let codes = items.compactMap { $0["code"] as? String }
    return codes.count == items.count ? codes : nil
  }

  /// An object's members, or a list's items by their codes.
  private static func members(of value: Any?) -> [String: Any]? {
    guard let codes = codes(in: value), let items = value as? [Any] else { return value as? [String: Any] }
    return Dictionary(zip(codes, items)) { $1 }
  }

  private static func text(of value: Any?) -> String? {
    guard let value, !(value is NSNull) else { return nil }
    if let text = value as? String ?? (value as? [String: Any])?["name"] as? String { return text }
    let json = try? JSONSerialization.data(withJSONObject: value, options: [.fragmentsAllowed, .sortedKeys])
    return json.map { String(decoding: $0, as: UTF8.self) }
  }
}
