from importlib.metadata import version

import pytest

from facedown.problem import Problem
from facedown.program.assembly import Assembly
from facedown.program.database import opened
from facedown.program.ports import free_port
from facedown.program.settings import Environment
from tests.standins.program import environment, run

SMS = {"sms_account_sid": "AC1", "sms_auth_token": "hunter2", "sms_number": "+12025550100"}


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"port": "eighty"}, "FACEDOWN_PORT"),
        ({"web": "maybe"}, "FACEDOWN_WEB"),
        ({"sms": "maybe"}, "FACEDOWN_SMS"),
        ({"public_url": "example.org"}, "FACEDOWN_PUBLIC_URL"),
        ({"database_url": "mysql://me:hunter2@db/x"}, "FACEDOWN_DATABASE_URL"),
        ({"database_url": "sqlite:////no/such/folder/x.db"}, "FACEDOWN_DATABASE_URL"),
        ({"database_url": "sqlite://facedown.db"}, "three slashes"),
        ({"telegram_mode": "webhook"}, "FACEDOWN_TELEGRAM_TOKEN is not set"),
        ({"telegram_token": "hunter2"}, "FACEDOWN_TELEGRAM_TOKEN"),
        ({"telegram_token": "1:hunter2", "telegram_mode": "push"}, "FACEDOWN_TELEGRAM_MODE"),
        ({"telegram_token": "1:hunter2", "pacing": "off"}, "FACEDOWN_PACING"),
        ({**SMS, "sms_auth_token": ""}, "FACEDOWN_SMS_AUTH_TOKEN is not set"),
        ({**SMS, "sms_number": ""}, "FACEDOWN_SMS_NUMBER is not set"),
        ({**SMS, "sms_number": "555 0100"}, "FACEDOWN_SMS_NUMBER"),
        ({**SMS, "sms_countries": "US,UK"}, "FACEDOWN_SMS_COUNTRIES"),
        (SMS, "FACEDOWN_PUBLIC_URL"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_its_value(settings, named):
    """This only builds the host, so that a missed check could never reach a real service."""
    with pytest.raises(Problem, match=named) as raised:
        assembly = Assembly(Environment(environment({"database_url": "sqlite://", **settings})))
        with opened(assembly.settings) as store:
            assembly.runtime(store)
    assert "\n" not in str(raised.value) and "hunter2" not in str(raised.value)


def test_the_program_prints_that_line_and_no_traceback(tmp_path):
    done = run("serve", folder=tmp_path, port="eighty")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_dot_env_as_editors_save_it(tmp_path, monkeypatch, encoding):
    text = "FACEDOWN_PORT = 81 # café\r\n\r\nexport FACEDOWN_HOST=“::1”\r\n"
    text += "FACEDOWN_PACING=off\r\nFACEDOWN_PROT=1"
    (tmp_path / ".env").write_bytes(text.encode(encoding))
    monkeypatch.setenv("FACEDOWN_PACING", "on")
    assembly = Assembly(Environment.load(tmp_path / ".env"))
    assert (assembly.public_url(), assembly.settings.pacing) == ("http://[::1]:81", True)
    assert assembly.warnings == ["FACEDOWN_PROT is not a setting; did you mean FACEDOWN_PORT?"]


def test_a_line_of_dot_env_that_makes_no_sense_is_named(tmp_path):
    (tmp_path / ".env").write_text("# ok\n\nFACEDOWN_PORT: 81\n")
    with pytest.raises(Problem, match="line 3"):
        Environment.load(tmp_path / ".env")


@pytest.mark.parametrize(
    ("settings", "on"),
    [
        ({}, ["web"]),
        (SMS, ["sms"]),
        ({**SMS, "web": "on"}, ["sms", "web"]),
        ({**SMS, "sms": "off"}, ["web"]),
    ],
)
def test_the_page_is_on_by_default_only_when_nothing_else_is(settings, on):
    assert [each.name for each in Assembly(Environment(environment(settings))).adapters] == on


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("telegrm_token", "TELEGRAM_TOKEN"), ("sm_number", "SMS_NUMBER"), ("prot", "PORT")],
)
@pytest.mark.slow
def test_doctor_fails_on_a_misspelt_setting_and_names_the_right_one(tmp_path, typed, meant):
    done = run("doctor", folder=tmp_path, port=free_port(), **{typed: "1"})
    assert done.returncode == 1 and f"did you mean FACEDOWN_{meant}?" in done.stdout


def test_the_program_tells_its_version():
    assert run("--version").stdout == f"facedown {version('facedown')}\n"
