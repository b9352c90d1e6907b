import VacancyDomain
import VacancyJSON
import VacancyOperations

extension Route {
  static let images = [
    Route(
      "image_add", .post, "\(property)/images", Operations.addImage,
      lane: .admin, body: .image, log: .always
    ) { call, add in
      try call.refuseQuery()
      let image = try await add(call.request.body)
      var reply = Reply.json(JSONWriter.object { $0.put("url", image.path) }, status: 201)
      reply.headers = [("Location", image.path)]
      return reply
    },
    Route(
      "image", .get, "\(property)/images/{name}", Operations.readImage,
      lane: .searches, body: .none, log: .failuresOnly
    ) { call, read in
      guard let image = try await read(call["name"]) else {
        throw Problem.notFound("There is no such image.")
      }
      var reply = Reply(image.content, type: image.kind.mediaType)
      reply.headers = [
        ("Cache-Control", "public, max-age=31536000, immutable"),
        // Only the first bytes were checked, so nothing in the rest may run.
        ("Content-Security-Policy", "default-src 'none'; sandbox"),
      ]
      return reply
    },
  ]
}

extension ImageRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .tooLarge: Problem(413, "too_large", message)
    case .unsupported: Problem(415, "unsupported_image", message)
    }
  }
}
