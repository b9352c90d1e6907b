import VacancyDomain
import VacancyJSON
import VacancyMail
import VacancyOperations
import VacancyShopping
import VacancyStore

private typealias Schema = ToolSchema

extension Tool {
  static let holdStay = Tool(
    "hold_stay",
    """
    Holds quoted rooms until expires_at, once the guest has chosen. It does not book. Give the url \
    to the guest alone, who enters their details, agrees and pays there.
    """,
    query: Schema.property + Schema.language
      + [("idempotency_key", Schema.text("The quote's, so that a repeat holds nothing more"))],
    body: Schema.stay + [
      ("rooms", Schema.list(of: orderedRoom)), ("promo_code", Schema.text),
      ("expected_total", Schema.text("The sum of the quoted totals")),
    ],
    required: ["property", "check_in", "check_out", "rooms", "expected_total"],
    output: Schema.object(members, required: members.map(\.name)),
    route: Route(
      open: "mcp_hold_stay", .post, propertyPath, lane: .bookings, body: .json, log: .always
    ) { call in
      call.answer { context in try await call.holdStay(in: context) }
    })

  private static let orderedExtra = Schema.object(
    [("code", Schema.text), ("count", Schema.integer)], required: ["code"])

  private static let orderedRoom = Schema.object(
    [("room", Schema.text), ("plan", Schema.text)] + Schema.guests
      + [("extras", Schema.list(of: orderedExtra))],
    required: ["room", "plan"])

  private static let members: Arguments =
    ["url", "expires_at", "currency", "total"].map { ($0, Schema.text) }
    + [("rooms", Schema.list(of: Schema.object(Schema.terms)))]
}

extension Call {
  fileprivate func holdStay(in context: Context) async throws -> Reply {
    guard let make = try permitToHold(in: context) else { throw Problem.takesNoHolds }
    // A hold without a link would only keep the room from others.
    guard let publicURL = service.settings.connections.publicURL else { throw Problem.makesNoLinks }

    let query = try query("lang", "idempotency_key")
    var options = WriteOptions()
    options.language = try query.language()
    var order = try body(BookingRequest.order)
    order.isHold = true
    let key = try query.value(
      "idempotency_key", HoldKey.init, expected: "one that get_quote gave, or left out")
    let request = NewBooking(
      order, options: options, idempotencyKey: key?.idempotencyKey(for: order))

    let held: ShownBooking
    do {
      held = try await make(request)
    } catch Refusal.unavailable(let index, let reasons) {
      throw try await refusal(of: order, at: index, for: reasons, in: options.language, context)
    }
    // Once the guest has given their details, the link would show those too.
    guard held.booking.status == .held, held.booking.guest == nil, let token = held.token else {
      throw Problem.holdIsOver(held.booking)
    }
    let url = Site(publicURL).link(to: held.booking, at: held.property, token: token)
    return .json(BriefAnswer.hold(held.booking, url: url), status: held.isNew ? 201 : 200)
  }

  /// It is `nil` where the operation would ask for a key, which no tool takes.
  private func permitToHold(in context: Context) throws -> Permit<NewBooking, ShownBooking>? {
    do {
      return try Operations.makeBooking.permit(in: context)
    } catch is Denial {
      return nil
    }
  }

  /// Says why one of the order's rooms cannot be had, and on which dates nearby it can.
  private func refusal(
    of order: Order, at index: Int, for reasons: [Reason], in language: Language?,
    _ context: Context
  ) async throws -> Problem {
    let key = try propertyKey()
    let criteria = Criteria(roomAt: index, of: order)
    // The refusal may have come on an event loop, which must not wait for grids.
    return try await context.backend.guessing(order.promoCode, at: key) {
      try await result(on: service.lanes.shopping) { [self] in
        let snapshot = try service.grids.liveGrids(key) { property in
          property.daysRead(around: Quote.days(for: order.stay)).months
        }
        let property = snapshot.property
        let nearest = Quote.alternatives(
          to: order.stay, for: try ResolvedCriteria(criteria, at: property), in: snapshot.grids,
          clock: property.clock(at: now))
        let others = nearest.filter { $0.stay != order.stay }
        let isFreeAlone = others.count < nearest.count && criteria.rooms < order.rooms.count
        let why = JSONWriter.object { json in
          json.put("room_index", index)
          json.put("reasons", reasons.map { $0.message(in: language) })
          guard isFreeAlone else { return }
          json.put(
            "note", "It is free by itself, but this hold's other rooms take its beds or its extras."
          )
        }
        return Problem(unavailable: why, nearest: others, at: property)
      }
    }
  }
}

extension Criteria {
  /// Asks for one of an order's rooms, as often as the order has its type.
  fileprivate init(roomAt index: Int, of order: Order) {
    let wanted = order.rooms[order.rooms.indices.contains(index) ? index : 0]
    self.init(party: wanted.party)
    rooms = order.rooms.count { $0.room == wanted.room }
    room = wanted.room.text
    plan = wanted.plan?.text
    promoCode = order.promoCode
    extras = wanted.extras
  }
}

extension Problem {
  fileprivate static let takesNoHolds = Problem.forbidden(
    "This property takes no bookings online. describe_property tells how to reach it.")

  fileprivate static let makesNoLinks = Problem(
    409, "no_public_url",
    """
    Nothing was held, since this server has no VACANCY_PUBLIC_URL for the guest's link. \
    describe_property tells how to reach the property.
    """)

  fileprivate static func holdIsOver(_ booking: Booking) -> Problem {
    guard booking.status == .expired || booking.status == .cancelled else {
      return Problem(
        409, "invalid_transition", "The guest has taken this hold up already. Do not hold it again."
      )
    }
    return Problem(
      409, "hold_expired", "This hold has ended. Get a new quote, and send its idempotency_key.")
  }
}
