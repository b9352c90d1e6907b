"""Codes from an app, recovery codes, and the secret key that seals the app's secret."""

import base64
import time

from EndToEnd.inn import PATH, together
from EndToEnd.staff.app import code_of
from harness.staff import PASSWORD, StaffClient, add_user


def enrol(user):
    offer = user.client.request("POST", "/v1/me/authenticator", {"password": PASSWORD}).expect(200)
    assert f"?secret={offer['secret']}&" in offer["uri"]
    assert offer["qr"][0].startswith("11111110") and len(offer["qr"]) == len(offer["qr"][0])
    step = int(time.time()) // 30
    path = "/v1/me/authenticator/confirm"
    user.client.request("POST", path, {"code": code_of(offer["secret"], step - 5)}).expect(403, "wrong_code")
    codes = user.client.request("POST", path, {"code": code_of(offer["secret"], step)}).expect(200)["recovery_codes"]
    return offer["secret"], step, codes


def test_each_code_works_once(vacancy, server):
    user = add_user(vacancy, server)
    secret, step, codes = enrol(user)
    browser = StaffClient(server.port)
    browser.sign_in(user.email, "wrong").expect(401, "wrong_credentials")
    browser.sign_in(user.email).expect(401, "code_required")
    for wrong in (code_of(secret, step), code_of(secret, step + 9), "١٢٣٤٥٦", "-"):
        browser.sign_in(user.email, code=wrong).expect(401, "wrong_code")
    assert not browser.cookies
    for code in (code_of(secret, step + 1), codes[0].upper().replace("-", " ")):
        replies = together(lambda each: StaffClient(server.port).sign_in(user.email, code=each), [code] * 3)
        assert sorted(reply.status for reply in replies) == [200, 401, 401]
    assert user.client.get("/v1/session")["recovery_codes_left"] == 9
    dump = vacancy.database.dump()
    assert base64.b32decode(secret).hex() not in dump and codes[1].replace("-", "") not in dump


def test_wrong_codes_are_limited_apart_from_the_users_own_browser(vacancy, server):
    user = add_user(vacancy, server)
    secret, step, _ = enrol(user)
    thief = StaffClient(server.port)
    assert [thief.sign_in(user.email, code=code_of(secret, 1)).status for _ in range(11)] == [401] * 10 + [429]
    user.client.sign_in(user.email, code=code_of(secret, step + 1)).expect(200)


def test_an_admin_requires_it_and_helps_when_the_phone_is_lost(vacancy, server):
    user = add_user(vacancy, server, "desk")
    vacancy.run("users", "change", user.email, "--authenticator", "required")
    user.client.request("GET", f"{PATH}/bookings").expect(403, "authenticator_required")
    *_, codes = enrol(user)
    user.client.get(f"{PATH}/bookings")
    proof = {"password": PASSWORD, "code": codes[0]}
    user.client.request("POST", "/v1/me/authenticator/remove", proof).expect(409, "authenticator_required")
    user.client.request("POST", "/v1/me/authenticator", {"password": PASSWORD}).expect(403, "code_required")

    link = vacancy.run("users", "reset", user.email).stdout
    user.client.use_link(link).expect(401, "code_required")
    user.client.use_link(link, code=codes[0]).expect(200)
    link = vacancy.run("users", "reset", user.email, "--remove-authenticator").stdout
    assert user.client.use_link(link).expect(200)["must_enrol"]


def test_it_fails_closed_without_the_secret_key_and_follows_a_new_one(vacancy, desk, server):
    user = add_user(vacancy, server)
    secret, step, codes = enrol(user)
    keyless = StaffClient(vacancy.serve(env={"VACANCY_SECRET_KEY": None}).port)
    keyless.sign_in(user.email).expect(401, "code_required")
    keyless.sign_in(user.email, code=code_of(secret, step + 1)).expect(409, "no_secret_key")
    assert not keyless.sign_in(user.email, code=codes[0]).expect(200)["can_enrol"]
    keyless.request("PATCH", f"/v1/users/{user.id}", {"requires_authenticator": True}).expect(409, "no_secret_key")

    new = {"VACANCY_SECRET_KEY": "2" * 64}
    assert user.email in vacancy.run("connections", "reseal", env=new, status=1).stderr
    vacancy.run("connections", "reseal", env=new | {"VACANCY_SPARE_SECRET_KEY": "1" * 64})
    StaffClient(vacancy.serve(env=new).port).sign_in(user.email, code=code_of(secret, step + 1)).expect(200)
