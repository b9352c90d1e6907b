import VacancyDomain

extension IdempotentOrder {
  package var roomNights: Int { order.roomNights }
}
