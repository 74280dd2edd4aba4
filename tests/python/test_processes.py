"""Threads, forks and signals."""

import gc
import multiprocessing
import pickle
import signal
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import nomina

SENTENCE = "The steel bridge repair was late. "


def test_threads_share_an_engine_and_a_measure(texts):
    engine, measure = nomina.Engine(), nomina.Measure(measure="lin")

    def work(text):
        words = text.split()
        return engine.analyze(text), measure.similarity_matrix(words).tobytes()

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(work, texts * 40)) == list(map(work, texts)) * 40


def test_other_threads_run_during_an_analysis():
    engine, steps = nomina.Engine(), []
    worker = threading.Thread(target=lambda: steps.append(len(engine.analyze(SENTENCE * 10_000))))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)  # so that this thread runs only if the other lets go of the GIL
    try:
        worker.start()
        steps.append("meanwhile")
        worker.join()
    finally:
        sys.setswitchinterval(interval)
    assert steps == ["meanwhile", 10_000]


@pytest.mark.parametrize("start", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_child_processes_give_the_same(texts, start):
    engine = nomina.Engine(fields="text,key")
    expected = list(engine.analyze_many(texts * 300))[: len(texts)]
    with multiprocessing.get_context(start).Pool(2) as pool:
        assert pool.map(engine.analyze, texts) == expected
        assert pool.map(nomina.analyze, texts) == list(map(nomina.analyze, texts))
        assert pool.apply(nomina.similarity, ("dog", "cat")) == nomina.similarity("dog", "cat")


def test_a_pickled_measure_keeps_its_options():
    copy = pickle.loads(pickle.dumps(nomina.Measure(measure="path")))
    assert copy.similarity("dog.n.01", "cat.n.01") == pytest.approx(1 / 5)


def test_results_and_streams_outlive_their_engine():
    engine = nomina.Engine()
    engine.cycle = engine
    found, stream = engine.analyze(SENTENCE), engine.analyze_many([SENTENCE] * 2000)
    del engine
    gc.collect()
    assert list(stream) == [found] * 2000


@pytest.mark.parametrize(
    "work",
    [
        "for _ in nomina.analyze_many(itertools.repeat(text)): pass",
        "nomina.analyze(text * 3_000_000, fields='key')",
        "nomina.count(['in.txt'] * 100_000, 'out')",
        "nomina.similarity_matrix(['dog', 'run'] * 3000, measure='lesk', mean=True)",
    ],
)
def test_ctrl_c_ends_long_work(tmp_path, work):
    (tmp_path / "in.txt").write_text(SENTENCE * 10_000)
    script = (
        "import itertools, nomina, numpy, signal\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        f"text = {SENTENCE!r}\nprint(flush=True)\nwhile True:\n    {work}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path, **pipes) as child:
        try:
            child.stdout.readline()
            time.sleep(0.5)
            child.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in child.communicate(timeout=20)[1]
        finally:
            child.kill()
    assert child.returncode == -signal.SIGINT
    assert [path.name for path in tmp_path.iterdir()] == ["in.txt"]
