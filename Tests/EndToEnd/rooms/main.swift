// Lets Python call `Arrangement`. It is compiled together with that folder of the domain.
//
// Each line in is a hotel: the number of units and of closures, then three numbers for each closure
// and each stay: its unit (-1 for none), its first night and its end. Each line out has the unit of
// each stay.
import Glibc

while let line = readLine() {
  let numbers = line.split(separator: " ").compactMap { Int($0) }
  let runs = stride(from: 2, to: numbers.count, by: 3).map { index in
    (unit: numbers[index], nights: numbers[index + 1]..<numbers[index + 2])
  }
  let stays = runs.dropFirst(numbers[1]).map { unit, nights in
    Arrangement.Stay(nights: nights, unit: unit < 0 ? nil : unit)
  }
  let arrangement = Arrangement(
    of: stays, units: numbers[0], closed: Array(runs.prefix(numbers[1])),
    searchSteps: Arrangement.searchSteps)
  print(arrangement.units.map { String($0 ?? -1) }.joined(separator: " "))
  fflush(nil)
}
