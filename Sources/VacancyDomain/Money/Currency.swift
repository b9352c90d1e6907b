/// An ISO 4217 currency.
package struct Currency: Hashable, Sendable {
  package let code: String
  /// The decimals of its minor unit.
  package let digits: Int

  /// Takes a code in any letter case. Metals and units of account, which have no minor unit, are
  /// not money here.
  package init?(_ code: some StringProtocol) {
    self.code = code.uppercased()
    guard let digits = Self.digitsByCode[self.code] else { return nil }
    self.digits = digits
  }

  /// An amount with the currency's digits, such as `120.50`.
  package func format(_ amount: some BinaryInteger) -> String {
    ExactDecimal(units: Money(amount), decimals: digits).description
  }

  private static let digitsByCode: [String: Int] = {
    let two = """
      AED AFN ALL AMD ANG AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BOV BRL BSD BTN BWP BYN
      BZD CAD CDF CHE CHF CHW CNY COP COU CRC CUC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP
      GBP GEL GHS GIP GMD GTQ GYD HKD HNL HRK HTG HUF IDR ILS INR IRR JMD KES KGS KHR KPW KYD KZT
      LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MXV MYR MZN NAD NGN NIO
      NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SLL SOS
      SRD SSP STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD USN UYU UZS VED VES WST XAD
      XCD XCG YER ZAR ZMW ZWG ZWL
      """
    let lists = [
      0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX UYI VND VUV XAF XOF XPF", 2: two,
      3: "BHD IQD JOD KWD LYD OMR TND", 4: "CLF UYW",
    ]
    var digitsByCode: [String: Int] = [:]
    for (digits, codes) in lists {
      for code in codes.split(whereSeparator: \.isWhitespace) {
        digitsByCode[String(code)] = digits
      }
    }
    return digitsByCode
  }()
}
