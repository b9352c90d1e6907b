import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyStore

extension Operations {
  /// Adds a group's private plan, its prices and its allotments as one import: all or nothing, and
  /// one undo. The request is JSON, which is read by the property's codes and currency.
  package static let makeGroup = Operation(for: .granted(.administer)) {
    (context, request: (body: [UInt8], flags: ImportFlags)) in
    let (property, revision) = try context.database.read { try $0.propertyAndRevision(context.key) }
    let group = try GroupRequest.read(request.body, at: property)
    let randomCode = Secrets.hex(Secrets.random(count: 5)).uppercased()
    let made = try GroupPlan(
      for: group, at: property, today: property.zone.day(at: context.now), randomCode: randomCode)

    var edits = Edits(property: property.code, name: group.name)
    edits.settings = PropertyFile.write(made.settings)
    edits.values = group.rooms.flatMap { made.edits(for: $0, on: group.nights) }
    // Settings that someone saves meanwhile must not be written over.
    edits.seenRevision = revision
    let flags = request.flags
    let report = try context.importer().run(edits, isDryRun: flags.isDryRun, force: flags.force)
    return (group: made, report: report)
  }
}

extension GroupPlan {
  fileprivate func edits(for rooms: Group.Rooms, on nights: ClosedRange<Day>) -> [ValueEdit] {
    let price = Field.price(guests: guestsInPrice(of: rooms.room))
    return [(price, Int64(rooms.price)), (.allotment, Int64(rooms.count))].map { field, value in
      ValueEdit(
        room: settings.rooms[rooms.room].code.text, plan: plan.code.text, nights: .days(nights),
        column: .field(field), action: .set(.number(value)))
    }
  }
}
