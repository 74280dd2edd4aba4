.PHONY: bench-finding bench-bracketing bench-speed
bench: bench-finding bench-bracketing bench-speed
bench-finding: all
	$(PYTHON) bench/finding.py --part test
bench-bracketing bench-speed: all
	$(PYTHON) bench/$(@:bench-%=%).py
