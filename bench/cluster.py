"""Throughput on Spark, from Parquet to Parquet, with an executor process for each core."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable

import pyarrow
import pyarrow.parquet
import pyspark
from common import abstracts
from pyspark.sql import DataFrame, SparkSession

import nomina.spark

PUBMED_WORDS = 40e6 * 200  # an upper estimate: many citations have no abstract


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--copies", type=int, default=2, help="of the sample, for each core")
    cores, texts = len(os.sched_getaffinity(0)), abstracts()
    copies = parser.parse_args().copies * cores
    words = copies * sum(len(text.split()) for text in texts)
    os.environ.update(
        SPARK_HOME=os.path.dirname(pyspark.__file__),
        SPARK_LOCAL_IP="127.0.0.1",
        SPARK_LOCAL_HOSTNAME="localhost",
        PYSPARK_PYTHON=sys.executable,
    )
    builder = SparkSession.builder.master(f"local-cluster[{cores},1,1024]")
    spark = builder.config("spark.ui.enabled", "false").getOrCreate()
    with tempfile.TemporaryDirectory() as folder:
        os.mkdir(f"{folder}/in")
        for copy in range(copies):
            pyarrow.parquet.write_table(
                pyarrow.table({"text": texts}), f"{folder}/in/{copy}.parquet"
            )

        def save(results: DataFrame) -> None:
            results.drop("text").write.parquet(f"{folder}/out", mode="overwrite")

        jobs: dict[str, Callable[[DataFrame], None]] = {
            "analyze": lambda frame: save(nomina.spark.analyze(frame)),
            "analyze, fields=key": lambda frame: save(nomina.spark.analyze(frame, fields="key")),
            "count": lambda frame: nomina.spark.count(frame, f"{folder}/counts"),
        }
        frame = spark.read.parquet(f"{folder}/in")
        jobs["analyze"](frame.sample(0.05, seed=1))  # starts the workers
        print(f"{words / 1e6:.1f}M words, {cores} executors, Spark {spark.version}")
        for name, job in jobs.items():
            start = time.perf_counter()
            job(frame)
            rate = words / (time.perf_counter() - start) / cores
            hours = PUBMED_WORDS / rate / 3600
            print(f"  {name}: {rate:,.0f} words/s a core; PubMed in {hours:.0f} core-hours")
    spark.stop()


if __name__ == "__main__":
    main()
