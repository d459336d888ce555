import subprocess
import sys
from pathlib import Path


def test_the_real_process_survives_being_killed():
    script = Path(__file__).parents[2] / "benchmarks" / "kills.py"
    done = subprocess.run(
        [sys.executable, script, "--kills", "3"], capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stderr
    assert "3 kills: no decision lost" in done.stdout
