.PHONY: bench-mesh-install reproduce-descent
PYTHON ?= python3

bench: bench-mesh-install
reproduce: reproduce-descent

bench-mesh-install: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/mesh_install.py

reproduce-descent: all
	NOMINA=$(NOMINA) DATA=$(DATA) $(PYTHON) bench/descent.py
