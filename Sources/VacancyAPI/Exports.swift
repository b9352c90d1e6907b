@_exported import VacancyShopping
