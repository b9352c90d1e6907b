/// The countries of ISO 3166, by their two letters.
package enum Country {
  package static let form = "a country's two letters by ISO 3166, such as PT"

  /// The code in capitals, if it is one.
  package static func code(_ text: String) -> String? {
    let code = text.uppercased()
    return codes.contains(code) ? code : nil
  }

  /// With XK, which the standard leaves free and which is in common use for Kosovo.
  private static let codes: Set<String> = {
    let secondLetters: [Character: String] = [
      "A": "DEFGILMOQRSTUWXZ", "B": "ABDEFGHIJLMNOQRSTVWYZ", "C": "ACDFGHIKLMNORUVWXYZ",
      "D": "EJKMOZ",
      "E": "CEGHRST", "F": "IJKMOR", "G": "ABDEFGHILMNPQRSTUWY", "H": "KMNRTU", "I": "DELMNOQRST",
      "J": "EMOP", "K": "EGHIMNPRWYZ", "L": "ABCIKRSTUVY", "M": "ACDEFGHKLMNOPQRSTUVWXYZ",
      "N": "ACEFGILOPRUZ", "O": "M", "P": "AEFGHKLMNRSTWY", "Q": "A", "R": "EOSUW",
      "S": "ABCDEGHIJKLMNORSTVXYZ", "T": "CDFGHJKLMNORTVWZ", "U": "AGMSYZ", "V": "ACEGINU",
      "W": "FS",
      "X": "K", "Y": "ET", "Z": "AMW",
    ]
    return Set(secondLetters.flatMap { first, seconds in seconds.map { String([first, $0]) } })
  }()
}
