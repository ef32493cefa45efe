"""Runs a command and prints what it cost, as JSON.

A child's peak memory starts from its parent's, so the parent must be as small as this one.
"""

import json
import subprocess
import sys
import time

if __name__ == "__main__":
    began = time.perf_counter()
    done = subprocess.run(sys.argv[1:], capture_output=True, errors="replace", check=False)
    seconds = cpu_seconds = time.perf_counter() - began
    megabytes = None
    if sys.platform != "win32":
        import resource

        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        cpu_seconds = usage.ru_utime + usage.ru_stime
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(json.dumps([cpu_seconds, seconds, megabytes, done.returncode, done.stdout + done.stderr]))
