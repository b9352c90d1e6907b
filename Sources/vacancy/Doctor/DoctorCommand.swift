import Postgres
import VacancyDomain
import VacancyJSON
import VacancyStore

extension Command {
  static let doctor = Command(
    name: "doctor", summary: "Check that the installation is fit for guests, and say what to do.",
    details: """
      It checks the schema, the worker, the nightly batch, the public address, the secret key, mail,
      cards, the last backup and the disk. Run it with the server's environment. It sends no mail.
      The exit status is 1 if a check fails, and 3 if the database cannot be used.
      """,
    options: [.backupFolder, .json], example: "vacancy doctor"
  ) { arguments in
    let doctor = try Doctor(
      database: Environment.existingDatabase(), policy: Environment.connectionPolicy(),
      folder: BackupFolder(arguments))
    let schema = doctor.schema()
    var checks = [(name: "schema", diagnosis: schema)]
    if schema.status != .failed {
      checks += try [
        ("worker", doctor.worker()), ("nightly_batch", doctor.batch()),
        ("public_address", doctor.publicAddress()), ("secret_key", doctor.secretKey()),
        ("mail", doctor.mail()), ("cards", doctor.cards()), ("backup", doctor.backup()),
      ]
    }
    checks.append(("disk", doctor.disk()))

    let report = DoctorReport(checks: checks)
    if arguments.wantsJSON { Terminal.show(json: report.json) } else { Terminal.show(report.text) }
    if schema.status == .failed { throw ReportedFailure(isOfDatabase: true) }
    if report.hasFailure { throw ReportedFailure() }
  }
}

private struct DoctorReport {
  let checks: [(name: String, diagnosis: Diagnosis)]

  var hasFailure: Bool { checks.contains { $0.diagnosis.status == .failed } }

  var text: String {
    let rows = checks.flatMap { name, diagnosis in
      let status = diagnosis.status == .failed ? "FAILED" : diagnosis.status.rawValue
      let finding = [status, name.replacing("_", with: " "), diagnosis.detail.printable]
      return [finding] + (diagnosis.remedy.map { [["", "", $0.printable]] } ?? [])
    }
    return Table.text(rows, indent: 0)
  }

  var json: [UInt8] {
    JSONWriter.object { json in
      json.put("ok", !hasFailure)
      json.put("checks", each: checks) { json, check in
        json.put("check", check.name)
        json.put("status", check.diagnosis.status.rawValue)
        json.put("detail", check.diagnosis.detail)
        json.put("remedy", check.diagnosis.remedy)
      }
    }
  }
}
