import Postgres
import Testing
import VacancyDomain

@testable import VacancyStore

extension Store {
  struct MigrationTests {
    @Test func theScriptsAreNumberedWithoutAGap() {
      #expect(Migration.all.map(\.version) == Array(1...Migration.all.count))
    }

    @Test func processesThatMigrateAtOnceApplyEachScriptOnce() throws {
      let database = try Scratch.empty()
      let refusal = #expect(throws: SchemaError.self) { try database.checkSchema() }
      #expect(refusal?.description.contains("too old: it is at version 0") == true)

      let applied = try atOnce(3) { try database.migrate().count }.map { try $0.get() }
      #expect(applied.sorted() == [0, 0, Migration.all.count])
      try database.checkSchema()
    }

    @Test func aScriptThatFailsUndoesThoseBeforeIt() throws {
      let database = try Scratch.empty()
      try database.run("CREATE TABLE renamings ()")
      #expect(throws: PostgresError.self) { try database.migrate() }
      #expect(try database.count("pg_tables WHERE schemaname = 'public'") == 1)
    }

    @Test func aNewerSchemaIsUsedOnlyIfItIsAdditive() throws {
      let database = try Scratch.migrated()
      try database.run("INSERT INTO schema_migrations (version, additive) VALUES (9999, true)")
      try database.checkSchema()
      #expect(try database.migrate().isEmpty)

      try database.run("UPDATE schema_migrations SET additive = false")
      let refusal = #expect(throws: SchemaError.self) { try database.checkSchema() }
      #expect(refusal?.description.contains("too new: it is at version 9999") == true)
      #expect(throws: SchemaError.self) { try database.migrate() }
    }

    @Test func anotherEncodingIsRefused() throws {
      let database = try Scratch.empty(encoding: "LATIN1")
      let refusal = #expect(throws: SchemaError.self) { try database.migrate() }
      #expect(refusal?.description.contains("encoding is LATIN1") == true)
    }
  }
}
