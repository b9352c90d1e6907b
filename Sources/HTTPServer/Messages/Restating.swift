extension Exchange {
  /// The same client and the same way back to it, with the request that its own stands for. Only
  /// the headers that are named come along.
  package func restated(
    query: [(name: String, value: String)], body: [UInt8], keepingHeaders names: [String]
  ) -> Exchange {
    var headers = Headers()
    for name in names {
      if let value = request.headers[name] { headers.append(name: name, value: value) }
    }
    let restated = Request(
      method: request.method, path: request.path, query: query, headers: headers, body: body,
      peer: request.peer)
    return Exchange(request: restated, client: client, loop: loop)
  }
}
