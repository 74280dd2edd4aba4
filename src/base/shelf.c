#include "base/shelf.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <unistd.h>

static const char *setting(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value ? value : NULL;
}

/* The folder of the shared library, or of the program that the static one is linked into. */
static void add_own_folder(nm_buffer *path)
{
    static const char anchor = 0;
    Dl_info symbol;
    struct link_map *object = NULL;
    char resolved[PATH_MAX];
    bool shared = dladdr1(&anchor, &symbol, (void **)&object, RTLD_DL_LINKMAP) && *object->l_name;
    if (realpath(shared ? object->l_name : "/proc/self/exe", resolved))
        nm_buffer_add(path, (nomina_text){resolved, (size_t)(strrchr(resolved, '/') - resolved)});
}

void nm_add_models_folder(nm_buffer *path)
{
    /* In the build tree, then installed: from bin/ or lib/, and from a multiarch lib/. */
    static const char *const places[] = {"/models", "/../share/nomina", "/../../share/nomina"};
    if (setting("NOMINA_MODELS")) {
        nm_buffer_add_string(path, setting("NOMINA_MODELS"));
        return;
    }
    size_t start = path->length;
    add_own_folder(path);
    size_t own_end = path->length;
    const char *place = places[0];
    for (size_t i = NM_COUNT(places); i--; path->length = own_end) {
        nm_buffer_format(path, "%s/wordnet.nomina", places[i]);
        if (!path->failed && access(nm_buffer_text(path).data + start, F_OK) == 0)
            place = places[i];
    }
    nm_buffer_add_string(path, place);
}

void nm_add_data_folder(nm_buffer *path)
{
    if (setting("NOMINA_DATA"))
        nm_buffer_add_string(path, setting("NOMINA_DATA"));
    else if (setting("XDG_DATA_HOME"))
        nm_buffer_format(path, "%s/nomina", setting("XDG_DATA_HOME"));
    else
        nm_buffer_format(path, "%s/.local/share/nomina", setting("HOME") ? setting("HOME") : ".");
}

/* Sets `path` to where the model would be in a folder, and says whether it is there. */
static bool look_in(void (*add_folder)(nm_buffer *), const char *name, nm_buffer *path)
{
    nm_buffer_clear(path);
    add_folder(path);
    nm_buffer_format(path, "/%s.nomina", name);
    return !strchr(name, '/') && access(nm_buffer_text(path).data, F_OK) == 0;
}

static const nm_model *open_once(nm_shelf *shelf, const char *path, const char *kind,
                                 nomina_error *error)
{
    for (size_t i = 0; i < shelf->open.count; i++) {
        const nm_model *model = shelf->open.items[i].model;
        if (strcmp(nm_model_path(model), path) == 0 &&
            (!kind || strcmp(nm_model_kind(model), kind) == 0))
            return model;
    }
    nm_model *model = nm_model_open(path, kind, error);
    if (model && !nm_array_push(&shelf->open, (nm_shelved){model})) {
        nm_model_close(model);
        nm_no_memory(error);
        return NULL;
    }
    return model;
}

const nm_model *nm_shelf_shipped(nm_shelf *shelf, const char *name, const char *kind,
                                 nomina_error *error)
{
    nm_buffer path = {0};
    const nm_model *model = NULL;
    if (look_in(nm_add_models_folder, name, &path))
        model = open_once(shelf, nm_buffer_text(&path).data, kind, error);
    else
        nm_set_error(error, NOMINA_BAD_MODEL,
                     "%s is missing; build Nomina again, or set NOMINA_MODELS to its models folder",
                     nm_buffer_text(&path).data);
    nm_buffer_free(&path);
    return model;
}

const nm_model *nm_shelf_named(nm_shelf *shelf, const char *name, const char *kind,
                               nomina_error *error)
{
    nm_buffer path = {0};
    bool kept =
        look_in(nm_add_models_folder, name, &path) || look_in(nm_add_data_folder, name, &path);
    const nm_model *model = open_once(shelf, kept ? nm_buffer_text(&path).data : name, kind, error);
    nm_buffer_free(&path);
    return model;
}

bool nm_is_installed(const char *name)
{
    nm_buffer path = {0};
    bool installed = look_in(nm_add_data_folder, name, &path);
    nm_buffer_free(&path);
    return installed;
}

void nm_shelf_free(nm_shelf *shelf)
{
    for (size_t i = 0; i < shelf->open.count; i++)
        nm_model_close(shelf->open.items[i].model);
    nm_array_free(&shelf->open);
}
