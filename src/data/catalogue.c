#include "data/catalogue.h"

#include <dirent.h>
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/shelf.h"
#include "role/import.h"
#include "taxonomy/import/import.h"

#define EXTENSION ".nomina"
enum { LONGEST_NAME = 64 };

const nm_resource nm_catalogue[] = {
    {"mesh",
     "Medical Subject Headings, for biomedical relations",
     "Courtesy of the U.S. National Library of Medicine",
     nm_taxonomy_import,
     "https://nlmpubs.nlm.nih.gov/projects/mesh/MESH_FILES/xmlmesh",
     {"desc", "supp"},
     ".gz"},
    {"nomlex",
     "NOMLEX, a dictionary of nominalisations",
     "Macleod, Meyers et al., New York University; no licence stated",
     nm_nomlex_import,
     "https://nlp.cs.nyu.edu/meyers/nombank",
     {"nombank.1.0.tgz"},
     NULL},
    {"catvar",
     "CatVar, words related by derivation",
     "Habash and Dorr, University of Maryland; Open Software License 1.1",
     nm_catvar_import,
     "https://raw.githubusercontent.com/nizarhabash1/catvar/"
     "849925e11458ee59c77175759a21d023698d2255",
     {"catvar21.signed"},
     NULL},
    {"verbnet",
     "VerbNet 3.4, verbs' roles and what may fill them",
     "Kipper Schuler, Palmer et al., University of Colorado; no licence stated",
     nm_verbnet_import,
     "https://github.com/cu-clear/verbnet/archive",
     {"ae8e9cfd.tar.gz"},
     NULL},
};
const size_t nm_catalogue_size = NM_COUNT(nm_catalogue);

nm_resource nm_resource_named(const char *name)
{
    for (size_t i = 0; i < nm_catalogue_size; i++)
        if (nm_text_among(nm_text_of(name), nm_catalogue[i].name))
            return nm_catalogue[i];
    return (nm_resource){
        .name = name, .description = "your own taxonomy", .import = nm_taxonomy_import};
}

static bool is_name(const char *name)
{
    size_t length = 0;
    while (nm_is_letter(name[length]) || nm_is_digit(name[length]) ||
           (length && (name[length] == '-' || name[length] == '_')))
        length++;
    return length && length <= LONGEST_NAME && !name[length];
}

bool nm_resource_path(const nm_resource *resource, nm_buffer *path, nomina_error *error)
{
    if (!is_name(resource->name))
        return nm_fail(error, NOMINA_BAD_OPTION,
                       "\"%s\" is not a name: use up to %d letters, digits, - and _, and give "
                       "files with --from",
                       resource->name, LONGEST_NAME);
    nm_add_data_folder(path);
    nm_buffer_format(path, "/%s" EXTENSION, resource->name);
    return !path->failed || nm_no_memory(error);
}

bool nomina_data_remove(const char *name, nomina_error *error)
{
    nm_resource resource = nm_resource_named(name);
    nm_buffer path = {0};
    bool ok = nm_resource_path(&resource, &path, error);
    if (ok && unlink(nm_buffer_text(&path).data) != 0)
        ok = errno == ENOENT
                 ? nm_fail(error, NOMINA_BAD_INPUT,
                           "%s is not installed; `nomina data list` shows what is", name)
                 : nm_fail_system(error, "cannot remove %s", path.data);
    nm_buffer_free(&path);
    return ok;
}

/* Reads every section, which checks its checksum. */
static bool verify(const nm_model *model, nomina_text *title)
{
    for (size_t i = 0, size; i < nm_model_section_count(model); i++) {
        const char *name = nm_model_section_name(model, i);
        const char *bytes = nm_model_array(model, 1, &size, NULL, "%s", name);
        if (!bytes)
            return false;
        if (strcmp(name, "title") == 0)
            *title = (nomina_text){bytes, nm_text_valid_length((nomina_text){bytes, size})};
    }
    return true;
}

static bool describe(nm_resource resource, nomina_resource_visitor *visit, void *context,
                     nomina_error *error)
{
    nm_buffer path = {0};
    bool ok = nm_resource_path(&resource, &path, error);
    nomina_resource found = {.name = resource.name,
                             .description = resource.description,
                             .credit = resource.credit,
                             .path = nm_buffer_text(&path).data};
    struct stat status;
    nm_model *model = NULL;
    if (ok && stat(found.path, &status) == 0) {
        model = nm_model_open(found.path, NULL, NULL);
        found.installed = true;
        found.damaged = !model || !verify(model, &found.edition);
        found.size = (uint64_t)status.st_size;
    }
    if (ok)
        visit(context, &found);
    nm_model_close(model);
    nm_buffer_free(&path);
    return ok;
}

static int is_model(const struct dirent *entry)
{
    return nm_text_ends_with(nm_text_of(entry->d_name), EXTENSION);
}

static bool describe_own(nomina_resource_visitor *visit, void *context, nomina_error *error)
{
    nm_buffer folder = {0};
    nm_add_data_folder(&folder);
    struct dirent **entries = NULL;
    int count = scandir(nm_buffer_text(&folder).data, &entries, is_model, alphasort);
    bool ok = count >= 0 || errno == ENOENT || nm_fail_system(error, "cannot read %s", folder.data);
    for (int i = 0; i < count; i++) {
        char *name = entries[i]->d_name;
        name[strlen(name) - strlen(EXTENSION)] = '\0';
        nm_resource resource = nm_resource_named(name);
        if (ok && is_name(name) && !resource.publisher)
            ok = describe(resource, visit, context, error);
        free(entries[i]);
    }
    free((void *)entries);
    nm_buffer_free(&folder);
    return ok;
}

bool nomina_data_list(nomina_resource_visitor *visit, void *context, nomina_error *error)
{
    for (size_t i = 0; i < nm_catalogue_size; i++)
        if (!describe(nm_catalogue[i], visit, context, error))
            return false;
    return describe_own(visit, context, error);
}
