#include "io/unpack.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "base/array.h"

struct nm_unpacker {
    const char *path;
    int descriptor;
    struct archive *archive; /* NULL for a plain file */
    bool started;
    nm_buffer member_name;
    uint64_t bytes_read;
    nomina_text unread; /* of `block` */
    char block[128 << 10];
};

static ssize_t read_descriptor(nm_unpacker *unpacker, char *bytes, size_t size)
{
    ssize_t got;
    do
        got = read(unpacker->descriptor, bytes, size);
    while (got < 0 && errno == EINTR);
    unpacker->bytes_read += got > 0 ? (uint64_t)got : 0;
    return got;
}

static la_ssize_t feed_archive(struct archive *archive, void *context, const void **bytes)
{
    nm_unpacker *unpacker = context;
    ssize_t size = unpacker->unread.length
                       ? (ssize_t)unpacker->unread.length
                       : read_descriptor(unpacker, unpacker->block, sizeof unpacker->block);
    if (size < 0)
        archive_set_error(archive, errno, "the file cannot be read");
    unpacker->unread.length = 0;
    *bytes = unpacker->block;
    return size;
}

static struct archive *new_reader(void)
{
    struct archive *archive = archive_read_new();
    if (archive) {
        archive_read_support_filter_gzip(archive);
        archive_read_support_filter_bzip2(archive);
        archive_read_support_filter_xz(archive);
        archive_read_support_filter_zstd(archive);
        archive_read_support_filter_lz4(archive);
        archive_read_support_format_tar(archive);
        archive_read_support_format_zip_streamable(archive);
        archive_read_support_format_empty(archive);
        archive_read_support_format_raw(archive);
    }
    return archive;
}

/* libarchive reads ahead, which would stall a program that feeds us a line at a time, so it is
 * given only the files that it says are packed. */
static bool is_plain(nomina_text start)
{
    struct archive *archive = new_reader();
    struct archive_entry *entry;
    bool plain =
        archive && archive_read_open_memory(archive, start.data, start.length) == ARCHIVE_OK &&
        archive_read_next_header(archive, &entry) == ARCHIVE_OK &&
        archive_filter_count(archive) == 1 && archive_format(archive) == ARCHIVE_FORMAT_RAW;
    archive_read_free(archive);
    return plain;
}

static bool cannot_unpack(const nm_unpacker *unpacker, nomina_error *error)
{
    const char *cause = archive_error_string(unpacker->archive);
    return nm_fail(error, NOMINA_BAD_INPUT, "%s is damaged or cut short (%s); fetch it again",
                   unpacker->path, cause ? cause : "it cannot be unpacked");
}

static bool start_reading(nm_unpacker *unpacker, nomina_error *error)
{
    bool standard = strcmp(unpacker->path, "-") == 0;
    unpacker->descriptor = standard ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 3)
                                    : open(unpacker->path, O_RDONLY | O_CLOEXEC);
    if (standard)
        unpacker->path = "stdin";
    ssize_t size = unpacker->descriptor < 0
                       ? -1
                       : read_descriptor(unpacker, unpacker->block, sizeof unpacker->block);
    if (size < 0)
        return nm_fail_system(error, "cannot read %s", unpacker->path);
    unpacker->unread = (nomina_text){unpacker->block, (size_t)size};
    if (size == 0 || is_plain(unpacker->unread))
        return true;
    if (!(unpacker->archive = new_reader()))
        return nm_no_memory(error);
    return archive_read_open(unpacker->archive, unpacker, NULL, feed_archive, NULL) == ARCHIVE_OK ||
           cannot_unpack(unpacker, error);
}

nm_unpacker *nm_unpacker_open(const char *path, nomina_error *error)
{
    nm_unpacker *unpacker = calloc(1, sizeof *unpacker);
    if (!unpacker) {
        nm_no_memory(error);
        return NULL;
    }
    unpacker->path = path;
    if (start_reading(unpacker, error))
        return unpacker;
    nm_unpacker_close(unpacker);
    return NULL;
}

void nm_unpacker_close(nm_unpacker *unpacker)
{
    if (!unpacker)
        return;
    archive_read_free(unpacker->archive);
    if (unpacker->descriptor >= 0)
        close(unpacker->descriptor);
    nm_buffer_free(&unpacker->member_name);
    free(unpacker);
}

static bool is_visible_file(struct archive_entry *entry)
{
    const char *path = archive_entry_pathname(entry), *slash = path ? strrchr(path, '/') : NULL;
    return archive_entry_filetype(entry) == AE_IFREG &&
           !(path && *(slash ? slash + 1 : path) == '.');
}

bool nm_unpacker_next(nm_unpacker *unpacker, const char **name, nomina_error *error)
{
    *name = unpacker->started ? NULL : unpacker->path;
    unpacker->started = true;
    if (!unpacker->archive)
        return true;
    struct archive_entry *entry;
    do {
        int status = archive_read_next_header(unpacker->archive, &entry);
        if (status == ARCHIVE_EOF)
            return true;
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            return cannot_unpack(unpacker, error);
        if (archive_format(unpacker->archive) == ARCHIVE_FORMAT_RAW)
            return true;
    } while (!is_visible_file(entry));
    nm_buffer_clear(&unpacker->member_name);
    nm_buffer_format(&unpacker->member_name, "%s/%.*s", unpacker->path,
                     NM_SHOW(nm_text_of(archive_entry_pathname(entry))));
    *name = nm_buffer_text(&unpacker->member_name).data;
    return !unpacker->member_name.failed || nm_no_memory(error);
}

const char *nm_unpacker_member(const nm_unpacker *unpacker)
{
    return unpacker->member_name.length ? unpacker->member_name.data + strlen(unpacker->path) + 1
                                        : NULL;
}

static ssize_t read_member(void *context, char *bytes, size_t size, nomina_error *error)
{
    nm_unpacker *unpacker = context;
    ssize_t got;
    if (unpacker->archive) {
        got = archive_read_data(unpacker->archive, bytes, size);
        if (got < 0)
            cannot_unpack(unpacker, error);
    } else if (unpacker->unread.length) {
        got = (ssize_t)NM_MIN(size, unpacker->unread.length);
        memcpy(bytes, unpacker->unread.data, (size_t)got);
        unpacker->unread = nm_text_slice(unpacker->unread, (size_t)got, unpacker->unread.length);
    } else if ((got = read_descriptor(unpacker, bytes, size)) < 0) {
        nm_set_system_error(error, "cannot read %s", unpacker->path);
    }
    return got;
}

static bool would_wait(void *context)
{
    const nm_unpacker *unpacker = context;
    struct pollfd input = {.fd = unpacker->descriptor, .events = POLLIN};
    return !unpacker->unread.length && poll(&input, 1, 0) == 0;
}

nm_source nm_unpacker_source(nm_unpacker *unpacker)
{
    return (nm_source){read_member, would_wait, unpacker};
}

uint64_t nm_unpacker_bytes_read(const nm_unpacker *unpacker) { return unpacker->bytes_read; }
