import VacancyDomain

extension IdempotentOrder {
  package var roomNights: Int { order.rooms.count * order.stay.length }
}
