import VacancyDomain
import VacancyExport
import VacancyImport
import VacancyStore

extension Service {
  func imports(_ call: Call) throws {
    let property = try call.propertyKey()
    try requireDatabase()
    // The key is checked first, so that nobody without one takes a place in the queue of imports.
    call.attempt(on: lanes.bookings) { [self] in
      let key = try Caller(of: call, in: database).require(.admin, for: property)
      let options = try ImportOptions(call.request.query, for: database.session { try $0.property(property) }.code)
      call.attempt(on: lanes.imports) { [self] in
        do {
          let importer = Importer(importDatabase, now: shop.clock.now, who: "key \(key.id)")
          call.send(try importer.run([ImportFile(name: "body", bytes: call.request.body)], options).json, mayGzip: true)
        } catch let refusal as ImportRefusal {
          var problem = Problem(422, "import_refused", "\(refusal.summary) \(refusal.faults.first?.description ?? "")")
          problem.extensions = refusal.putFaults
          throw problem
        }
      }
    }
  }

  /// The key is in the query, since the sites that subscribe can send no header.
  func feed(_ call: Call) throws {
    let (property, room) = (try call.propertyKey(), call.parameters[1].lowercased())
    let secret = try Parameters(call.request.query, known: ["key"]).value("key", \.self, expected: "a key")
    try requireDatabase()
    call.attempt(on: lanes.searches) { [self] in
      let caller = try secret.map { try Caller(secret: $0, in: database) } ?? Caller(of: call, in: database)
      let key = try caller.require(.feed, for: property)
      guard key.room == room, let feed = key.feed else { throw Problem.forbidden("This key is for another room type.") }
      do {
        let body = try CalendarFeed.body(from: database, property: property, room: room, feed: feed, at: shop.clock.now)
        call.send(body, type: "text/calendar; charset=utf-8", mayGzip: true)
      } catch let refusal as Refusal {
        throw Problem.notFound(refusal.description)
      }
    }
  }
}

extension ImportOptions {
  fileprivate init(_ query: [(name: String, value: String)], for property: Code) throws(ParameterError) {
    let parameters = try Parameters(
      query, known: ["dry_run", "room", "feed", "dates", "decimal", "encoding", "min_stay", "sheet"])
    self.init()
    (self.property, isConfined) = (property, true)
    let flags = ["true": true, "1": true, "": true, "false": false, "0": false]
    isDryRun = try parameters.value("dry_run", { flags[$0.lowercased()] }, expected: "true or false") ?? false
    (room, feed) = (try parameters.code("room"), try parameters.code("feed"))
    dates = try parameters.choice("dates", DateOrder.self)
    decimal = try parameters.choice("decimal", DecimalMark.self)
    minStay = try parameters.choice("min_stay", MinStay.self)
    (encoding, sheet) = (try parameters.text("encoding"), try parameters.text("sheet"))
  }
}
