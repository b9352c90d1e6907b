"""`vacancy doctor`. How full the disk is depends on the machine, so no test here counts on it."""

import json

from EndToEnd.channels.far_end import Reply
from EndToEnd.channels.linked import ENVIRONMENT
from EndToEnd.inn import load_inn
from EndToEnd.mail.post import Post
from EndToEnd.money.shop import Shop
from harness import Installation, wait_until


def examine(vacancy, **env):
    done = vacancy.run("doctor", "--json", status=None, env=env)
    report = json.loads(done.stdout)
    checks = {each["check"]: each for each in report["checks"]}
    assert all(bool(each["remedy"]) == (each["status"] != "ok") for each in checks.values())
    assert report["ok"] == (done.returncode == 0) == all(each["status"] != "failed" for each in checks.values())
    assert "MB are free" in checks.pop("disk")["detail"]
    return checks


def statuses(checks):
    return {name: each["status"] for name, each in checks.items()}


def proxy_to(server):
    def answer(call):
        reply = server.request("GET", call.path)
        return Reply(reply.status, reply.body)

    return answer


def test_a_sound_installation_passes_and_each_fault_is_named(vacancy, template, tmp_path_factory):
    with Post(vacancy) as post:
        desk = post.start()
        proxy = post.far_end(proxy_to(desk.server), tls=post.tls)
        vacancy.env["VACANCY_PUBLIC_URL"] = proxy.url
        assert examine(vacancy)["mail"]["status"] == "warning"
        for command in "mail test inn", "recompute", "backup hotel.backup":
            vacancy.run(*command.split())
        wait_until(lambda: set(statuses(examine(vacancy)).values()) == {"ok"}, "every check to pass")

        def address_fault(**env):
            check = examine(vacancy, **env)["public_address"]
            assert check["status"] == "failed"
            return check["detail"]

        assert "cannot be reached" in address_fault(SSL_CERT_FILE=None)
        assert "not https" in address_fault(VACANCY_PUBLIC_URL=f"http://127.0.0.1:{desk.server.port}")
        proxy.answer = lambda call: Reply(502)
        assert "502" in address_fault()
        database = template.cluster.create_database(template)
        with Installation(database, tmp_path_factory.mktemp("copy")) as copy:
            copy.run("restore", vacancy.folder / "hotel.backup", env=ENVIRONMENT)
            proxy.answer = proxy_to(copy.serve())
            assert "not from this installation" in address_fault()
        database.drop()

        new_key = {"VACANCY_SECRET_KEY": "another key that is only for these tests"}
        assert "does not open the connection" in examine(vacancy, **new_key)["secret_key"]["detail"]
        with_spare = examine(vacancy, **new_key, VACANCY_SPARE_SECRET_KEY=ENVIRONMENT["VACANCY_SECRET_KEY"])
        assert with_spare["secret_key"]["status"] == "warning"

        post.worker.stop()
        post.sql("UPDATE upkeep SET succeeded_at = succeeded_at - interval '2 days'")
        post.sql("UPDATE connections SET state = 'failing', last_error = 'The password is wrong.'")
        checks = examine(vacancy)
        assert [checks[name]["status"] for name in ("worker", "nightly_batch", "backup", "mail")] == ["failed"] * 4
        assert "The password is wrong." in checks["mail"]["detail"]


def test_a_bare_installation_is_told_what_it_lacks(vacancy):
    load_inn(vacancy)
    assert statuses(examine(vacancy)) == {
        "schema": "ok",
        "worker": "failed",
        "nightly_batch": "warning",
        "public_address": "failed",
        "secret_key": "failed",
        "mail": "warning",
        "cards": "ok",
        "backup": "warning",
    }
    assert "openssl rand" in vacancy.run("doctor", status=1).stdout


def test_a_database_that_cannot_be_used_ends_it_with_3(vacancy):
    missing = {"DATABASE_URL": vacancy.database.cluster.database("missing").url}
    assert "check DATABASE_URL" in vacancy.run("doctor", status=3, env=missing).stdout
    vacancy.database.sql("DELETE FROM schema_migrations WHERE version > 20")
    assert "vacancy migrate" in vacancy.run("doctor", status=3).stdout


def test_a_test_key_of_stripe_is_warned_of_until_it_is_replaced(vacancy):
    with Shop(vacancy) as shop:
        server, path = shop.start().desk.server, f"{shop.desk.path}/connections/cards"
        admin = vacancy.key("admin")

        def after(**change):
            changed = server.request("PATCH", path, change, key=admin).expect(200)
            return changed["test_key"], examine(vacancy)["cards"]["status"]

        assert after(url=shop.stripe.server.url) == (True, "warning")
        assert after(api_key="rk_live_made_up") == (False, "ok")
        assert after(api_key="sk_test_made_up") == (True, "warning")
        server.request("PATCH", path, {"test_key": False}, key=admin).expect(400)
