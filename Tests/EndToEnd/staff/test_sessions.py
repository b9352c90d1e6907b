"""Invitations, passwords, and what begins and ends a session."""

from EndToEnd.inn import PATH, Desk, together
from harness.staff import PASSWORD, StaffClient, add_user, token_of

NEW_PASSWORD = "Ölbaum hinter dem Kiesweg 🌿"


def is_in(client):
    status = client.request("GET", "/v1/session").status
    assert status in (200, 401)
    return status == 200


def test_a_user_works_under_their_own_name(vacancy, desk, server):
    porter = add_user(vacancy, server, "admin", "inn", "Porter One")
    own = Desk(porter.client)
    booking = own.book()
    assert booking["history"][0]["by"] == "Porter One"
    payment = {"amount": "20", "method": "cash"}
    path = f"{PATH}/bookings/{booking['id']}/transactions"
    paid = porter.client.request("POST", path, payment, {"Idempotency-Key": "till"}).expect(201)
    assert paid["transactions"][0]["by"] == "Porter One"
    sheet = "room,plan,date,price\n" + "DBL,FLEX,2027-03-05,110\n" * 3000
    porter.client.request("POST", f"{PATH}/imports", sheet.encode()).expect(200)
    assert porter.client.get(f"{PATH}/imports")["imports"][0]["who"] == "Porter One"
    assert "Porter" not in desk.using(booking["token"]).read(booking).body.decode()


def test_a_link_works_once_and_no_secret_is_kept(vacancy, server):
    env = {"VACANCY_PUBLIC_URL": "https://book.example.com/"}
    link = vacancy.run("users", "add", " Porter@Example.com", "--role", "desk", env=env).stdout
    assert link.startswith("https://book.example.com/admin#link=")
    assert server.request("POST", "/v1/links/read", {"token": token_of(link)}).expect(200)["kind"] == "invitation"
    kept = vacancy.database.dump()
    replies = together(lambda _: StaffClient(server.port).use_link(link), range(4))
    assert sorted(reply.status for reply in replies) == [200, 410, 410, 410]

    client = StaffClient(server.port)
    assert client.sign_in("PORTER@example.com").expect(200)["user"]["email"] == "porter@example.com"
    kept += vacancy.database.dump() + server.process.log
    assert "$argon2id$" in kept
    assert not [secret for secret in (token_of(link), PASSWORD, *client.cookies.values()) if secret[3:] in kept]

    link = vacancy.run("users", "reset", "porter@example.com").stdout
    vacancy.database.sql("UPDATE user_links SET expires_at = now()")
    client.use_link(link).expect(410, "link_expired")


def test_a_session_ends_at_once_on_every_server(vacancy, desk, server):
    other = vacancy.serve()

    def change_password(user):
        body = {"password": PASSWORD, "new_password": NEW_PASSWORD}
        user.client.request("POST", "/v1/me/password", body).expect(200)
        assert is_in(user.client)

    for end in (
        lambda user: user.client.request("DELETE", "/v1/session"),
        lambda user: user.client.sign_in(user.email),
        change_password,
        lambda user: vacancy.run("users", "remove", user.email),
        lambda user: vacancy.run("users", "reset", user.email),
        lambda user: vacancy.run("users", "change", user.email, "--role", "rates"),
        lambda user: vacancy.run("users", "change", user.email, "--property", "inn"),
        lambda user: server.request("DELETE", f"/v1/users/{user.id}/sessions", key=desk.key),
        lambda _: vacancy.database.sql("UPDATE user_sessions SET used_at = now() - interval '4 hours'"),
        lambda _: vacancy.database.sql("UPDATE user_sessions SET created_at = now() - interval '24 hours'"),
    ):
        user = add_user(vacancy, server, "desk")
        copy = StaffClient(other.port, user.cookies)
        copy.get(f"{PATH}/bookings")
        end(user)
        copy.request("GET", f"{PATH}/bookings").expect(401, "unauthorized")


