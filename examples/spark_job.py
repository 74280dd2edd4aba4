"""spark_job.py INPUT OUTPUT: the compounds of a Parquet table with the columns id and text."""

import sys

from pyspark.sql import SparkSession

import nomina.spark

spark = SparkSession.builder.getOrCreate()
texts = spark.read.parquet(sys.argv[1])
nomina.spark.analyze(texts, "text").selectExpr("id", "inline(compounds)").write.parquet(sys.argv[2])
