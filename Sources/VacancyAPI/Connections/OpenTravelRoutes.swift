extension Route {
  static let openTravel: [Route] = []
}
