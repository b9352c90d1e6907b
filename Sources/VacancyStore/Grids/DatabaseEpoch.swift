import Postgres

/// Tells one run of one database from another. After a failover or a restore, a revision's number
/// can come again with other contents, so nothing that was read in one epoch is used in the next.
package struct DatabaseEpoch: PostgresDecodable, Equatable, Sendable {
  /// The sum changes with the server's start time, and with the table's object ID, which a restore
  /// renews.
  static let sql = """
    (date_part('epoch', pg_postmaster_start_time()) * 1e6)::bigint
      + 'properties'::regclass::oid::bigint
    """

  let stamp: Int

  package static let readableTypes = [PostgresType.bigint]
  package init(from wire: inout WireReader) throws { stamp = try Int(from: &wire) }
}

extension Database {
  package func epoch() throws -> DatabaseEpoch {
    try session { session in
      // When a Citus worker fails over, its coordinator runs on, and is given the successor's
      // address.
      let nodes: Query =
        session.isSharded ? "(SELECT sum(hashtext(nodename || nodeport)) FROM pg_dist_node)" : "0"
      let stamp: Query = "\(sql: DatabaseEpoch.sql) + coalesce(\(nodes), 0)"
      return try session.connection.run("SELECT \(stamp)").value()
    }
  }
}
