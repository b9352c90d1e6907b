extension Currency {
  /// Whether each word is this currency's code or one of its signs. Exports put a bare `$` on any
  /// currency.
  package func isWritten(as text: String) -> Bool {
    text.uppercased().split(separator: " ").allSatisfy { word in
      let sign = word.count > 1 && word.last == "." ? word.dropLast() : word
      if sign == code || sign == "$" || sign == code + "$" || sign == "$" + code { return true }
      // Such as US$, and S$ for Singapore.
      if sign == code.prefix(2) + "$" || sign == "$" + code.prefix(2) { return true }
      return Self.signs[String(sign)]?.contains(code) ?? false
    }
  }

  /// Whether a bare `$` is a usual way to write it, as it is for dollars and most pesos.
  package var hasDollarSign: Bool { Self.withDollarSign.contains(code) }

  private static let withDollarSign: Set = [
    "ARS", "AUD", "BBD", "BMD", "BND", "BRL", "BSD", "BZD", "CAD", "CLP", "COP", "CUC", "CUP",
    "CVE", "DOP", "FJD", "GYD", "HKD", "JMD", "KYD", "LRD", "MOP", "MXN", "NAD", "NIO", "NZD",
    "SBD", "SGD", "SRD", "TOP", "TTD", "TWD", "USD", "UYU", "WST", "XCD", "ZWL",
  ]

  private static let signs: [String: [String]] = [
    "€": ["EUR"], "EURO": ["EUR"], "EUROS": ["EUR"], "£": ["GBP", "EGP", "FKP", "GIP", "SHP"],
    "E£": ["EGP"],
    "¥": ["JPY", "CNY"], "￥": ["JPY", "CNY"], "円": ["JPY"], "JP¥": ["JPY"], "元": ["CNY", "TWD"],
    "CN¥": ["CNY"],
    "RMB": ["CNY"], "₩": ["KRW"], "₹": ["INR"], "RS": ["INR", "LKR", "MUR", "NPR", "PKR", "SCR"],
    "฿": ["THB"],
    "₫": ["VND"], "₱": ["PHP"], "₪": ["ILS"], "₺": ["TRY"], "TL": ["TRY"], "₽": ["RUB"],
    "₴": ["UAH"], "₦": ["NGN"],
    "₾": ["GEL"], "₸": ["KZT"], "₡": ["CRC"], "KR": ["DKK", "ISK", "NOK", "SEK"], "ZŁ": ["PLN"],
    "KČ": ["CZK"],
    "FT": ["HUF"], "LEI": ["RON", "MDL"], "ЛВ": ["BGN"], "FR": ["CHF"], "SFR": ["CHF"],
    "R": ["ZAR"], "RM": ["MYR"],
    "RP": ["IDR"], "KD": ["KWD"], "BD": ["BHD"], "DH": ["AED", "MAD"], "KSH": ["KES"],
    "S/": ["PEN"], "A$": ["AUD"],
    "C$": ["CAD", "NIO"], "S$": ["SGD"], "R$": ["BRL"], "NT$": ["TWD"], "RD$": ["DOP"],
    "SR": ["SAR"],
    // The dirham's sign in Arabic letters, and in their presentation forms, as Airbnb writes it.
    "\u{062F}.\u{0625}": ["AED"], "\u{FEA9}.\u{FE87}": ["AED"],
  ]
}
