import Foundation

extension StringProtocol {
  /// In lower case and without the accents of Latin letters, as words are compared.
  var folded: String {
    let lower = lowercased()
    guard lower.utf8.contains(where: { $0 >= 0x80 }) else { return lower }
    let accents: ClosedRange<UInt32> = 0x300...0x36F
    let letters = lower.decomposedStringWithCanonicalMapping.unicodeScalars.filter {
      !accents.contains($0.value)
    }
    return String(letters).replacing("ß", with: "ss")
  }

  /// Its runs of letters, folded.
  var foldedWords: [String] { folded.split { !$0.isLetter }.map { String($0) } }
}

/// Each folded start of some names, with the index of its name. A start that two indices share is
/// left out.
///
/// Each of `lists` holds the spellings of every name in order, as one language has them.
func uniqueStarts(of lists: [[[String]]], fromLength shortest: Int) -> [String: Int] {
  var meanings: [String: Set<Int>] = [:]
  for list in lists {
    for (index, spellings) in list.enumerated() {
      for name in spellings.map(\.folded) where name.count >= shortest {
        for length in shortest...name.count {
          meanings[String(name.prefix(length)), default: []].insert(index)
        }
      }
    }
  }
  return meanings.compactMapValues { $0.count == 1 ? $0.first : nil }
}
