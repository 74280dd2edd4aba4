# The MeSH rules ship as text, so that people can read and copy them.
configure_file(models/mesh-rules.tsv ${NOMINA_MODELS}/mesh-rules.tsv COPYONLY)
