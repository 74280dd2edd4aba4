.PHONY: model-tagger
models: model-tagger
model-tagger: all
	$(BUILD)/tools/train_context_vectors $(DATA)/text $(BUILD)/context-vectors.nomina
	NOMINA_MODELS=$(BUILD)/models OPENBLAS_NUM_THREADS=1 $(BUILD)/tools/train_tagger \
	    $(DATA)/treebanks $(BUILD)/context-vectors.nomina 20 $(BUILD)/models/english-tagger.nomina
	$(call ship,english-tagger)
