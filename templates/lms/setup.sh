#!/bin/sh
# Gradescope's default image has Python 3.10. uv finds or fetches a newer one.
set -eu
cd "$(dirname "$0")"
if ! python3 -c "import ensurepip" 2>/dev/null; then
    apt-get update
    apt-get install -y python3-venv
fi
python3 -m venv tools
tools/bin/python -m pip install uv
tools/bin/uv venv --python ">=3.11" --seed venv
venv/bin/python -m pip install -r requirements.txt
