import VacancyDomain

/// One of a workbook's sheets, as its tab shows it.
struct SheetTab {
  let name: String
  var isHidden = false
}

extension Intake {
  /// The index of the sheet that `--sheet` names, in any letter case, or else of the only one with
  /// data.
  ///
  /// Hidden sheets hold lookup lists and last year's prices, so they count only if no other has
  /// data.
  func pickSheet(among tabs: [SheetTab], hasData: (Int) throws -> Bool) throws -> Int {
    if let name = options.sheet {
      if let index = tabs.firstIndex(where: { $0.name.lowercased() == name.lowercased() }) {
        return index
      }
      let names = tabs.map(\.name)
      let message = "There is no such sheet. Give --sheet one of: \(quoted(names))."
      throw Fault(message, value: name, remedy: Remedy(option: "sheet", choices: names))
    }
    guard tabs.count > 1 else { return 0 }

    let hidden = tabs.indices.filter { tabs[$0].isHidden }
    var filled = try tabs.indices.filter { try !tabs[$0].isHidden && hasData($0) }
    if filled.isEmpty {
      filled = try hidden.filter(hasData)
    } else if !hidden.isEmpty {
      note(
        "hidden_sheet", "Hidden sheets are passed over: \(quoted(hidden.map { tabs[$0].name })).")
    }
    guard filled.count <= 1 else {
      let names = filled.map { tabs[$0].name }
      let message = "Several sheets have data. Pick one with --sheet: \(quoted(names))."
      throw Fault(message, remedy: Remedy(option: "sheet", choices: names))
    }
    return filled.first ?? 0
  }
}

/// The first few of some texts from a file, each in quotes.
func quoted(_ texts: some Collection<String>, maxCount: Int = 12) -> String {
  listed(texts.map { "'\($0.excerpt)'" }, maxCount: maxCount)
}
