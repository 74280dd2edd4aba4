#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/arena.h"
#include "base/output.h"

nomina_error test_error;
static nm_arena paths;
static char folder[] = "/tmp/nomina-test-XXXXXX";

void test_fail_with_error(const char *file, int line)
{
    print_error("%s\n", test_error.message);
    _fail(file, line);
    abort();
}

void test_check_error(const char *words, const char *file, int line)
{
    if (!strstr(test_error.message, words))
        test_fail_with_error(file, line);
}

void test_check_text(nomina_text text, const char *expected, const char *file, int line)
{
    _assert_string_equal(nm_arena_format(&paths, "%.*s", NM_SHOW(text)).data, expected, file, line);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void remove_folder(void) { nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS); }

const char *test_path(const char *name)
{
    static bool made;
    if (!made) {
        assert_non_null(mkdtemp(folder));
        atexit(remove_folder);
        made = true;
    }
    return nm_arena_format(&paths, "%s/%s", folder, name).data;
}

const char *test_file(const char *name, nomina_text contents)
{
    const char *path = test_path(name);
    assert_ok(nm_output_save(path, contents, &test_error));
    return path;
}

const char *test_corpus(const char *relative_path)
{
    const char *corpora = getenv("NOMINA_CORPORA");
    const char *path = nm_arena_format(&paths, "%s/%s", corpora ? corpora : "", relative_path).data;
    if (!corpora || access(path, R_OK) != 0) {
        print_message("Skipped: a test that needs %s\n", path);
        skip();
    }
    return path;
}
