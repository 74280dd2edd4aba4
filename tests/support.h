/* What the cmocka tests share. */
#ifndef NM_TESTS_SUPPORT_H
#define NM_TESTS_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"

/* For calls to fill in: `assert_ok(nm_thing(..., &test_error))` shows the message on failure. */
extern nomina_error test_error;
_Noreturn void test_fail_with_error(const char *file, int line);
#define assert_ok(call) ((call) ? (void)0 : test_fail_with_error(__FILE__, __LINE__))
#define assert_error_mentions(words) test_check_error(words, __FILE__, __LINE__)
#define assert_text_equal(text, expected) test_check_text(text, expected, __FILE__, __LINE__)
void test_check_error(const char *words, const char *file, int line);
void test_check_text(nomina_text text, const char *expected, const char *file, int line);

/* The paths below last, as do the files, until the program ends. */
const char *test_path(const char *name);
const char *test_file(const char *name, nomina_text contents);
/* A path in the data folder; skips the test where that is absent. */
const char *test_corpus(const char *relative_path);

#endif
