.PHONY: model-bracketer
models: model-bracketer
model-bracketer: model-counts model-vectors
	NOMINA_MODELS=$(BUILD)/models $(BUILD)/tools/train_bracketer \
	    $(BUILD)/models/english-bracketer.nomina $(DATA)/gold/brackets/*.tsv \
	    models/sources/bracketed-triples.tsv
	$(call ship,english-bracketer)
