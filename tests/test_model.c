#include "support.h"

#include <unistd.h>

#include "base/model.h"
#include "io/files.h"

static const uint32_t primes[] = {2, 3, 5, 7};

static const char *write_model(const char *name)
{
    const char *path = test_path(name);
    nm_model_writer *writer = nm_model_writer_open(path, "numbers", &test_error);
    assert_ok(writer);
    nm_model_add(writer, primes, 2 * sizeof *primes, "primes");
    nm_model_extend(writer, primes + 2, 2 * sizeof *primes);
    assert_ok(nm_model_writer_close(writer, true, &test_error));
    return path;
}

static bool reads_back(const char *path)
{
    nm_model *model = nm_model_open(path, "numbers", &test_error);
    const uint32_t *read = model ? nm_model_exact(model, 4, 4, &test_error, "primes") : NULL;
    if (read)
        assert_memory_equal(read, primes, sizeof primes);
    nm_model_close(model);
    return read != NULL;
}

static bool keep_bytes(void *bytes, nm_stream *stream, nomina_error *error)
{
    bool ok = nm_stream_fill(stream, SIZE_MAX, error);
    nm_buffer_add(bytes, nm_stream_window(stream));
    return ok;
}

static void damage_is_refused_or_harmless(void **state)
{
    (void)state;
    nm_buffer bytes = {0};
    const char *whole = write_model("whole");
    assert_ok(reads_back(whole));
    assert_ok(nm_files_visit(whole, NULL, keep_bytes, &bytes, &test_error));
    size_t padding = 64 - sizeof primes, harmless = 0;
    for (size_t i = 0; i < bytes.length; i++) {
        assert_false(reads_back(test_file("cut", (nomina_text){bytes.data, i})));
        assert_int_equal(test_error.status, NOMINA_BAD_MODEL);
        bytes.data[i] ^= 0x40;
        harmless += reads_back(test_file("flipped", nm_buffer_text(&bytes)));
        bytes.data[i] ^= 0x40;
    }
    assert_int_equal(harmless, padding);
    nm_buffer_free(&bytes);
}

static void model_of_another_kind_is_named(void **state)
{
    (void)state;
    assert_null(nm_model_open(write_model("numbers"), "counts", &test_error));
    assert_error_mentions("is a numbers file, but a counts file is needed");
}

static void abandoned_write_leaves_the_earlier_model(void **state)
{
    (void)state;
    const char *path = write_model("kept");
    nm_model_writer *writer = nm_model_writer_open(path, "other", &test_error);
    assert_false(nm_model_writer_close(writer, false, &test_error));
    assert_ok(reads_back(path));
}

static void full_disk_is_a_failure(void **state)
{
    (void)state;
    nm_model_writer *writer = nm_model_writer_open("/dev/full", "numbers", &test_error);
    assert_false(nm_model_writer_close(writer, true, &test_error));
    assert_error_mentions("No space left");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_refused_or_harmless),
        cmocka_unit_test(model_of_another_kind_is_named),
        cmocka_unit_test(abandoned_write_leaves_the_earlier_model),
        cmocka_unit_test(full_disk_is_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
