import VacancyImport
import VacancyOperations

extension Route {
  /// Many senders can be given a user name and a password, but no other header.
  static let openTravel = [
    Route(
      "opentravel", .post, "\(property)/opentravel", Operations.importFiles,
      credentials: .bearerOrPassword, lane: .imports, body: .upload, log: .always
    ) { call, load in
      try call.refuseQuery()
      var options = ImportOptions()
      options.format = .openTravel
      let request = ImportFile(name: "OpenTravel", bytes: call.request.body)
      let answer = OpenTravelAnswer(to: request)
      do {
        let report = try await load(([request], options))
        return Reply(answer.body(for: report, at: call.now), type: answer.mediaType)
      } catch let refusal as ImportRefusal {
        // OpenTravel's senders look for `Errors`, and resend on any status but 200.
        return Reply(answer.body(for: refusal, at: call.now), type: answer.mediaType)
      }
    }
  ]
}
