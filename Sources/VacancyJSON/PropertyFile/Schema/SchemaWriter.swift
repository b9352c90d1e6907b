import VacancyDomain

extension PropertyFile {
  /// The JSON Schema of the file, in draft 7, which the most editors read. It checks each value by
  /// itself. The rules that tie values together are the reader's alone.
  package static let schema = JSONWriter.object { json in
    json.put("$schema", "http://json-schema.org/draft-07/schema#")
    json.put("title", "Vacancy property file")
    json.put(schemaOf: .object(SettingTable.property.shape))
  }
}

extension JSONWriter {
  private static let codePattern = "^[A-Za-z0-9_-]{1,64}$"
  private static let digitsPattern = #"(\d+\.?\d*|\.\d+)$"#

  /// The reader takes a null for a key that is left out, so with `mayBeNull` the schema does too.
  fileprivate mutating func put(schemaOf value: Shape.Value, mayBeNull: Bool = false) {
    put("type", value.types + (mayBeNull ? ["null"] : []))
    switch value {
    case .flag:
      break
    case .code:
      put("pattern", Self.codePattern)
    case .pattern(let pattern):
      put("pattern", pattern)
    case .text(let limit):
      put("maxLength", limit)
    case .promoCode:
      put("minLength", 1)
      put("maxLength", 64)
    case .translated(let limit):
      put("maxLength", limit)
      put("minProperties", 1)
      put("maxProperties", Limits.languages)
      put(keysMatching: Shape.languagePattern, holding: .text(limit: limit), mayBeNull: false)
    case .choice(let choices):
      put("enum", choices.map(Optional.some) + (mayBeNull ? [nil] : []))
    case .integer(let allowed):
      put(bounds: allowed)
    case .money:
      put("pattern", #"^\+?"# + Self.digitsPattern)
      put("minimum", 0)
    case .signedMoney:
      put("pattern", "^[-+]?" + Self.digitsPattern)
    case .decimal(let allowed):
      put("pattern", (allowed.lowerBound < 0 ? "^[-+]?" : #"^\+?"#) + Self.digitsPattern)
      put(bounds: allowed)
    case .list(let item, let count):
      put("minItems", count.lowerBound)
      put("maxItems", count.upperBound)
      put("items") { json in json.put(schemaOf: item) }
    case .byCode(let member):
      put(keysMatching: Self.codePattern, holding: member, mayBeNull: true)
    case .object(let shape):
      put(membersOf: shape)
    }
  }

  private mutating func put(bounds: ClosedRange<Int>) {
    put("minimum", bounds.lowerBound)
    put("maximum", bounds.upperBound)
  }

  private mutating func put(
    keysMatching pattern: String, holding value: Shape.Value, mayBeNull: Bool
  ) {
    put("propertyNames") { json in json.put("pattern", pattern) }
    put("additionalProperties") { json in json.put(schemaOf: value, mayBeNull: mayBeNull) }
  }

  private mutating func put(membersOf shape: Shape) {
    put("properties") { json in
      for member in shape.members {
        json.key(named: member.name)
        json.object { json in
          json.put("description", member.summary)
          if let value = member.defaultValue {
            json.key("default")
            value.write(to: &json)
          }
          json.put(schemaOf: member.value, mayBeNull: !member.isRequired)
        }
      }
    }
    put("required", shape.members.filter(\.isRequired).map(\.name))
    put("additionalProperties", false)
    guard !shape.alternatives.isEmpty else { return }
    put("if") { json in json.put("type", "object") }
    put("then") { json in
      json.put("oneOf", each: shape.alternatives) { json, name in json.put(requiringAValueFor: name)
      }
    }
  }

  private mutating func put(requiringAValueFor name: String) {
    put("required", [name])
    put("properties") { json in
      json.key(named: name)
      json.object { json in
        json.put("not") { json in json.put("type", "null") }
      }
    }
  }
}

extension Shape.Value {
  /// The JSON types that it can be written as.
  fileprivate var types: [String] {
    switch self {
    case .code, .text, .promoCode, .pattern, .choice: ["string"]
    case .translated: ["string", "object"]
    case .flag: ["boolean"]
    case .integer: ["integer"]
    case .money, .signedMoney, .decimal: ["string", "number"]
    case .list: ["array"]
    case .object, .byCode: ["object"]
    }
  }
}
