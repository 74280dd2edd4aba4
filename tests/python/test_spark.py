"""On real Spark, with two executor processes on the loopback interface."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pyarrow.parquet
import pyspark
import pytest
from pyspark.sql import SparkSession

import nomina
import nomina.spark


@pytest.fixture(scope="module")
def on_loopback():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_HOME", os.path.dirname(pyspark.__file__))
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        patch.setenv("SPARK_LOCAL_HOSTNAME", "localhost")
        patch.setenv("PYSPARK_PYTHON", sys.executable)
        patch.setenv("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC")
        yield patch


@pytest.fixture(scope="module")
def spark(tmp_path_factory, on_loopback):
    folder = tmp_path_factory.mktemp("spark")
    (folder / "terms.tsv").write_text("term\tbracketing\nolive oil lamp\t[olive [oil lamp]]\n")
    on_loopback.chdir(tmp_path_factory.mktemp("driver"))
    settings = {
        "spark.files": str(folder / "terms.tsv"),
        "spark.ui.enabled": "false",
        "spark.sql.execution.arrow.maxRecordsPerBatch": "4",
    }
    builder = SparkSession.builder.master("local-cluster[2,1,1024]")
    with builder.config(map=settings).getOrCreate() as session:
        yield session


def frame_of(spark, texts, partitions=3):
    rows = spark.sparkContext.parallelize(list(enumerate(texts)), partitions)
    return spark.createDataFrame(rows, "id long, text string")


def without_absent(value):
    if isinstance(value, list):
        return [without_absent(item) for item in value]
    if isinstance(value, dict):
        return {key: without_absent(v) for key, v in value.items() if v not in (None, [])}
    return value


def is_part_of(part, whole):
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(is_part_of, part, whole))
    if isinstance(part, dict):
        return all(is_part_of(value, whole[key]) for key, value in part.items())
    return part == whole


def test_results_are_the_commands(spark, texts, command_results):
    texts = texts * 4 + [""] * 8 + [None]
    expected = command_results(texts)
    frame = nomina.spark.analyze(frame_of(spark, texts))
    rows = nomina.spark.analyze(frame, output="lines", as_json=True).collect()
    assert [row.text for row in rows] == texts
    assert [list(map(json.loads, row.lines)) for row in rows] == expected
    structs = without_absent([row.asDict(recursive=True)["compounds"] for row in rows])
    assert is_part_of(structs, expected)
    assert structs[0][0]["words"][2]["text"] == "repair" and len(structs[0][0]["links"]) == 2


def test_executors_use_a_file_that_spark_sends_them(spark):
    frame = frame_of(spark, ["olive oil lamp", None], 1)
    good, missing = nomina.spark.interpret(frame, dictionary="terms.tsv").collect()
    assert good.compound.bracketing == "[olive [oil lamp]]"
    assert "no words" in missing.compound.error


def test_a_worker_keeps_its_engine_between_jobs(spark, texts):
    def engines(batches):
        from nomina._library import _recent

        list(batches)
        own = [id(engine) for (_, options), (_, engine) in _recent.items() if "key" in options]
        yield pyarrow.record_batch({"pid": [os.getpid()], "engines": [str(own)]})

    def run_and_look():
        frame = frame_of(spark, texts, 4)
        nomina.spark.analyze(frame, fields="key").collect()
        rows = frame.mapInArrow(engines, "pid long, engines string").collect()
        return {pid: own for pid, own in rows if own != "[]"}

    first, second = run_and_look(), run_and_look()
    reused = first.keys() & second.keys()
    assert reused and all(first[pid] == second[pid] for pid in reused)


def test_counts_are_the_commands(spark, texts, command, tmp_path):
    texts = [None, None, *texts, *texts[:2]]
    records = "".join(json.dumps({"text": text}) + "\n" for text in texts)
    command("count", "--min-count=2", "-o", tmp_path / "theirs", stdin=records)
    nomina.spark.count(frame_of(spark, texts, 4), tmp_path / "ours", min_count=2)
    assert (tmp_path / "ours").read_bytes() == (tmp_path / "theirs").read_bytes()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ours", "theirs"]


def test_mistakes_are_found_on_the_driver(spark):
    frame = frame_of(spark, ["a"])
    with pytest.raises(ValueError, match="choose among id, text"):
        nomina.spark.analyze(frame, "abstract")
    with pytest.raises(TypeError, match="holds bigint"):
        nomina.spark.analyze(frame, "id")
    with pytest.raises(nomina.OptionError, match="unknown option"):
        nomina.spark.analyze(frame, lang="en")


@pytest.mark.skipif(not os.environ.get("NOMINA_SLOW_TESTS"), reason="starts a second cluster")
def test_the_example_job_runs_by_spark_submit(on_loopback, tmp_path, texts):
    table = pyarrow.table({"id": range(len(texts)), "text": texts})
    pyarrow.parquet.write_table(table, tmp_path / "in.parquet")
    submit = Path(os.environ["SPARK_HOME"], "bin", "spark-submit")
    settings = [
        "--conf",
        f"spark.pyspark.python={sys.executable}",
        "--conf",
        "spark.ui.enabled=false",
    ]
    job = Path(__file__).resolve().parents[2] / "examples" / "spark_job.py"
    command = [submit, "--master", "local-cluster[2,1,1024]", *settings, job, "in.parquet", "out"]
    subprocess.run(command, cwd=tmp_path, check=True)
    written = pyarrow.parquet.read_table(tmp_path / "out", columns=["id", "text"]).to_pylist()
    assert written == [
        {"id": i, "text": c.text} for i, t in enumerate(texts) for c in nomina.analyze(t)
    ]
