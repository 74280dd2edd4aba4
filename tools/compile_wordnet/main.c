/* Run by the build: WordNet's database files to a model. */
#include <stdio.h>

#include "taxonomy/wordnet.h"

int main(int argc, char **argv)
{
    nomina_error error;
    if (argc != 3) {
        fputs("usage: compile_wordnet FOLDER MODEL\n", stderr);
        return 2;
    }
    if (nm_wordnet_compile(argv[1], argv[2], &error))
        return 0;
    fprintf(stderr, "compile_wordnet: %s\n", error.message);
    return 1;
}