def test_only_a_person_keeps_a_session_alive(vacancy, server):
    client = add_user(vacancy, server).client
    vacancy.database.sql("UPDATE user_sessions SET used_at = now() - interval '3 hours'")
    is_idle = "SELECT used_at < now() - interval '2 hours' FROM user_sessions"
    client.get("/v1/session", headers={"X-Vacancy-Console": "background"})
    assert vacancy.database.value(is_idle)
    client.get("/v1/session")
    assert not vacancy.database.value(is_idle)


def test_users_see_and_end_their_other_sessions(vacancy, server):
    user = add_user(vacancy, server)
    phone = StaffClient(server.port, headers={"User-Agent": "Phone"})
    phone.sign_in(user.email).expect(200)
    sessions = user.client.get("/v1/me/sessions")["sessions"]
    assert {(each["browser"], each["current"]) for each in sessions} == {("Phone", False), (None, True)}
    user.client.request("POST", "/v1/me/sessions/end", {"password": "wrong"}).expect(403, "wrong_credentials")
    assert user.client.request("POST", "/v1/me/sessions/end", {"password": PASSWORD}).status == 204
    assert is_in(user.client) and not is_in(phone)


def test_a_password_must_be_hard_to_guess_and_is_taken_as_typed(vacancy, server):
    user = add_user(vacancy, server, name="Nachtportier Zwo")

    def change(new, old=PASSWORD):
        return user.client.request("POST", "/v1/me/password", {"password": old, "new_password": new})

    change("k8#fj2Ldm0q").expect(422, "password_too_short")
    change(NEW_PASSWORD * 10).expect(422, "password_too_long")
    for easy in ("password1234", "1qaz2wsx3edc", "a" * 40, "NachtportierZwo1", user.email, "vacancyhotel2027"):
        change(easy).expect(422, "password_too_common")
    change(NEW_PASSWORD, old="not the password").expect(403, "wrong_credentials")
    long = NEW_PASSWORD * 4
    change(long).expect(200)
    for wrong in (PASSWORD, long[:-1], long.lower(), long + " "):
        user.client.sign_in(user.email, wrong).expect(401, "wrong_credentials")
    user.client.sign_in(user.email, long).expect(200)


def test_no_route_takes_a_cookie_from_another_site(vacancy, server):
    client = add_user(vacancy, server).client
    guarded = 0
    for template, item in server.get("/openapi.json")["paths"].items():
        path = "/".join("1" if part.startswith("{") else part for part in template.replace("{code}", "inn").split("/"))
        preflight = server.request("OPTIONS", path, headers={"Origin": "https://other.example.com"}).headers
        allowed = preflight.get("Access-Control-Allow-Headers", "").lower()
        assert "x-vacancy-console" not in allowed and "*" not in allowed
        assert "Access-Control-Allow-Credentials" not in preflight
        for method in [name for name, operation in item.items() if "security" in operation]:
            if not item[method]["security"] or {} in item[method]["security"]:
                continue
            guarded += 1
            assert client.request(method.upper(), path, headers={"X-Vacancy-Console": None}).status == 401, path
            assert client.request(method.upper(), path, headers={"Sec-Fetch-Site": "same-site"}).status == 403, path
    assert guarded > 50
    client.request("POST", "/v1/session", {"email": "", "password": ""}, {"X-Vacancy-Console": None}).expect(403)
    assert is_in(client)


def test_over_https_cookies_are_bound_to_the_host(vacancy):
    server = vacancy.serve(env={"VACANCY_PUBLIC_URL": "https://book.example.com"})
    user = add_user(vacancy, server)
    for cookie in user.client.sign_in(user.email).headers.get_all("Set-Cookie"):
        assert cookie.startswith("__Host-")
        assert {"Secure", "HttpOnly", "SameSite=Strict", "Path=/"} <= set(cookie.split("; "))
    assert is_in(user.client)
    assert not is_in(StaffClient(server.port, {"vacancy_session": user.cookies["__Host-vacancy_session"]}))
