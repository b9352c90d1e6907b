/// Whose a piece of work is. A queue is shared out between subjects and between clients.
///
/// It holds hashes, which are quick to compare. They are seeded for each process, so nobody can
/// choose another's.
package struct Share: Hashable, Sendable {
  /// For work that is nobody's in particular.
  package static let common = Share(subject: nil, client: 0)

  /// What the work is about, if it is about any one thing.
  let subject: Int?
  let client: Int
  /// Keeps one client's kinds of work from waiting behind each other. More of them get the client
  /// no more in all.
  let kind: Int

  package init(subject: String?, client: some Hashable, kind: some Hashable = 0) {
    self.subject = subject?.hashValue
    self.client = client.hashValue
    self.kind = kind.hashValue
  }

  private init(subject: Int?, clientHash: Int) {
    self.subject = subject
    client = clientHash
    kind = 0
  }

  /// The same for all of its client's work on its subject.
  var withoutKind: Share { Share(subject: subject, clientHash: client) }
}

/// How many there are of each key. It keeps no key that has none.
struct Counts<Key: Hashable> {
  private var counts: [Key: Int] = [:]

  subscript(key: Key) -> Int { counts[key] ?? 0 }

  /// Returns the new count.
  @discardableResult
  mutating func add(_ amount: Int, to key: Key) -> Int {
    let count = self[key] + amount
    counts[key] = count == 0 ? nil : count
    return count
  }
}

/// Tells among how many a share's time is divided, so that a client gains nothing by naming more
/// subjects, nor a subject by having more clients.
struct Crowds {
  private var sharesOfClient = Counts<Int>()
  private var kinds = Counts<Share>()
  private var clientsOfSubject = Counts<Int?>()

  func size(around share: Share) -> Int {
    max(sharesOfClient[share.client], clientsOfSubject[share.subject])
  }

  mutating func insert(_ share: Share) {
    sharesOfClient.add(1, to: share.client)
    if kinds.add(1, to: share.withoutKind) == 1 { clientsOfSubject.add(1, to: share.subject) }
  }

  mutating func remove(_ share: Share) {
    sharesOfClient.add(-1, to: share.client)
    if kinds.add(-1, to: share.withoutKind) == 0 { clientsOfSubject.add(-1, to: share.subject) }
  }
}
