/// All that forecasts of some nights go by: the sales, and the rooms that there were to sell.
package struct DemandRecord: Sendable {
  private let nights: Range<Day>
  private let room: Code?
  private let property: Property
  private let stock: [OccupancyReport.Figures]
  private var sales: [Books.Sale] = []
  /// How many of the rooms that are forecast each room type takes, by a booking's spelling of it.
  private var sizes: [String: Int] = [:]

  /// `stock` is a report by day that has counted no booking. Its room type is the one forecast.
  package init(stock: OccupancyReport) {
    nights = Range(stock.request.days)
    room = stock.request.room
    property = stock.property
    self.stock = stock.rows.map(\.figures)
  }

  /// Takes any number of packed `SalesSummary`.
  package mutating func count(packed bytes: [UInt8]) throws {
    var packed = Unpacker(bytes)
    while !packed.isAtEnd {
      try SalesSummary.readSales(from: &packed) { room, sale in
        let size = size(of: room)
        if size > 0 { sales.append(sale.times(size)) }
      }
    }
  }

  package var books: Books { Books(of: nights, sales: sales) }

  /// The rooms that can be given on a night. A whole has none in a report, so it goes by its count.
  package func capacity(on night: Day) -> Int {
    guard nights.contains(night) else { return 0 }
    if let type = room.flatMap(roomType), !type.parts.isEmpty { return type.count }
    return stock[night - nights.lowerBound].capacity
  }

  package func blocked(on night: Day) -> Int { stock[night - nights.lowerBound].blocked }

  private mutating func size(of sold: String) -> Int {
    if let known = sizes[sold] { return known }
    let parts = Code(sold).flatMap(roomType)?.parts ?? []
    let size = RoomReach(of: Code(sold), madeOf: parts, filter: room).roomsTaken
    sizes[sold] = size
    return size
  }

  private func roomType(_ code: Code) -> RoomType? {
    property.roomIndex(code).map { property.rooms[$0] }
  }
}
