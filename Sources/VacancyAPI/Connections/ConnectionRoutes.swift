extension Route {
  static let connections: [Route] = []
}
