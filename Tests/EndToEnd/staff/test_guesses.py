"""Limits on wrong passwords, which hold across servers and lock nobody out."""

from EndToEnd.inn import together
from harness.staff import StaffClient, add_user


def stranger(server, number):
    return StaffClient(server.port, headers={"X-Forwarded-For": f"192.0.2.{number}"})


def test_a_client_is_stopped_alike_whether_or_not_the_account_exists(vacancy, server):
    user = add_user(vacancy, server)
    servers = [server, vacancy.serve()]
    vacancy.run("users", "add", "invited@example.com", "--role", "desk")
    refusals = set()
    for email in (user.email, "invited@example.com", "nobody@example.com"):
        replies = together(lambda each, email=email: stranger(each, 1).sign_in(email, "wrong"), servers * 5)
        refusals |= {(reply.status, reply.body) for reply in replies}
    assert [status for status, _ in refusals] == [401]
    assert stranger(server, 1).sign_in("fourth@example.com").headers["Retry-After"]

    for email in (user.email, "nobody@example.com"):
        replies = together(lambda each, email=email: stranger(each, 2).sign_in(email, "wrong"), servers * 6)
        assert sorted(reply.status for reply in replies) == [401] * 10 + [429] * 2
    stranger(server, 2).sign_in(user.email).expect(429, "rate_limited")
    stranger(server, 3).sign_in(user.email).expect(200)

    vacancy.database.sql("UPDATE sign_in_attempts SET until = now()")
    stranger(server, 2).sign_in(user.email).expect(200)


def test_many_clients_are_stopped_and_the_user_still_gets_in(vacancy, server):
    user, colleague = add_user(vacancy, server), add_user(vacancy, server)
    for number in range(50):
        stranger(server, number).sign_in(user.email, "wrong").expect(401)
    stranger(server, 99).sign_in(user.email).expect(429)
    colleague.client.sign_in(user.email).expect(429)
    for _ in range(12):
        user.client.sign_in(user.email).expect(200)
    stranger(server, 99).use_link(vacancy.run("users", "reset", user.email).stdout).expect(200)
