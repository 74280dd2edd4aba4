.PHONY: model-counts
models: model-counts

WHOLE_COUNTS = $(BUILD)/english.counts

# A line is a paragraph; MEDLINE's rows become a title and an abstract.
model-counts: all
	{ zstdcat $(DATA)/text/wikipedia/*.zst $(DATA)/text/openstax/*.zst; \
	  zstdcat $(DATA)/text/medline/*.zst | cut -f 2- | tr '\t' '\n'; } | \
	    $(NOMINA) count --lines --input-format text -o $(WHOLE_COUNTS)
	$(BUILD)/tools/prune_counts $(WHOLE_COUNTS) $(BUILD)/models/english-counts.nomina
	$(call ship,english-counts)
