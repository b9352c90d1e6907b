import VacancyJSON

extension Command {
  static let schema = Command(
    name: "schema", summary: "Print the JSON Schema of the property file.",
    details: """
      Name it in a property file, as "$schema": "property.schema.json", and editors complete and
      check the file.
      """,
    example: "vacancy schema > property.schema.json"
  ) { _ in
    Terminal.show(json: PropertyFile.schema)
  }
}
