import VacancyDomain

extension ValueForm<Int> {
  static let nights = integer(Stay.allowedNights)
  static let days = integer(0...PropertyFile.maxDays)
  /// A length that may pass the longest stay.
  static let nightCount = integer(1...PropertyFile.maxDays)

  static func integer(_ allowed: ClosedRange<Int>) -> ValueForm {
    var form = scalar(.integer(allowed), read: { $0.integer(allowed) }, written: { $0 })
    // A default beyond the bounds stands for no bound.
    form.schemaDefault = { allowed.contains($0) ? $0 : nil }
    return form
  }
}

extension ValueForm<Bool> {
  static let flag = scalar(.flag, read: { $0.bool() }, written: { $0 })
}

extension ValueForm<Price> {
  static let money = money(from: 0)
  static let signedMoney = money(from: -Limits.amount)

  /// `lowest` is in minor units.
  static func money(from lowest: Price) -> ValueForm {
    ValueForm(
      shape: lowest < 0 ? .signedMoney : .money,
      read: { node, scope in node.price(in: scope.currency, from: lowest) },
      write: { price, scope, json in Amount(price, scope.currency).write(to: &json) })
  }
}

extension ValueForm<Percent> {
  static let share = percent(0...100)

  static func percent(_ allowed: ClosedRange<Int>) -> ValueForm {
    scalar(.decimal(allowed), read: { $0.percent(allowed) }, written: { $0 })
  }
}

extension ValueForm<ExactDecimal> {
  /// A measure. Further decimals are rounded away, since a map gives many.
  static func decimal(_ allowed: ClosedRange<Int>, decimals: Int) -> ValueForm {
    let (one, _) = ExactDecimal(units: 1, decimals: 0).scaled(toDecimals: decimals)
    let allowedUnits = Money(allowed.lowerBound) * one...Money(allowed.upperBound) * one
    return ValueForm(
      shape: .decimal(allowed),
      read: { node, _ in
        guard let (units, _) = node.decimal()?.scaled(toDecimals: decimals) else { return nil }
        guard allowedUnits.contains(units) else {
          return node.refuse(
            expected: "a number from \(allowed.lowerBound) to \(allowed.upperBound)")
        }
        return ExactDecimal(units: units, decimals: decimals).trimmed
      },
      write: { number, _, json in ExactNumber(number).write(to: &json) })
  }
}

extension ValueForm where Value: RawRepresentable<String> & CaseIterable & SendableMetatype {
  /// One of an enum's cases.
  static var choice: ValueForm {
    scalar(
      .choice(Value.allCases.map(\.rawValue)), read: { $0.choice(Value.self) },
      written: { $0.rawValue })
  }
}

extension ValueForm<Code> {
  static let code = scalar(.code, read: { $0.code() }, written: { $0 })

  /// The code of one of a list's entries.
  static func code(of list: ListPath) -> ValueForm {
    ValueForm(
      shape: .code,
      read: { node, scope in node.code(among: scope[keyPath: list].codes) },
      write: { code, _, json in code.write(to: &json) })
  }
}

extension ValueForm<Day> {
  static let day = scalar(
    .pattern(#"^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$"#), read: { $0.day() },
    written: { $0 })
}

extension ValueForm<LocalTime> {
  static let timeOfDay = time(upToHour: 24, pattern: #"^(([01]\d|2[0-3]):[0-5]\d|24:00)$"#)
  /// It may run into the next morning.
  static let lateTime = time(upToHour: 30, pattern: #"^([0-2]\d:[0-5]\d|30:00)$"#)

  private static func time(upToHour hour: Int, pattern: String) -> ValueForm {
    let latest = LocalTime(minutes: hour * 60)
    return scalar(.pattern(pattern), read: { $0.time(upTo: latest) }, written: { $0.description })
  }
}

extension ValueForm<Currency> {
  static let currency = scalar(
    .pattern("^[A-Za-z]{3}$"),
    read: { $0.parsed(Currency.init, expected: "an ISO 4217 code, such as EUR") },
    written: { $0.code })
}

extension ValueForm<Language> {
  static let language = scalar(
    .pattern(Shape.languagePattern), read: { $0.parsed(Language.init, expected: Language.form) },
    written: { $0.tag })
}
