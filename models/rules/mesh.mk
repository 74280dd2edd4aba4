# The rules are derived on MeSH 2024. The paper's examples are then taken through its own tree of
# 2001, and the last step puts back 2024's headings.
.PHONY: model-mesh
models: model-mesh

MESH_WORK = $(BUILD)/mesh-editions
MESH_DESCEND = $(NOMINA) descend --support 3 --purity 0.95 --exceptions

model-mesh: all
	NOMINA_DATA=$(MESH_WORK)/2024 $(NOMINA) data install mesh --from $(DATA)/mesh/2024
	NOMINA_DATA=$(MESH_WORK)/2001 $(NOMINA) data install mesh --from $(DATA)/mesh/2001 \
	    --from $(DATA)/mesh/2024/terms2024.tsv.zst
	NOMINA_DATA=$(MESH_WORK)/2024 $(MESH_DESCEND) models/sources/mesh-labels.tsv \
	    models/sources/mesh-paper-examples.tsv -o $(MESH_WORK)/first.tsv
	NOMINA_DATA=$(MESH_WORK)/2001 $(MESH_DESCEND) models/sources/mesh-paper-examples.tsv \
	    --relations $(MESH_WORK)/first.tsv -o $(MESH_WORK)/second.tsv 2>/dev/null
	NOMINA_DATA=$(MESH_WORK)/2024 $(MESH_DESCEND) --relations $(MESH_WORK)/second.tsv \
	    -o models/mesh-rules.tsv
