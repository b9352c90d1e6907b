"""What admins may do to users and keys, and where links are mailed."""

import re

from EndToEnd.inn import PATH, load_inn, together
from EndToEnd.mail.post import Post
from harness import wait_until
from harness.staff import StaffClient, add_user, token_of


def test_a_propertys_admin_reaches_only_its_staff_and_keys(vacancy, server):
    load_inn(vacancy, code="lodge")
    owner, neighbour = add_user(vacancy, server), add_user(vacancy, server, "desk", "lodge")
    admin = add_user(vacancy, server, "admin", "inn")
    call = admin.client.request
    assert [user["id"] for user in admin.client.get("/v1/users")["users"]] == [admin.id]
    for other in (owner, neighbour):
        for method, end in [("PATCH", ""), ("DELETE", ""), ("POST", "/reset"), ("DELETE", "/sessions")]:
            call(method, f"/v1/users/{other.id}{end}").expect(404)
        other.client.get("/v1/session")
    new = {"email": "new@example.com", "role": "admin"}
    for wider in ({"property": None}, {"property": "lodge"}, {"property": "none"}):
        call("POST", "/v1/users", new | wider).expect(403)
        call("PATCH", f"/v1/users/{admin.id}", wider).expect(403)
        call("POST", "/v1/keys", {"scope": "admin"} | wider).expect(403)
    call("POST", f"/v1/users/{admin.id}/reset").expect(403)

    invitation = call("POST", "/v1/users", new).expect(201)
    assert (invitation["user"]["property"], invitation["mailed"]) == ("inn", False)
    call("POST", "/v1/users", new).expect(409, "email_taken")
    # The link that they hold must not grow with the account.
    owner.client.request("PATCH", f"/v1/users/{invitation['user']['id']}", {"property": None}).expect(200)
    StaffClient(server.port).use_link(invitation["link"]).expect(410)

    key = call("POST", "/v1/keys", {"scope": "desk", "name": "Kiosk"}).expect(201)
    assert (key["property"], key["created_by"]) == ("inn", admin.email)
    assert [each["id"] for each in admin.client.get("/v1/keys")["keys"]] == [key["id"]]
    call("DELETE", "/v1/keys/1").expect(404)
    server.get(f"{PATH}/bookings", key=key["secret"])
    assert call("DELETE", f"/v1/keys/{key['id']}").status == 204
    server.request("GET", f"{PATH}/bookings", key=key["secret"]).expect(401)
    feed = call("POST", "/v1/keys", {"scope": "feed", "room": "DBL", "feed": "portal"}).expect(201)
    assert server.request("GET", feed["feed_url"]).body.startswith(b"BEGIN:VCALENDAR")


def test_the_last_admin_stays(vacancy, desk, server):
    admins = [add_user(vacancy, server), add_user(vacancy, server)]
    vacancy.run("users", "add", "invited@example.com", "--role", "admin")
    statuses = together(lambda user: server.request("DELETE", f"/v1/users/{user.id}", key=desk.key).status, admins)
    assert sorted(statuses) == [204, 409]
    last = admins[statuses.index(409)]
    for less in ({"role": "desk"}, {"property": "inn"}):
        last.client.request("PATCH", f"/v1/users/{last.id}", less).expect(409, "last_admin")
    vacancy.run("users", "remove", last.email)
    assert [user["email"] for user in vacancy.json("users", "list")] == ["invited@example.com"]


def link_in(mail):
    return re.search(r"https://book\.example\.com/admin#link=\w+", mail.text)[0]


def test_links_are_mailed_and_never_stored(vacancy):
    with Post(vacancy) as post:
        desk = post.start()
        client = StaffClient(desk.server.port)
        new = {"email": "porter@example.com", "role": "desk", "property": "inn", "language": "de"}
        given = desk.server.request("POST", "/v1/users", new, key=desk.key).expect(201)
        (mail,), _ = post.take()
        assert (given["mailed"], mail.to, mail.subject) == (True, new["email"], "Ihr Mitarbeiterkonto – Harbour Inn")
        assert token_of(link_in(mail)) not in vacancy.database.dump() + post.worker.log
        client.use_link(link_in(mail)).expect(200)
        client.use_link(given["link"]).expect(410)

        for email in ("nobody@example.com", new["email"]):
            assert client.request("POST", "/v1/password-resets", {"email": email}).status == 204
        wait_until(lambda: post.server.mails, "the mail")
        (mail,), _ = post.take()
        client.get("/v1/session")
        StaffClient(desk.server.port).use_link(link_in(mail), "pewter otter under bridge").expect(200)
        client.request("GET", "/v1/session").expect(401)


def test_no_link_of_a_wider_user_goes_through_a_propertys_own_admin(vacancy):
    with Post(vacancy) as post:
        desk = post.start()
        owner = add_user(vacancy, desk.server)

        def is_mailed():
            return vacancy.json("users", "reset", owner.email, "--mail")["mailed"]

        assert is_mailed()
        assert [mail.to for mail in post.take()[0]] == [owner.email]
        # One mail is waiting when the property gets its admin, whose mail server could outlast them.
        post.worker.stop()
        assert is_mailed()
        vacancy.run("users", "remove", add_user(vacancy, desk.server, "admin", "inn").email)
        vacancy.worker()
        assert post.take() == ([], [])
        assert not is_mailed()
