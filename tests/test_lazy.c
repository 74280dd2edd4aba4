#include "support.h"

#include <math.h>

#include "base/lazy.h"

#define MATH_FUNCTIONS(F) F(floor) F(ceil)
NM_LAZY_LIBRARY(math_api, "libm.so.6", MATH_FUNCTIONS)
NM_LAZY_LIBRARY(absent_api, "libnomina-absent.so.0", MATH_FUNCTIONS)

static void each_function_gets_its_own_address(void **state)
{
    (void)state;
    math_api math;
    assert_ok(math_api_load(&math, &test_error));
    assert_true(math.floor(1.5) == 1 && math.ceil(1.5) == 2);
}

static void missing_library_is_named(void **state)
{
    (void)state;
    absent_api absent;
    assert_false(absent_api_load(&absent, &test_error));
    assert_error_mentions("needs the library libnomina-absent.so.0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_function_gets_its_own_address),
        cmocka_unit_test(missing_library_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
