import VacancyDomain

/// One of the scope's lists, such as `\.rooms`.
typealias ListPath = ReferenceWritableKeyPath<SettingsScope, CodedList> & Sendable

extension ValueForm {
  /// `check` sees each item with its node and the items before it, and may note a fault.
  static func list<Item>(
    of item: ValueForm<Item>, count: ClosedRange<Int>,
    check: @escaping @Sendable (Item, JSONNode, [Item]) -> Void = { _, _, _ in }
  ) -> ValueForm where Value == [Item] {
    ValueForm(
      shape: .list(item.shape, count: count),
      read: { node, scope in
        guard let nodes = node.items(count) else { return nil }
        var items: [Item] = []
        for node in nodes {
          guard let next = item.read(node, scope) else { continue }
          check(next, node, items)
          items.append(next)
        }
        return items
      },
      write: { items, scope, json in json.array(items) { item.write($1, scope, &$0) } })
  }

  /// Objects that each have a code of their own, which the scope then knows as `list`.
  static func entries<Entry>(
    _ table: SettingTable<Entry>, count: ClosedRange<Int>, knownAs list: ListPath,
    blank: @escaping @Sendable (Code) -> Entry
  ) -> ValueForm where Value == [Entry] {
    ValueForm(
      shape: .list(.object(table.shape), count: count),
      read: { node, scope in
        let entries = CodedList(node, count, keys: table.names)
        scope[keyPath: list] = entries
        return entries.read { entry, code in table.read(entry, into: blank(code), scope) }
      },
      write: { entries, scope, json in
        json.array(entries) { json, entry in json.object { table.write(entry, scope, to: &$0) } }
      })
  }

  /// An object whose keys are codes of a list, in that list's order. `noun` says what they name.
  static func byCode<Member>(of list: ListPath, noun: String, _ member: ValueForm<Member>)
    -> ValueForm where Value == [(code: Code, value: Member)]
  {
    ValueForm(
      shape: .byCode(member.shape),
      read: { node, scope in
        node.members(among: scope[keyPath: list].codes, noun: noun).compactMap { code, node in
          member.read(node, scope).map { (code: code, value: $0) }
        }
      },
      write: { members, scope, json in
        json.object { json in
          for code in scope[keyPath: list].codes {
            guard let given = members.first(where: { $0.code == code }) else { continue }
            json.key(named: code.text)
            member.write(given.value, scope, &json)
          }
        }
      })
  }
}

extension ValueForm<[Code]> {
  /// Some codes of a list. They come back in its order, however they were written.
  static func codes(of list: ListPath) -> ValueForm {
    ValueForm(
      shape: .list(.code, count: 1...Limits.products),
      read: { node, scope in
        guard let items = node.items(1...Limits.products) else { return nil }
        let known = scope[keyPath: list].codes
        let named = items.compactMap { $0.code(among: known) }
        return known.filter(named.contains)
      },
      write: { codes, _, json in codes.write(to: &json) })
  }
}

extension ValueForm<Weekdays> {
  static let weekdays = ValueForm<[Weekday]>.list(of: .weekday, count: 1...Weekday.allCases.count)
    .converted({ days, _ in Weekdays(days) }, back: { $0.days })
}

extension ValueForm<Weekday> {
  private static let shortNames = Weekday.allCases.map(\.shortName)

  fileprivate static let weekday = scalar(
    .choice(shortNames + Weekday.allCases.map(\.rawValue)),
    read: { node in
      node.parsed(Weekday.init(named:), expected: "one of: \(shortNames.joined(separator: ", "))")
    }, written: { $0.shortName })
}

extension JSONNode {
  fileprivate func members(among known: [Code], noun: String) -> [(code: Code, node: JSONNode)] {
    guard let entry = object(nil) else { return [] }
    var nodes: [Code: JSONNode] = [:]
    for name in entry.names {
      guard let code = Code(name), known.contains(code) else {
        let advice = known.isEmpty ? "The property has none" : "Use one of: \(known.listed)"
        fault("is not a known \(noun). \(advice).", in: name)
        continue
      }
      if nodes[code] != nil { fault("is given twice. Keep one.", in: name) }
      nodes[code] = entry[name]
    }
    return known.compactMap { code in nodes[code].map { (code: code, node: $0) } }
  }
}
