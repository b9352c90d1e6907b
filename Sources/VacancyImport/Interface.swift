import Sheets
import VacancyDomain
import VacancyFormats

// What a caller needs of the modules beneath, so that it imports this one alone.
package typealias Fault = Sheets.Fault
package typealias ImportFile = Sheets.ImportFile

package typealias CellValue = VacancyFormats.CellValue
package typealias EditColumn = VacancyFormats.EditColumn
package typealias Edits = VacancyFormats.Edits
package typealias Format = VacancyFormats.Format
package typealias ImportOption = VacancyFormats.ImportOption
package typealias ImportOptions = VacancyFormats.ImportOptions
package typealias ImportRefusal = VacancyFormats.ImportRefusal
package typealias OpenTravelAnswer = VacancyFormats.OpenTravelAnswer
package typealias OptionError = VacancyFormats.OptionError
package typealias Remarks = VacancyFormats.Remarks
package typealias ValueChange = VacancyFormats.ValueChange
package typealias ValueEdit = VacancyFormats.ValueEdit

extension OpenTravelAnswer {
  /// `Success`, with the import's warnings.
  package func body(for report: ImportReport, at now: Instant) -> [UInt8] {
    body(warningOf: report.warnings, at: now)
  }
}
