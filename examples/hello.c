#include <nomina.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *text = "The steel bridge repair was late.";
    nomina_error error;
    nomina_analysis found;
    nomina_engine *engine = nomina_engine_new(NULL, &error);
    nomina_workspace *workspace = engine ? nomina_workspace_new(engine, &error) : NULL;
    bool ok =
        workspace && nomina_analyze(workspace, (nomina_text){text, strlen(text)}, &found, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    for (size_t i = 0; ok && i < found.count; i++) {
        nomina_text tree = found.compounds[i].bracketing, meaning = found.compounds[i].paraphrase;
        printf("%.*s: %.*s\n", (int)tree.length, tree.data, (int)meaning.length, meaning.data);
    }
    nomina_workspace_destroy(workspace);
    nomina_engine_destroy(engine);
    return !ok;
}
