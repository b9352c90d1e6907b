/// An anonymous caller has asked for more room-nights than can be had without a key.
package struct AnonymousCapReached: Error, CustomStringConvertible {
  package let description: String
}

extension Property {
  /// Keeps callers who show no key from holding the whole hotel. `own` and `all` are the room-nights that this client,
  /// and all such clients, already have.
  package func admitAnonymous(_ order: Order, own: Int, all: Int) throws(AnonymousCapReached) {
    let eachClient = 3 * Stay.maxNights
    let together = max(2 * eachClient, Stay.maxNights * rooms.reduce(0) { $0 + $1.count })
    guard own + order.roomNights <= eachClient else {
      throw AnonymousCapReached(
        description: "Without a key, one client can hold \(eachClient) room-nights. Ask for fewer, or cancel a hold.")
    }
    guard all + order.roomNights <= together else {
      throw AnonymousCapReached(description: "Too many rooms are on hold at this property. Try again shortly.")
    }
  }
}
