extension Route {
  static let events: [Route] = []
}
