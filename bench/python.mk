# $(PYTHON) must have spaCy with en_core_web_sm, NLTK and pandas.
.PHONY: bench-wheel bench-python bench-spark
PYTHON ?= python3
bench: bench-python bench-spark

bench-wheel:
	scripts/build-wheel
	$(PYTHON) -m pip install --quiet --upgrade --target build-wheel/bench dist/nomina-*.whl

bench-python: bench-wheel
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 PYTHONPATH=build-wheel/bench DATA=$(DATA) \
	    $(PYTHON) bench/binding.py

# In the environment that scripts/test-package leaves, which has PySpark.
bench-spark:
	scripts/test-package
	DATA=$(DATA) build-wheel/tests/bin/python bench/cluster.py
