import os
import subprocess
import sys

import pytest

# The processes meet through a file, so that nothing listens beyond the loopback interface.
PROGRAM = """
import os, sys
import torch.distributed
meeting = "file://" + sys.argv.pop(1)
torch.distributed.init_process_group("gloo", meeting, rank=int(os.environ["RANK"]), world_size=2)
from coursemine.cli import main
main()
"""


@pytest.mark.skipif(sys.platform != "linux", reason="names Linux's loopback interface")
def test_two_processes_share_the_batches_and_write_one_model(toy, encoder, tmp_path):
    command = [sys.executable, "-c", PROGRAM, tmp_path / "meeting", "train", toy.course]
    command += ["--dictionary", toy.dictionary, "--encoder", encoder, "-o", tmp_path / "model"]
    command += ["--recipe", "co", "--steps", "48", "--batch-size", "2"]
    shared = os.environ | {
        "ACCELERATE_USE_CPU": "true",
        "GLOO_SOCKET_IFNAME": "lo",
        "MASTER_ADDR": "127.0.0.1",
        "OMP_NUM_THREADS": "1",
        "WORLD_SIZE": "2",
    }
    processes = [
        subprocess.Popen(command, env=shared | {"RANK": rank}, stdout=subprocess.PIPE, text=True)
        for rank in "01"
    ]
    try:
        printed = [process.communicate(timeout=600)[0] for process in processes]
    finally:
        for process in processes:
            process.kill()
    assert [process.returncode for process in processes] == [0, 0]
    assert "48 steps (8 epochs)" in printed[0]  # of 24 rows: one process would make 4
    assert toy.f1(tmp_path / "model") > 0.9
