import VacancyJSON

/// Makes the JSON-RPC response to one request.
struct Envelope: Sendable {
  /// The program's.
  let version: String
  /// It is `nil` until it has been read.
  var id: RawJSON?
  var revision = ProtocolRevision.current

  /// A result with these members. Any client may keep one that is the same for all.
  func wrap(keptFor milliseconds: Int? = nil, _ members: (inout JSONWriter) -> Void) -> [UInt8] {
    response { json in
      json.put("result") { json in
        members(&json)
        guard revision == .current else { return }
        json.put("resultType", "complete")
        if let milliseconds {
          json.put("ttlMs", milliseconds)
          json.put("cacheScope", "public")
        }
        json.put("_meta") { json in
          json.put("io.modelcontextprotocol/serverInfo", object: putServer)
        }
      }
    }
  }

  func wrap(_ error: ProtocolError) -> [UInt8] {
    response { json in
      json.put("error") { json in
        json.put("code", error.code)
        json.put("message", error.message)
        guard case .unsupportedRevision(let requested) = error else { return }
        json.put("data") { json in
          json.put("supported", ProtocolRevision.allCases.map(\.rawValue))
          json.put("requested", requested)
        }
      }
    }
  }

  /// Many clients show their model only the text, so that has the answer too.
  func wrap(toolAnswer body: [UInt8]) -> [UInt8] {
    wrap { json in
      Self.put(text: body, to: &json)
      json.put("structuredContent", RawJSON(body))
    }
  }

  /// A refusal has only its text, since structured content must fit the tool's output schema.
  func wrap(_ problem: Problem) -> [UInt8] {
    guard problem.status != 500 else { return wrap(.serverFailure(problem.detail.text)) }
    let refusal = JSONWriter.object { json in
      json.put("code", problem.code)
      json.put("detail", problem.detail.text)
      problem.extensions(&json)
    }
    return wrap { json in
      Self.put(text: refusal, to: &json)
      json.put("isError", true)
    }
  }

  /// The response's status, for a tool whose route would have answered with this one.
  func status(for routeStatus: Int) -> Int { routeStatus == 500 ? 500 : 200 }

  func putServer(_ json: inout JSONWriter) {
    json.put("name", "vacancy")
    json.put("version", version)
  }

  private static func put(text: [UInt8], to json: inout JSONWriter) {
    json.put("content", each: CollectionOfOne(text)) { json, text in
      json.put("type", "text")
      json.put("text", RawJSON(text).quoted)
    }
  }

  private func response(_ members: (inout JSONWriter) -> Void) -> [UInt8] {
    JSONWriter.object(capacity: 8192) { json in
      json.put("jsonrpc", "2.0")
      json.put("id", ifSet: id)
      members(&json)
    }
  }
}
