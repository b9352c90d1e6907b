import VacancyDomain
import VacancyFormats

extension SeriesMonth {
  func value(of field: Field, day: Int) -> CellValue {
    if field == .label { return self[labelOn: day].map(CellValue.text) ?? .unset }
    return self[field, day].map(CellValue.number) ?? .unset
  }
}

extension CellValue {
  /// The value as a sheet writes it.
  func text(as field: Field, in currency: Currency?) -> String? {
    switch self {
    case .unset: return nil
    case .text(let text): return text
    case .number(let number):
      switch field.kind {
      case .price: return currency?.format(number)
      case .flag: return number == 0 ? "no" : "yes"
      case .lengths where number != 0:
        let lengths = StayLengths(stored: number).map(String.init)
        return lengths.isEmpty ? "none" : lengths.joined(separator: " ")
      default: return String(number)
      }
    }
  }
}
