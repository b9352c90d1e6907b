import VacancyImport
import VacancyStore

extension Route {
  /// Many senders can be given a user name and a password, but no other header.
  static let openTravel = [
    Route(
      "opentravel", .post, "\(property)/opentravel", access: .granted(.administer),
      credentials: .bearerOrPassword, lane: .imports,
      body: .upload,
      log: .always, handler: takeNotification)
  ]
}

/// A refusal is answered with 200 too, since OpenTravel's senders look for `Errors`, and resend on
/// any other status.
private func takeNotification(_ call: Call) throws {
  _ = try call.query()
  let key = try call.propertyKey()
  var options = ImportOptions()
  options.property = try call.database.session { try $0.property(key) }.code
  options.isConfined = true
  options.format = .openTravel

  let request = ImportFile(name: "OpenTravel", bytes: call.request.body)
  let answer = OpenTravelAnswer(to: request)
  let importer = Importer(call.database, now: call.now, who: try call.key().displayName)
  do {
    call.send(
      answer.body(for: try importer.run([request], options), at: call.now), type: answer.mediaType)
  } catch let refusal as ImportRefusal {
    call.send(answer.body(for: refusal, at: call.now), type: answer.mediaType)
  }
}
