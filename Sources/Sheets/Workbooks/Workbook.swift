import Wording

/// One of a workbook's sheets, as its tab shows it.
package struct SheetTab {
  let name: String
  var isHidden = false
}

/// A file of several sheets, each of which is given by its index in `tabs`.
package protocol Workbook {
  var tabs: [SheetTab] { get }
  func hasData(_ index: Int) throws -> Bool
  func worksheet(_ index: Int) throws -> Worksheet
}

extension Workbook {
  /// The sheet of this name, in any letter case, or else the only one with data. It comes with the
  /// names of the hidden sheets that were passed over.
  ///
  /// Hidden sheets hold lookup lists and last year's figures, so they count only if no other has
  /// data.
  package func sheet(named name: String?) throws -> (sheet: Worksheet, passedOver: [String]) {
    if let name { return (try worksheet(index(named: name)), []) }
    guard tabs.count > 1 else { return (try worksheet(0), []) }

    let hidden = tabs.indices.filter { tabs[$0].isHidden }
    let visible = tabs.indices.filter { !tabs[$0].isHidden }
    let visibleWithData = try visible.filter(hasData)
    guard !visibleWithData.isEmpty else { return (try onlySheet(of: hidden.filter(hasData)), []) }
    return (try onlySheet(of: visibleWithData), hidden.map { tabs[$0].name })
  }

  private func index(named name: String) throws -> Int {
    let names = tabs.map(\.name)
    guard let index = names.firstIndex(where: { $0.lowercased() == name.lowercased() }) else {
      throw Fault(
        "There is no such sheet. Give --sheet one of: \(quoted(names)).", value: name,
        remedy: Remedy(option: "sheet", choices: names))
    }
    return index
  }

  private func onlySheet(of candidates: [Int]) throws -> Worksheet {
    guard candidates.count <= 1 else {
      let names = candidates.map { tabs[$0].name }
      throw Fault(
        "Several sheets have data. Pick one with --sheet: \(quoted(names)).",
        remedy: Remedy(option: "sheet", choices: names))
    }
    return try worksheet(candidates.first ?? 0)
  }
}
