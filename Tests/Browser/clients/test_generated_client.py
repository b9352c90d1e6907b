"""A client that openapi-python-client generates from openapi.json has every route, and works."""

import importlib
import io
import subprocess
import sys
import uuid
from datetime import date
from pathlib import Path

import pytest
from Browser.clients.test_client_routes import operations
from Browser.hotel import open_hotel
from harness import ROOT

PNG = b"\x89PNG\r\n\x1a\n"
STAY = {"check_in": date(2047, 4, 10), "check_out": date(2047, 4, 12)}


class Generated:
    """The package, whose operations are called by the names of their modules."""

    def __init__(self, folder):
        self.modules = {
            path.stem: importlib.import_module(f"generated.api.{path.parent.name}.{path.stem}")
            for path in folder.glob("api/*/[!_]*.py")
        }
        self.models = importlib.import_module("generated.models")
        self.client = None

    def connect(self, server, key):
        package = importlib.import_module("generated")
        self.client = package.AuthenticatedClient(server.url, token=key, raise_on_unexpected_status=True)
        return self.client

    def call(self, name, *path, **arguments):
        answer = self.modules[name].sync_detailed(*path, client=self.client, **arguments)
        assert answer.status_code < 300, answer.content
        return answer.parsed

    def file(self, content):
        return importlib.import_module("generated.types").File(io.BytesIO(content))


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    """Generating it fails on any warning."""
    folder = tmp_path_factory.mktemp("client")
    # Its hooks only tidy the code.
    (folder / "config.json").write_text('{"post_hooks": []}')
    command = [Path(sys.executable).with_name("openapi-python-client"), "generate", "--fail-on-warning"]
    command += ["--path", ROOT / "Web/openapi.json", "--config", "config.json"]
    command += ["--meta", "none", "--output-path", "generated"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield Generated(folder / "generated")


def test_no_operation_is_skipped(generated):
    assert {name.replace("_", "") for name in generated.modules} == {name.lower() for name in operations().values()}


def test_it_uploads_shops_and_books(generated, vacancy):
    call, models = generated.call, generated.models
    with generated.connect(open_hotel(vacancy), vacancy.key()):
        sheet = generated.file(b"room,plan,from,to,price\nSTE,FLEX,2047-04-10,2047-04-11,210\n")
        assert call("import_", "harbour", body=sheet).counts["values_changed"] == 2
        address = call("add_image", "harbour", body=generated.file(PNG)).url
        assert call("get_image", "harbour", address.split("/")[-1]).payload.read() == PNG

        # It sends a list by repeating the parameter. With the children it is too many for a double.
        offers = call("get_quote", "harbour", child_ages=[4, 9], **STAY).offers
        assert [(offer.room, offer.total) for offer in offers] == [("STE", "428.40")]

        room = models.RoomRequest(room="STE", plan="FLEX", adults=2, child_ages=[4, 9])
        order = models.BookingRequest(rooms=[room], guest=models.Guest(name="Guest One"), **STAY)
        booking = call("create_booking", "harbour", body=order, idempotency_key=str(uuid.uuid4()))
        assert (booking.status, booking.total) == ("confirmed", "428.40")

        message = b"""<OTA_HotelAvailNotifRQ xmlns="http://www.opentravel.org/OTA/2003/05" Version="1.0">
        <AvailStatusMessages HotelCode="harbour"><AvailStatusMessage BookingLimit="3">
        <StatusApplicationControl Start="2047-06-01" End="2047-06-02" InvTypeCode="DBL"/>
        </AvailStatusMessage></AvailStatusMessages></OTA_HotelAvailNotifRQ>"""
        assert "<Success" in call("post_open_travel", "harbour", body=generated.file(message))
