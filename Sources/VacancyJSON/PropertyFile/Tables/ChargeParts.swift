import VacancyDomain

// The parts of a charge, as a key path can reach them. Setting one that the charge's kind of rate
// lacks does nothing, and the table's check refuses the key.

extension Charge {
  init(blank code: Code) {
    self.init(code: code, kind: .fee, rate: .amount(0, per: .night, ages: Ages()))
  }

  var ages: Ages {
    get { if case .amount(_, _, let ages) = terms.rate { ages } else { terms.ages } }
    set {
      if case .amount(let amount, let unit, _) = terms.rate {
        terms.rate = .amount(amount, per: unit, ages: newValue)
      } else {
        terms.ages = newValue
      }
    }
  }

  var isExtra: Bool {
    get { extra != nil }
    set { extra = newValue ? statedExtra : nil }
  }

  var statedExtra: Extra {
    get { extra ?? Extra() }
    set { if isExtra { extra = newValue } }
  }
}

extension Charge.Rate {
  var amount: Price? {
    get { if case .amount(let amount, _, _) = self { amount } else { nil } }
    set { if let newValue { self = .amount(newValue, per: .night, ages: Charge.Ages()) } }
  }

  var unit: Charge.Unit? {
    get { if case .amount(_, let unit, _) = self { unit } else { nil } }
    set {
      guard let newValue, case .amount(let amount, _, let ages) = self else { return }
      self = .amount(amount, per: newValue, ages: ages)
    }
  }

  var share: Percent? {
    get {
      switch self {
      case .amount: nil
      case .percent(let share, _), .included(let share, _): share
      }
    }
    set { if let newValue { self = .percent(newValue, on: IndexMask()) } }
  }

  var isInsidePrice: Bool {
    get { if case .included = self { true } else { false } }
    set {
      guard let share else { return }
      self = newValue ? .included(share, on: bases) : .percent(share, on: bases)
    }
  }

  var statedBases: IndexMask {
    get { bases }
    set {
      guard let share else { return }
      self = isInsidePrice ? .included(share, on: newValue) : .percent(share, on: newValue)
    }
  }
}

extension ValueForm<IndexMask> {
  /// The codes of earlier charges that are not included.
  static let earlierCharges = ValueForm(
    shape: .list(.code, count: 0...Limits.charges),
    read: { node, scope in
      let earlier = scope.lists.charges
      let allowed = earlier.filter { !$0.terms.isIncluded }.map(\.code)
      let find = { (text: String) in allowed.first { $0.key == text.lowercased() } }
      let choices = allowed.isEmpty ? "there is none" : allowed.listed
      let named = (node.items(0...Limits.charges) ?? []).compactMap {
        $0.parsed(find, expected: "an earlier charge that is not included (\(choices))")
      }
      return IndexMask(earlier) { named.contains($0.code) }
    },
    write: { bases, scope, json in bases.map { scope.lists.charges[$0].code }.write(to: &json) })
}

extension ValueForm<[Code: Price]> {
  static let amountsByRoom = ValueForm<[(code: Code, value: Price)]>
    .byCode(of: \.rooms, noun: "room type", .money)
    .converted(
      { members, _ in Dictionary(uniqueKeysWithValues: members.map { ($0.code, $0.value) }) },
      back: { amounts in amounts.map { (code: $0.key, value: $0.value) } })
}
