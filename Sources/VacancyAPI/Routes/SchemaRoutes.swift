import VacancyJSON

extension Route {
  static let schema = [
    Route(open: "schema", .get, "/property.schema.json", lane: .eventLoop, log: .failuresOnly) {
      call in
      call.send(call.request.acceptsGzip ? gzippedSchema : plainSchema)
    }
  ]

  private static let plainSchema = Representation(
    PropertyFile.schema, type: MediaType.json, gzip: false)
  private static let gzippedSchema = Representation(
    PropertyFile.schema, type: MediaType.json, gzip: true)
}
