"""A private PostgreSQL server on loopback."""

import itertools
import os
import shutil
import subprocess
import tempfile
from importlib.util import find_spec
from pathlib import Path

from facedown.program.ports import free_port


def _programs():
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    found = debian[-1] if debian else shutil.which("pg_ctl")
    return found and Path(found).parent


class Postgres:
    @staticmethod
    def available():
        return bool(_programs() and find_spec("psycopg"))

    def __enter__(self):
        self.folder, self.port = tempfile.mkdtemp(prefix="facedown-pg-"), free_port()
        self._names = (f"db{n}" for n in itertools.count())
        # PostgreSQL will not run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        self.crash(check=False)
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments, check=True):
        command = [_programs() / program, f"--pgdata={self.folder}/data", *arguments]
        subprocess.run(command, user=self._user, cwd=self.folder, check=check, capture_output=True)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "--wait", f"--log={self.folder}/log", f"--options={options}", "start")

    def crash(self, check=True):
        self._run("pg_ctl", "--wait", "--mode=immediate", "stop", check=check)

    def _url(self, name):
        return f"postgresql://postgres@127.0.0.1:{self.port}/{name}"

    def execute(self, statement):
        import psycopg

        with psycopg.connect(self._url("postgres"), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self, encoding="UTF8"):
        name = next(self._names)
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING '{encoding}'")
        return self._url(name)
