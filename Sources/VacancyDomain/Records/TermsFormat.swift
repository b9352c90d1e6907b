/// The terms, promotions and charges that a room was sold under, as part of `BookingFormat`.
///
/// A promotion goes without the conditions that were settled when the room was booked.
extension Packer {
  mutating func put(_ terms: BookedRoom.Terms) {
    put(terms.bookedOn)
    put(terms.promotions) { $0.put($1) }
    put(terms.cancellation.steps) { $0.put($1) }
    put(terms.cancellation.time.minutes)
    put(ifSet: terms.noShow) { $0.put($1) }
    put(ifSet: terms.payments) { packer, payments in packer.put(payments.steps) { $0.put($1) } }
  }

  mutating func put(_ rates: NightRates) {
    put(ifSet: rates.infantMaxAge)
    put(rates.charges) { packer, agreed in
      packer.put(agreed.charge)
      packer.put(agreed.bases) { $0.put($1) }
    }
  }

  private mutating func put(_ step: CancellationStep) {
    put(ifSet: step.daysBefore)
    put(step.cost)
  }

  private mutating func put(_ cost: CancellationStep.Cost) {
    switch cost {
    case .percent(let percent): put(kind: 0, percent.millionths)
    case .nights(let count): put(kind: 1, count)
    }
  }

  private mutating func put(_ promotion: Promotion) {
    let terms = promotion.terms
    put(promotion.code)
    switch terms.discount {
    case .percent(let percent): put(kind: 0, percent.millionths)
    case .amountPerNight(let amount): put(kind: 1, Int(amount))
    case .freeNights(let stay, let free):
      put(kind: 2, stay)
      put(free)
    case .amountPerStay(let amount): put(kind: 3, Int(amount))
    }
    put(promotion.name)
    put(promotion.translatedNames)
    put(promotion.group)
    put(terms.conditions.minNights)
    put(bound: terms.conditions.maxNights)
    put(terms.conditions.minAdvanceDays)
    put(bound: terms.conditions.maxAdvanceDays)
    put(terms.arrivalDays.bits)
    put(terms.stayPeriod)
    put(terms.stayDays.bits)
  }

  private mutating func put(_ charge: Charge) {
    let terms = charge.terms
    put(charge.code)
    put(choice: terms.kind)
    switch terms.rate {
    case .percent(let percent, _): put(kind: 0, percent.millionths)
    case .included(let percent, _): put(kind: 1, percent.millionths)
    case .amount(let amount, let unit, let ages):
      put(kind: 2, Int(amount))
      put(choice: unit)
      put(ages)
    }
    put(charge.name)
    put(charge.translatedNames)
    put(ifSet: charge.rooms) { packer, rooms in packer.put(rooms) { $0.put($1) } }
    put(ifSet: charge.plans) { packer, plans in packer.put(plans) { $0.put($1) } }
    put(terms.ages)
    put(flag: charge.extra != nil)
    put(flag: terms.payAtProperty)
    put(terms.period)
    put(bound: terms.maxNights)
    put(bound: terms.exemptFromNights)
    put(signed: terms.tier.minPrice)
    put(ifSet: terms.tier.belowPrice)
    put(choice: terms.tier.per)
  }

  private mutating func put(_ ages: Charge.Ages) {
    put(ages.min)
    put(ifSet: ages.max)
  }

  private mutating func put(kind: Int, _ number: Int) {
    put(kind)
    put(signed: number)
  }

  /// `Int.max` is no bound.
  private mutating func put(bound: Int) { put(ifSet: bound == .max ? nil : bound) }
}

extension Unpacker {
  mutating func terms() throws -> BookedRoom.Terms {
    var terms = try BookedRoom.Terms(
      bookedOn: day(), promotions: list { try $0.promotion() },
      cancellation: CancellationTerms(
        steps: list { try $0.step() }, time: LocalTime(minutes: number())))
    terms.noShow = try ifSet { try $0.cost() }
    terms.payments = try ifSet { packed in PaymentTerms(steps: try packed.list { try $0.step() }) }
    return terms
  }

  mutating func nightRates() throws -> NightRates {
    var rates = NightRates()
    rates.infantMaxAge = try signedIfSet()
    rates.charges = try list { packed in
      try AgreedCharge(packed.charge(), bases: packed.list { try $0.code() })
    }
    return rates
  }

  private mutating func step() throws -> CancellationStep {
    try CancellationStep(daysBefore: signedIfSet(), cost: cost())
  }

  private mutating func cost() throws -> CancellationStep.Cost {
    switch try kindAndNumber() {
    case (0, let millionths): .percent(Percent(millionths: millionths))
    case (1, let count): .nights(count)
    default: throw CorruptData()
    }
  }

  private mutating func promotion() throws -> Promotion {
    let code = try code()
    let discount: Promotion.Discount =
      switch try kindAndNumber() {
      case (0, let millionths): .percent(Percent(millionths: millionths))
      case (1, let amount): .amountPerNight(Price(amount))
      case (2, let stay): .freeNights(stay: stay, free: try number())
      case (3, let amount): .amountPerStay(Price(amount))
      default: throw CorruptData()
      }
    var promotion = Promotion(code: code, discount: discount)
    promotion.name = try requiredText()
    promotion.translatedNames = try translations()
    promotion.group = try requiredText()
    promotion.terms.conditions.minNights = try number()
    promotion.terms.conditions.maxNights = try bound()
    promotion.terms.conditions.minAdvanceDays = try number()
    promotion.terms.conditions.maxAdvanceDays = try bound()
    promotion.terms.arrivalDays = Weekdays(bits: try number())
    promotion.terms.stayPeriod = try period()
    promotion.terms.stayDays = Weekdays(bits: try number())
    return promotion
  }

  private mutating func charge() throws -> Charge {
    var charge = try Charge(code: code(), kind: choice(), rate: rate())
    charge.name = try requiredText()
    charge.translatedNames = try translations()
    charge.rooms = try ifSet { packed in try packed.list { try $0.code() } }
    charge.plans = try ifSet { packed in try packed.list { try $0.code() } }
    charge.terms.ages = try ages()
    charge.extra = try flag() ? Charge.Extra() : nil
    charge.terms.payAtProperty = try flag()
    charge.terms.period = try period()
    charge.terms.maxNights = try bound()
    charge.terms.exemptFromNights = try bound()
    charge.terms.tier.minPrice = try signed()
    charge.terms.tier.belowPrice = try signedIfSet()
    charge.terms.tier.per = try choice()
    return charge
  }

  private mutating func rate() throws -> Charge.Rate {
    switch try kindAndNumber() {
    case (0, let millionths): return .percent(Percent(millionths: millionths), on: IndexMask())
    case (1, let millionths): return .included(Percent(millionths: millionths), on: IndexMask())
    case (2, let amount):
      return try .amount(Price(amount), per: choice(), ages: ages())
    default: throw CorruptData()
    }
  }

  private mutating func ages() throws -> Charge.Ages {
    var ages = Charge.Ages()
    ages.min = try number()
    ages.max = try signedIfSet()
    return ages
  }

  private mutating func kindAndNumber() throws -> (kind: Int, number: Int) {
    try (number(), signed())
  }

  private mutating func bound() throws -> Int { try signedIfSet() ?? .max }
}
