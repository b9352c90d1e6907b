/// How one kind of value is read, written and described in the schema.
struct ValueForm<Value>: Sendable {
  let shape: Shape.Value
  /// Notes a fault, and gives `nil`, for what is not allowed.
  let read: @Sendable (JSONNode, SettingsScope) -> Value?
  let write: @Sendable (Value, SettingsScope, inout JSONWriter) -> Void
  /// A default as the schema gives it, if a file could state it so.
  var schemaDefault: @Sendable (Value) -> Shape.Default? = { _ in nil }

  var optional: ValueForm<Value?> {
    ValueForm<Value?>(
      shape: shape,
      read: { node, scope in read(node, scope).map(Optional.some) },
      write: { value, scope, json in
        if let value { write(value, scope, &json) } else { json.literal("null") }
      })
  }

  /// The form of another type, which a file states as this one. `make` may note a fault.
  func converted<Other>(
    _ make: @escaping @Sendable (Value, JSONNode) -> Other?,
    back: @escaping @Sendable (Other) -> Value
  ) -> ValueForm<Other> {
    ValueForm<Other>(
      shape: shape,
      read: { node, scope in read(node, scope).flatMap { make($0, node) } },
      write: { other, scope, json in write(back(other), scope, &json) })
  }
}

extension ValueForm {
  /// A value that is written as text, a number or a flag, whatever the rest of the file says.
  static func scalar<Written: JSONValue & Sendable>(
    _ shape: Shape.Value, read: @escaping @Sendable (JSONNode) -> Value?,
    written: @escaping @Sendable (Value) -> Written
  ) -> ValueForm {
    ValueForm(
      shape: shape,
      read: { node, _ in read(node) },
      write: { value, _, json in written(value).write(to: &json) },
      schemaDefault: { written($0) })
  }
}

extension ValueForm where Value: Sendable {
  static func object(_ table: SettingTable<Value>) -> ValueForm {
    ValueForm(
      shape: .object(table.shape),
      read: { node, scope in
        node.object(table.names).map { table.read($0, into: table.blank, scope) }
      },
      write: { value, scope, json in json.object { table.write(value, scope, to: &$0) } })
  }
}
