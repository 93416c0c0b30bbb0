from facedown.cli.app import app

app(prog_name="facedown")
