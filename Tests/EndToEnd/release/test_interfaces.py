"""No route, field, flag or public declaration of the first release has been taken away."""

import pytest
from EndToEnd.release.command_line import command_line_promises
from EndToEnd.release.http_interface import http_breaks
from EndToEnd.release.stored import FIRST, recorded
from EndToEnd.release.swift_interface import printed_interface, swift_breaks
from harness import ROOT, Installation

CLIENT = (FIRST / "VacancyClient.swiftinterface").read_text()
COMMAND_LINE = set((FIRST / "command-line.txt").read_text().splitlines())


def test_the_http_api(vacancy):
    assert http_breaks(recorded("openapi.json"), vacancy.serve().get("/openapi.json")) == []


def test_the_command_line(tmp_path):
    assert COMMAND_LINE - command_line_promises(Installation(None, tmp_path)) == set()


def test_the_swift_client(tmp_path):
    assert swift_breaks(CLIENT, printed_interface(ROOT, tmp_path)) == []


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (lambda paths, _: paths.pop("/v1/search"), "gone: GET /v1/search"),
        (lambda paths, _: paths["/v1/search"]["get"]["parameters"].pop(), "gone: GET /v1/search query"),
        (lambda _, schemas: schemas["Booking"]["properties"].pop("penalty"), "$.penalty"),
        (lambda _, schemas: schemas["Booking"]["required"].remove("total"), "$.total is always there"),
        (lambda _, schemas: schemas["Booking"]["properties"]["nights"].update(type="string"), "may be integer"),
        (lambda _, schemas: schemas["BookingRequest"]["required"].append("hold"), "now required"),
        (lambda _, schemas: schemas["Guest"]["properties"]["name"].update(maxLength=1), "tighter"),
    ],
)
def test_control_a_loss_from_the_http_api_is_noticed(edit, expected):
    document = recorded("openapi.json")
    edit(document["paths"], document["components"]["schemas"])
    assert [each for each in http_breaks(recorded("openapi.json"), document) if expected in each]


def test_control_a_lost_flag_or_choice_is_noticed(tmp_path):
    class Forgetful(Installation):
        def run(self, *arguments):
            done = super().run(*arguments)
            done.stdout = done.stdout.replace("  --repair", "  --mend").replace("|mdy", "|ymd")
            return done

    lost = COMMAND_LINE - command_line_promises(Forgetful(None, tmp_path))
    assert lost == {"check --repair", "import --dates mdy"}


@pytest.mark.parametrize(
    ("before", "after", "is_break"),
    [
        ("  public let reference: Swift.String\n", "", True),
        ("let reference: Swift.String", "let reference: Swift.String?", True),
        ("public var adults", "public let adults", True),
        ("struct RoomRequest : Swift.Hashable,", "struct RoomRequest :", True),
        ("case previous, current, next", "case previous, current, next, later", True),
        ("hold: Swift.Bool = false", "hold: Swift.Bool", True),
        ("hold: Swift.Bool = false", "hold: Swift.Bool = false, source: Swift.String", True),
        ("func refresh()", "func refresh() async", True),
        ("hold: Swift.Bool = false", "source: Swift.String? = nil, hold: Swift.Bool = false", False),
        (
            "let reference: Swift.String\n",
            "var reference: Swift.String {\n get\n }\n public let new: Swift.Int\n",
            False,
        ),
    ],
)
def test_control_which_edits_of_the_client_break_a_caller(before, after, is_break):
    assert before in CLIENT
    assert bool(swift_breaks(CLIENT, CLIENT.replace(before, after))) == is_break
