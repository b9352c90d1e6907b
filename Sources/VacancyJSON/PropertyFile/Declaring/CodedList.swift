import VacancyDomain

/// A list of objects that each have a code of their own.
struct CodedList {
  /// In the order written, and each only once.
  private(set) var codes: [Code] = []
  private var entries: [Code: JSONObject] = [:]
  /// Entries whose code is taken. They are still read, so that their other faults are found.
  private var duplicates: [(entry: JSONObject, code: Code)] = []

  /// A list that is being written has only its codes.
  init(codes: [Code] = []) { self.codes = codes }

  init(_ list: JSONNode, _ allowed: ClosedRange<Int>, keys: [String]) {
    for item in list.items(allowed) ?? [] {
      guard let entry = item.object(keys), let code = entry.required("code")?.code() else {
        continue
      }
      if entries[code] == nil {
        codes.append(code)
        entries[code] = entry
      } else {
        item.fault(
          "'\(code)' is used twice. Give each its own code, in any letter case.", in: "code")
        duplicates.append((entry, code))
      }
    }
  }

  subscript(code: Code) -> JSONObject? { entries[code] }

  /// A value for each of `codes`.
  func read<Value>(with read: (JSONObject, Code) -> Value) -> [Value] {
    let values = codes.compactMap { code in entries[code].map { read($0, code) } }
    for duplicate in duplicates { _ = read(duplicate.entry, duplicate.code) }
    return values
  }
}
