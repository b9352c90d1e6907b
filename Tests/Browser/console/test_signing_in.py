"""Signing in and out, links that work once, the second factor, and a session that ends in mid-work."""

import re
import time

import pytest
from Browser.browser import in_both_browsers
from EndToEnd.mail.post import Post
from EndToEnd.staff.app import code_of
from harness import wait_until
from harness.staff import PASSWORD, StaffClient, add_user, token_of
from selenium.webdriver import Keys

pytestmark = pytest.mark.slow
NEW_PASSWORD = "seven gulls above the pier"


@pytest.fixture
def inn(console):
    console.vacancy.env |= {"VACANCY_SECRET_KEY": "k" * 32}
    return console.open_inn()


def enrol(console, browser):
    """Takes the steps that are on show, and gives the recovery codes."""
    console.fill("Your password", PASSWORD, Keys.ENTER)
    browser.one(".qr path")
    browser.check_accessibility()
    console.press("Cannot scan it?")
    secret = browser.one(console.find("label", "Or enter this key"), "node.value")
    console.fill("Code from", code_of(secret, int(time.time()) // 30), Keys.ENTER)
    codes = browser.one(console.find("label", "Recovery codes"), "node.value").split()
    console.press("I have kept them")
    return codes


@in_both_browsers
def test_a_session_outlasts_its_page_is_hidden_from_scripts_and_ends_on_signing_out(console, browser, inn):
    policy = inn.server.request("GET", "/admin").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    user = add_user(console.vacancy, inn.server, name="Porter")
    browser.open(f"{inn.server.url}/admin#/inn/reports")
    browser.one("[name=email]")
    assert browser.all("form input", "node.autocomplete") == ["username", "current-password"]
    browser.check_accessibility()
    console.enter(user.email, "not the password")
    browser.one("[role=alert]")
    console.enter(user.email, user.password)
    browser.sees("h1", "Reports")

    browser.run("sessionStorage.clear(); localStorage.clear()")
    browser.open(f"{inn.server.url}/admin")
    browser.sees(".account", "Porter")
    assert browser.run("return document.cookie") == ""
    console.press("Sign out")
    browser.sees("h1", "Sign in to Vacancy")
    browser.reload()
    browser.sees("h1", "Sign in to Vacancy")


@in_both_browsers
def test_a_session_that_ends_in_mid_work_loses_nothing(console, browser, inn):
    user = console.sign_in("staff")
    console.press("Make a key")
    console.fill("Name of the program", "Web shop")
    console.end_session()
    console.press("Make the key")
    browser.sees("dialog.cover h1", "Sign in again")
    browser.keys(Keys.ESCAPE)
    browser.keys(Keys.ESCAPE)
    console.fill("Password", user.password, Keys.ENTER)
    assert console.copyable("Key for Web shop").startswith("vk_")
    names = [key["name"] for key in inn.server.get("/v1/keys", key=inn.key)["keys"]]
    assert names.count("Web shop") == 1


def test_the_first_admin_is_made_from_the_link_that_the_server_prints(console, browser):
    server = console.vacancy.serve(command="run")
    link = wait_until(lambda: re.search(r"#link=\S+", server.process.log), "the link")[0]
    browser.open(f"{server.url}/admin{link}")
    console.fill("Your name", "Owner")
    console.fill("E-mail address", "owner@example.com")
    console.fill("Choose a password", "passwordpassword", Keys.ENTER)
    browser.one("[role=alert]")
    browser.check_accessibility()
    console.fill("Choose a password", PASSWORD, Keys.ENTER)
    browser.sees(".account", "Owner")
    assert "link=" not in browser.url

    browser.open(f"{server.url}/admin{link}")
    browser.sees("h1", "This link no longer works")


def test_a_forgotten_password_is_replaced_through_a_mail(console, browser):
    with Post(console.vacancy) as post:
        server = post.start().server
        user = add_user(console.vacancy, server, "desk", "inn")
        browser.open(f"{server.url}/admin")
        console.fill("E-mail address", user.email)
        console.press("Forgotten your password?")
        console.press("Send the link")
        browser.sees("[role=status]", user.email)
        wait_until(lambda: post.server.mails, "the mail")
        (mail,), _ = post.take()
        token = token_of(re.search(r"\S+#link=\S+", mail.text)[0])
        browser.run("location.hash = arguments[0]", f"link={token}")
        browser.sees("h1", "Choose a new password")
        console.fill("New password", NEW_PASSWORD, Keys.ENTER)
        browser.sees("h1", "Desk")
        StaffClient(server.port).sign_in(user.email, NEW_PASSWORD).expect(200)


def test_a_password_is_changed_and_the_second_factor_turned_on_asked_for_and_turned_off(console, browser, inn):
    user = console.sign_in(role="desk")
    console.press("My account")
    console.press("Set it up")
    codes = enrol(console, browser)
    browser.sees("dialog", "10 recovery codes left")
    browser.check_accessibility()
    console.press("Sign out", index=-1)
    browser.sees("h1", "Sign in to Vacancy")

    console.enter(user.email, user.password)
    console.fill("Code from", "no code", Keys.ENTER)
    browser.one("[role=alert]")
    console.fill("Code from", codes[0], Keys.ENTER)
    console.press("My account")
    console.press("Turn it off")
    console.fill("Your password", user.password)
    console.fill("Code from", codes[1], Keys.ENTER)
    browser.sees("dialog .notice", "Two-step sign-in is off")

    console.press("Change my password")
    console.fill("Your password", user.password)
    console.fill("New password", NEW_PASSWORD, Keys.ENTER)
    browser.sees("dialog .notice", "Your password is changed")
    StaffClient(inn.server.port).sign_in(user.email, NEW_PASSWORD).expect(200)


def test_a_second_factor_that_becomes_required_is_enrolled_before_work_goes_on(console, browser, inn):
    user = console.sign_in("reports", role="desk")
    browser.middle(".chart")
    console.vacancy.run("users", "change", user.email, "--authenticator", "required")
    console.choose("By", "source")
    browser.sees("dialog.cover h1", "Set up two-step sign-in")
    browser.reload()
    browser.sees("main h1", "Set up two-step sign-in")
    enrol(console, browser)
    browser.sees("h1", "Reports")
    console.press("My account")
    browser.sees("dialog", "required for your account")
    assert "Turn it off" not in browser.texts("dialog button")
